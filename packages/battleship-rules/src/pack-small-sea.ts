// A search for a layout that can tell, on a small sea, whether nearly any fleet fits.
//
// At each open square in reading order it begins a ship, or leaves the square empty. It turns back
// when the water that is left is too little, or is water that it has already tried with the same ships.
import { closeAround, hullOf, openWater, startsIn } from "./berths.js";
import { lowestBit } from "./bits.js";
import { shipLengths } from "./fleet.js";
import type { Packing } from "./pack-fleet.js";
import { mayHold } from "./room.js";
import type { BattleshipRules } from "./rules.js";
import { directionsOf, type Placement } from "./ship.js";

const MAX_SQUARES = 121;

/** About a second's work. Saved matches are accepted under it: never lower it. */
const MAX_CHECKS = 1_000_000;

export function packSmallSea(rules: BattleshipRules): Packing {
  const { width, height, touching } = rules;
  if (width * height > MAX_SQUARES) return "search-gave-up";
  // Short rows leave fewer shapes of water to remember. But where ships may touch anywhere only long
  // ones are hard to fit, and those are best laid along the rows.
  if (touching === "any" ? width < height : width > height) {
    const found = packSmallSea({ ...rules, width: height, height: width });
    return Array.isArray(found) ? found.map(transposed) : found;
  }

  const tried = new Set<string>();
  let checks = 0;

  /** The part of the water that the ships can use; or nothing, if it is too little or was tried. */
  function worthTrying(water: number[], lengths: number[]): number[] | undefined {
    let usable = water;
    for (let count = touching === "any" ? 1 : lengths.length; count <= lengths.length; count++) {
      if (lengths[count - 1] === lengths[count]) continue;
      if (++checks > MAX_CHECKS) return undefined;
      usable = coverable(water, lengths[count - 1]);
      if (!mayHold(usable, touching, lengths.slice(0, count))) return undefined;
    }
    // A character holds sixteen columns.
    const key = width > 16 ? [usable, lengths].join() : String.fromCharCode(...usable, ...lengths);
    if (tried.has(key)) return undefined;
    tried.add(key);
    return usable;
  }

  /** `open` is all that the placed ships allow, and `ahead` the part that is not yet passed. */
  function search(open: number[], ahead: number[], lengths: number[]): Placement[] | undefined {
    if (lengths.length === 0) return [];
    for (let water = worthTrying(ahead, lengths); water; water = worthTrying(water, lengths)) {
      const y = water.findIndex((row) => row !== 0);
      const x = lowestBit(water[y]);
      for (const [index, length] of lengths.entries()) {
        if (length === lengths[index + 1]) continue;
        for (const direction of directionsOf(length)) {
          if ((startsIn(water, y, length, direction) & (1 << x)) === 0) continue;
          const ship = { at: { x, y }, length, direction };
          // A ship that could slide up a row has been tried there.
          if (y > 0 && (hullOf(ship) & ~open[y - 1]) === 0) continue;
          const rest = search(
            closeAround(open.slice(), touching, ship),
            closeAround(water.slice(), touching, ship),
            lengths.filter((_, other) => other !== index),
          );
          if (rest) return [ship, ...rest];
        }
      }
      water[y] ^= 1 << x;
    }
    return undefined;
  }

  const sea = openWater(rules, []);
  const layout = search(sea, sea, shipLengths(rules.fleet));
  return layout ?? (checks > MAX_CHECKS ? "search-gave-up" : "fleet-cannot-fit");
}

/** The squares that a ship of this length can cover. A longer ship can cover no others. */
function coverable(water: readonly number[], length: number): number[] {
  const rows = water.map(() => 0);
  for (let y = 0; y < water.length; y++) {
    if (water[y] === 0) continue;
    const across = startsIn(water, y, length, "across");
    const down = startsIn(water, y, length, "down");
    for (let step = 0; step < length; step++) {
      rows[y] |= across << step;
      if (down !== 0) rows[y + step] |= down;
    }
  }
  return rows;
}

const transposed = ({ at, length, direction }: Placement): Placement => ({
  at: { x: at.y, y: at.x },
  length,
  direction: direction === "across" && length > 1 ? "down" : "across",
});
