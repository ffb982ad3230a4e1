// Where a ship can still go. A row of the sea is one number, with a bit for each column.
import { lowestBit } from "./bits.js";
import type { BattleshipRules } from "./rules.js";
import { directionsOf, lastX, lastY, type Direction, type Placement } from "./ship.js";

/** The squares that one more ship may cover, by row. */
export function openWater(
  { width, height, touching }: BattleshipRules,
  ships: readonly Placement[],
): number[] {
  const water = new Array<number>(height).fill((1 << width) - 1);
  for (const ship of ships) closeAround(water, touching, ship);
  return water;
}

/** Takes from `water` the squares that a ship covers, and those where another would touch it. */
export function closeAround(
  water: number[],
  touching: BattleshipRules["touching"],
  ship: Placement,
): number[] {
  const hull = hullOf(ship);
  const widened = hull | (hull << 1) | (hull >> 1);
  const top = ship.at.y;
  const bottom = lastY(ship);
  for (let y = top; y <= bottom; y++) water[y] &= ~(touching === "any" ? hull : widened);
  if (touching === "any") return water;
  const margin = touching === "none" ? widened : hull;
  if (top > 0) water[top - 1] &= ~margin;
  if (bottom + 1 < water.length) water[bottom + 1] &= ~margin;
  return water;
}

/** The columns that a ship covers. */
export const hullOf = (ship: Placement) => (2 << lastX(ship)) - (1 << ship.at.x);

/** The columns of a row where a ship can begin. */
export function startsIn(
  water: readonly number[],
  y: number,
  length: number,
  direction: Direction,
): number {
  let starts = water[y];
  if (direction === "across") for (let step = 1; step < length; step++) starts &= starts >> 1;
  else if (y + length > water.length) return 0;
  else for (let step = 1; step < length; step++) starts &= water[y + step];
  return starts;
}

/** Calls `visit` with each place for a ship in open water: across, then down, in reading order. */
export function forEachBerth(
  water: readonly number[],
  length: number,
  visit: (x: number, y: number, direction: Direction) => void,
): void {
  for (const direction of directionsOf(length)) {
    for (let y = 0; y < water.length; y++) {
      let starts = startsIn(water, y, length, direction);
      for (; starts !== 0; starts &= starts - 1) visit(lowestBit(starts), y, direction);
    }
  }
}
