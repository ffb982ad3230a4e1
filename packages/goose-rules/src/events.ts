import type { Seat } from "game-rules-core";

/** A square with an effect of its own. */
export interface SpecialSquare {
  /** Which effect. */
  readonly kind: "goose" | "jump" | "inn" | "trap";
  /** The board's name for a trap, or for a jump if it has one. */
  readonly name?: string;
}

/** A player threw the dice. It opens every turn's events. */
export interface Rolled {
  readonly type: "rolled";
  /** Who threw. */
  readonly seat: Seat;
  /** What they threw. */
  readonly dice: readonly number[];
}

/** The mover's token went over the squares between two others. */
export interface Walked {
  /** By the throw itself, again from a goose, or back from the goal. */
  readonly type: "moved" | "moved-again" | "bounced";
  /** Whose token. */
  readonly seat: Seat;
  /** Where it set out. */
  readonly from: number;
  /** Where it arrived. */
  readonly to: number;
  /** What takes effect there, if anything. */
  readonly onto: SpecialSquare | null;
}

/** The mover's token took a bridge, a ladder or the like. */
export interface Jumped {
  readonly type: "jumped";
  /** Whose token. */
  readonly seat: Seat;
  /** The jump's square. */
  readonly from: number;
  /** Where it leads. */
  readonly to: number;
}

/** A token was sent to where the mover's turn began, because a square was occupied. */
export interface SentBack {
  /** The token that was there first is pranked; the mover's own is blocked. */
  readonly type: "pranked" | "blocked";
  /** Whose token. */
  readonly seat: Seat;
  /** Whose token sent it back. */
  readonly by: Seat;
  /** The contested square. */
  readonly from: number;
  /** Where the mover's turn began. */
  readonly to: number;
}

/** The mover would have passed the goal, on a board where such a move is not made. */
export interface Overshot {
  readonly type: "overshot";
  /** Whose token. */
  readonly seat: Seat;
  /** Where it stays. */
  readonly at: number;
}

/** A player missed a turn. */
export interface Skipped {
  readonly type: "skipped";
  /** Who missed it. */
  readonly seat: Seat;
  /** Where their token is. */
  readonly at: number;
  /** The inn that they owed it to, or the trap that holds them. */
  readonly cause: SpecialSquare;
}

/** A token is the first to reach the goal, or all the others have resigned. */
export interface Won {
  readonly type: "won";
  /** The winner. */
  readonly seat: Seat;
}

/** A player took a place other than the winner's, in a game with `finish: "all"`. */
export interface Placed {
  readonly type: "placed";
  /** Who took it. */
  readonly seat: Seat;
  /** From 2. Tokens that are stuck share one. */
  readonly place: number;
  /** The token reached the goal, was the last on the board, cannot reach the goal, or resigned. */
  readonly cause: "goal" | "last" | "stuck" | "resignation";
}

/** No token has reached the goal, and none can any more. */
export interface Drawn {
  readonly type: "drawn";
}

/** The mover's token stays on 0, because the board's `startOn` asks for another total. */
export interface Waited {
  readonly type: "waited";
  /** Whose token. */
  readonly seat: Seat;
  /** The totals that would have started it. */
  readonly needs: readonly number[];
}

/** The mover keeps the turn, by the board's `again`. */
export interface ThrowsAgain {
  readonly type: "throws-again";
  /** Who throws again. */
  readonly seat: Seat;
}

/** Chance chose who begins, in a game with `first: "random"`. */
export interface Tossed {
  readonly type: "tossed";
  /** Who begins. */
  readonly first: Seat;
}

/** A player took their token off the board. */
export interface Resigned {
  readonly type: "resigned";
  /** Who left. */
  readonly seat: Seat;
}

/** Something that happened in a game of Goose. None of it is secret. */
export type GooseEvent =
  | Rolled
  | Walked
  | Jumped
  | SentBack
  | Overshot
  | Skipped
  | Won
  | Placed
  | Drawn
  | Waited
  | ThrowsAgain
  | Tossed
  | Resigned;
