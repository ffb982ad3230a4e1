import { rulesets, squaresOf, type Placement } from "battleship-rules";
import type { FnContext, Game } from "boardgame.io";
import { INVALID_MOVE } from "./reducer.js";

export const [WATER, FIRED_AT] = [-1, -2];
const FLEET = rulesets.standard.fleet.flatMap(({ length, count }) =>
  Array<number>(count).fill(length),
);

export interface Sea {
  /** By square: the index of the ship on it, water, or fired at. */
  grid: number[];
  /** By ship: its squares that have not been hit. */
  intact: number[];
  afloat: number;
}

const onSea = (x: number, y: number) =>
  [x, y].every((line) => Number.isInteger(line) && line >= 0 && line < 10);

function layOut(ships: Placement[]): Sea | undefined {
  const intact = ships.map(({ length }) => length);
  if (intact.toSorted().join() !== FLEET.toSorted().join()) return undefined;
  const grid = Array<number>(100).fill(WATER);
  const near = (x: number, y: number) =>
    [-1, 0, 1].some((dx) =>
      [-1, 0, 1].some((dy) => onSea(x + dx, y + dy) && grid[10 * (y + dy) + x + dx] !== WATER),
    );
  for (const [index, ship] of ships.entries()) {
    const squares = squaresOf(ship);
    if (squares.some(({ x, y }) => !onSea(x, y) || near(x, y))) return undefined;
    for (const { x, y } of squares) grid[10 * y + x] = index;
  }
  return { grid, intact, afloat: ships.length };
}

type Context = FnContext<{ seas: Sea[] }>;

export function deploy({ G, events }: Context, ships: Placement[], next: number) {
  const sea = G.seas.length < 2 && layOut(ships);
  if (!sea) return INVALID_MOVE;
  G.seas.push(sea);
  return events.endTurn({ next: String(next) });
}

export function fire({ G, ctx, events }: Context, x: number, y: number) {
  if (G.seas.length < 2 || !onSea(x, y)) return INVALID_MOVE;
  const sea = G.seas[1 - ctx.playOrderPos];
  const ship = sea.grid[10 * y + x];
  if (ship === FIRED_AT) return INVALID_MOVE;
  sea.grid[10 * y + x] = FIRED_AT;
  if (ship === WATER) events.endTurn();
  else if (--sea.intact[ship] === 0) sea.afloat--;
  return undefined;
}

export function endIf({ G }: Context) {
  const loser = G.seas.findIndex(({ afloat }) => afloat === 0);
  return loser < 0 ? undefined : [1 - loser];
}

/** The standard rules. Seat 0 deploys first, and the toss is an argument of the second deployment. */
export const battleship: Game<{ seas: Sea[] }> = {
  setup: () => ({ seas: [] }),
  moves: { deploy, fire },
  endIf,
};
