import { secureRandom, unwrap, type Random } from "game-rules-core";
import { countShips, fleetWithout } from "./fleet.js";
import { fleetAround, randomFleet } from "./random-fleet.js";
import type { BattleshipRules } from "./rules.js";
import { checkRules } from "./setup.js";
import type { Ship } from "./ship.js";

/** After looking for room for this many ships in all, the search settles for moving more than it might. */
const MAX_SHIPS_TRIED = 300;

/**
 * Completes a fleet that a player has begun. If the rest no longer fit, it moves as few of the
 * player's ships as it can, and prefers to move those that were placed last.
 *
 * @param placed - The player's ships so far, as their own view's `fleets` has them.
 * @param random - For a test. By default it is cryptographic, so that nobody can predict the fleet.
 * @throws A `RangeError` if the rules are malformed.
 * @example
 * ```ts
 * import { finishFleet, rulesets } from "battleship-rules";
 *
 * const carrier = { name: "Carrier", length: 5, at: { x: 0, y: 0 }, direction: "down" } as const;
 * const { ships, moved } = finishFleet(rulesets.classic, [carrier]);
 * console.log(ships.length, moved); // 5 []
 * ```
 */
export function finishFleet(
  rules: BattleshipRules,
  placed: readonly Ship[],
  random: Random = secureRandom(),
): {
  /** The whole fleet, beginning with the ships that stayed where they were. */
  ships: Ship[];
  /** The ships of `placed` that had to make way. It is empty if the rest fit. */
  moved: Ship[];
} {
  rules = checkRules(rules);
  for (const moved of choicesToMove(placed, countShips(rules.fleet) - placed.length)) {
    const kept = placed.filter((ship) => !moved.includes(ship));
    const rest = fleetAround(rules, kept, fleetWithout(rules.fleet, kept), random);
    if (rest) return { ships: [...kept, ...rest], moved };
  }
  return { ships: unwrap(randomFleet(rules, random)), moved: [...placed] };
}

/** No ship, then each one, then each pair, and so on. Once that is too much work, ever more of the last. */
function* choicesToMove(placed: readonly Ship[], missing: number): Generator<Ship[]> {
  let tried = 0;
  for (let count = 0; count < placed.length; count += tried < MAX_SHIPS_TRIED ? 1 : count + 1) {
    for (const moved of combinations(placed, count)) {
      yield moved;
      tried += missing + count;
      if (tried >= MAX_SHIPS_TRIED) break;
    }
  }
}

function* combinations(ships: readonly Ship[], count: number): Generator<Ship[]> {
  if (count === 0) yield [];
  for (let last = ships.length - 1; count > 0 && last >= count - 1; last--) {
    for (const others of combinations(ships.slice(0, last), count - 1))
      yield [...others, ships[last]];
  }
}
