import type { Seat } from "game-rules-core";

/** The player in turn asks for the dice. */
export interface GooseAction {
  readonly type: "roll";
}

/** Chance says how the dice fell. */
export interface GooseOutcome {
  readonly type: "dice";
  /** What each die shows. */
  readonly dice: readonly number[];
}

/** Chance says who begins, in a game with `first: "random"`. */
export interface GooseToss {
  readonly type: "toss";
  /** Any seat that has not resigned. */
  readonly first: Seat;
}
