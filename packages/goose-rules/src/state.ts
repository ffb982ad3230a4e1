import type { Seat, Turn } from "game-rules-core";
import { range } from "game-rules-core/kit";

/**
 * How a game of Goose ends: a token reaches the goal, all are stuck, which is a draw, or all players
 * but one resign. With `finish: "all"`, it says how the first place was settled.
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
  /** Not for use: read a view. @hidden */
  readonly places: readonly (number | null)[];
}

/** A position whose turn is still to be settled. `seat` is who moved last. */
export type Race = Omit<GooseState, "turn">;

/** Those who have neither finished nor resigned. */
export const seatsInPlay = ({ places }: Pick<GooseState, "places">): Seat[] =>
  range(places.length).filter((seat) => places[seat] === null);
