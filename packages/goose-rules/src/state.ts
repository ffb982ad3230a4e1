import type { Seat, Turn } from "game-rules-core";
import { range } from "game-rules-core/kit";

/**
 * How a game of Goose ends: a token reaches the goal, all are stuck, which is a draw, or all players
 * but one resign.
 */
export type GooseEnding = "goal" | "stuck" | "resignation";

/** The square of a player who has resigned. */
export const OFF_BOARD = -1;

/** The mover, until chance has tossed for one. */
export const NOBODY = -1;

/** A position. Its fields are not API: read a {@link GooseView}. */
export interface GooseState {
  /** Not for use: read a view. @hidden */
  readonly turn: Turn<GooseEnding>;
  /** Not for use: read a view. @hidden */
  readonly seat: Seat;
  /** Not for use: read a view. @hidden */
  readonly positions: readonly number[];
  /** Not for use: read a view. @hidden */
  readonly owed: readonly number[];
}

export const seatsInPlay = (positions: readonly number[]): Seat[] =>
  range(positions.length).filter((seat) => positions[seat] !== OFF_BOARD);
