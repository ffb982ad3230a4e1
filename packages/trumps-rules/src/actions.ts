import type { Seat } from "game-rules-core";

/** What a player does. */
export type TrumpsAction =
  | {
      /** Names the category for a showdown. */
      readonly type: "choose";
      /** Its index in the theme. */
      readonly category: number;
    }
  | {
      /** Gives up, and puts their cards in the pot. Any player who is still in may, at any time. */
      readonly type: "resign";
    };

/** A player offers to stop here, at any time. Once all who are still in have, the most cards win. */
export interface TrumpsStop {
  readonly type: "stop";
}

/** Chance deals the cards. */
export interface TrumpsOutcome {
  readonly type: "deal";
  /** Every card's index, dealt one at a time round the seats. The first that a seat gets is on top. */
  readonly order: readonly number[];
}

/** Chance decides who chooses first. It comes before the deal, and only with `first: "random"`. */
export interface TrumpsToss {
  readonly type: "toss";
  /** Their seat. */
  readonly first: Seat;
}
