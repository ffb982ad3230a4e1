import type { PlayersTurn } from "../contract/game.js";
import { range } from "./lists.js";

/**
 * Makes one turn for each of so many `seats`, which all of a game's states can then share.
 *
 * @example
 * ```ts
 * import { seatTurns } from "game-rules-core/kit";
 *
 * seatTurns(2)[1]; // { kind: "players", seats: [1] }
 * ```
 */
export function seatTurns(seats: number): readonly PlayersTurn[] {
  // A frozen list is slow to read, and these are read for every action.
  return range(seats).map((seat) => Object.freeze<PlayersTurn>({ kind: "players", seats: [seat] }));
}
