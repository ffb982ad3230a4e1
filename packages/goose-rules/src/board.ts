import type { Dice } from "./dice.js";

/** A bridge, a ladder, a chute: landing on `from` ends the move on `to`. */
export interface Jump {
  /** The square to land on. */
  readonly from: number;
  /** Any other square, the start and the goal included. */
  readonly to: number;
  /** What narration calls it, in place of its number. */
  readonly name?: string | undefined;
}

/** A well or a prison: a token on it may throw only while another shares the square. */
export interface Trap {
  /** The square. */
  readonly at: number;
  /** What narration calls it. */
  readonly name: string;
}

/** A throw that, made from square 0, goes straight to a square and ends the move there. */
export interface Opening {
  /** In any order. */
  readonly dice: readonly number[];
  /** Where it goes. */
  readonly to: number;
}

/**
 * A board, as data. Tokens start on 0. A goose, jump, inn or trap lies between
 * the start and the goal, and no square is two of them. A list that is left out is empty.
 */
export interface Board {
  /** The square to reach, up to 1,000. */
  readonly goal: number;
  /** What is thrown. */
  readonly dice: Dice;
  /** A move past the goal bounces back by the excess, is not made, or wins. */
  readonly overshoot: "bounce" | "stay" | "win";
  /**
   * When a move ends among other tokens, they share the square, or swap (they go to where the mover's
   * turn began), or block (the mover goes back there).
   */
  readonly occupied: "share" | "swap" | "block";
  /** Squares from which a token moves the same amount again, in its direction of travel. */
  readonly geese?: readonly number[] | undefined;
  /** Squares that lead to other squares. */
  readonly jumps?: readonly Jump[] | undefined;
  /** Squares that cost the next turn, or `innTurns` of them. */
  readonly inns?: readonly number[] | undefined;
  /** Squares that hold a lone token. Tokens always share them. */
  readonly traps?: readonly Trap[] | undefined;
  /** Squares that tokens share, whatever `occupied` says. */
  readonly shared?: readonly number[] | undefined;
  /** Special throws from square 0. */
  readonly openings?: readonly Opening[] | undefined;
}

/** Further keys that any board may have. A board with them is a `Board & HouseRules`. */
export interface HouseRules {
  /**
   * The player throws again when all dice match (`"doubles"`, which needs two or more), or all show
   * their top face (`"highest"`). Not after winning, walking into an inn, or being held in a trap.
   */
  readonly again?: "doubles" | "highest" | undefined;
  /** A token on 0 moves only on one of these totals, or on an opening. */
  readonly startOn?: readonly number[] | undefined;
  /** How many turns an inn costs, from 1 to 5. @defaultValue 1 */
  readonly innTurns?: number | undefined;
}

/** A {@link Board} that has been checked. It has all of its lists, and the house rules in force. */
export type CheckedBoard = {
  readonly [Key in keyof Board]-?: NonNullable<Board[Key]>;
} & HouseRules;
