import type { Seat } from "game-rules-core";
import type { Special } from "./theme.js";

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
  /** With a Super Trump among the cards, the kind that alone competed. Otherwise it is left out. */
  readonly special?: Special;
  /** Whether the best value was shared, among the cards that competed. */
  readonly tied: boolean;
  /** Who took the cards, or `null` if they went to the pot. */
  readonly winner: Seat | null;
  /** What the winner scored: twice the margin over the next best value that competed, if any did. */
  readonly points: number;
  /** How many cards the winner also took from the pot. */
  readonly fromPot: number;
}

/**
 * How a game of Trumps ends: one player alone has cards, the others resigned, a tie left nobody with
 * a card, `maxRounds` was reached, or all who were still in agreed to stop.
 */
export type TrumpsEnding =
  "last-with-cards" | "resignation" | "no-cards-left" | "round-limit" | "agreement";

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
      /** A player ran out of cards, resigned, or offered to stop. */
      readonly type: "out" | "resigned" | "offered-to-stop";
      /** Which player. */
      readonly seat: Seat;
    }
  | {
      /** The game ended with a winner. */
      readonly type: "won";
      /** Which player. */
      readonly seat: Seat;
      /** Why it ended. The game always gives it. */
      readonly reason?: TrumpsEnding;
    }
  | {
      /** The game ended with no winner. */
      readonly type: "drawn";
      /** Why it ended. The game always gives it. */
      readonly reason?: TrumpsEnding;
      /** Who share the most cards, and so the draw: nobody, if no cards are left. The game always gives it. */
      readonly seats?: readonly Seat[];
    };
