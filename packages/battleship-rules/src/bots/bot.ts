import type { BotTurn, Random, Seat } from "game-rules-core";
import type { BattleshipAction } from "../actions.js";
import { finishFleet } from "../finish-fleet.js";
import { squareAt } from "../inference/grid.js";
import type { Ship } from "../ship.js";
import { opponentOf } from "../state.js";
import type { BattleshipView } from "../view.js";

/** A computer player of Battleship. It keeps nothing between moves, so one can play many games. */
export type BattleshipBot = (
  view: BattleshipView,
  random: Random,
  turn?: BotTurn<BattleshipAction>,
) => BattleshipAction;

/** Finds the squares of an owner's sea that are equally worth a shot: always at least one. */
type Aim = (view: BattleshipView, owner: Seat, random: Random) => readonly number[];

/** Every level deploys alike, since a uniformly random fleet has no habit to learn. */
export function botThatAims(aim: Aim): BattleshipBot {
  return (view, random, turn) => {
    const { viewer, rules, phase, toDeploy } = view;
    if (viewer === "spectator")
      throw new RangeError("A bot needs a player's view, not a spectator's.");
    if (phase === "fire") {
      const squares = aim(view, opponentOf(viewer), random);
      return { type: "fire", at: squareAt(rules, squares[random.int(0, squares.length - 1)]) };
    }
    if (phase !== "deploy" || toDeploy.length === 0) {
      const why = phase === "over" ? "the game is over" : "firing has not begun";
      throw new RangeError(`Seat ${viewer} has no move: ${why}.`);
    }
    const placed = view.fleets[viewer];
    const wanted = placed.length > 0 ? placed : justCleared(viewer, turn);
    const { ships, moved } = finishFleet(rules, wanted, random);
    if (placed.length === 0) return { type: "deploy", ships };
    // The only way to move a ship is to clear the sea, and then to deploy them all again.
    if (moved.length > 0) return { type: "clear" };
    return { type: "deploy", ships: ships.slice(placed.length) };
  };
}

/** The ships that this seat took back with its last move, if that is what it did. */
function justCleared(seat: Seat, turn?: BotTurn<BattleshipAction>): readonly Ship[] {
  const seen = (turn?.recall?.() ?? []) as { view: BattleshipView; action?: BattleshipAction }[];
  const last = seen.filter(({ action }) => action).at(-1);
  return last?.action?.type === "clear" ? last.view.fleets[seat] : [];
}

/** The squares with the highest score. */
export function best(squares: readonly number[], score: (square: number) => number): number[] {
  const scores = squares.map(score);
  const highest = Math.max(...scores);
  return squares.filter((_, index) => scores[index] === highest);
}
