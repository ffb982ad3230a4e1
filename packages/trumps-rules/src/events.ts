import type { Seat } from "game-rules-core";

/** One card of a showdown. */
export interface ShownCard {
  /** Whose it was. */
  readonly seat: Seat;
  /** Its index in the theme. */
  readonly card: number;
  /** Its value in the chosen category. */
  readonly value: number;
}

/** The top cards, compared in one category. All of it is public. */
export interface Showdown {
  readonly type: "showdown";
  /** Who named the category. */
  readonly chooser: Seat;
  /** Its index in the theme. */
  readonly category: number;
  /** A card for each player who had one, in seat order. */
  readonly cards: readonly ShownCard[];
  /** Whether the best value was shared. */
  readonly tied: boolean;
  /** Who took the cards, or `null` if they went to the pot. */
  readonly winner: Seat | null;
  /** What the winner scored: twice the margin over the next best value. */
  readonly points: number;
  /** How many cards the winner also took from the pot. */
  readonly fromPot: number;
}

/** Something that happened in Trumps. No event holds a card that has not been shown. */
export type TrumpsEvent =
  | Showdown
  | {
      /** Chance picked who chooses first. */
      readonly type: "tossed";
      /** Which player. */
      readonly first: Seat;
    }
  | {
      /** The cards were dealt. */
      readonly type: "dealt";
      /** How many each seat holds. */
      readonly pileSizes: readonly number[];
    }
  | {
      /** A player ran out of cards, resigned, offered to stop, or won. */
      readonly type: "out" | "resigned" | "offered-to-stop" | "won";
      /** Which player. */
      readonly seat: Seat;
    }
  | {
      /** The game ended with no winner. */
      readonly type: "drawn";
    };
