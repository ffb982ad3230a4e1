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
    }
  | {
      /** Offers to stop here, at any time. Once all who are still in have, the most cards win. */
      readonly type: "stop";
    };

/** What chance does: it deals, after a toss if the set-up asks for one. */
export type TrumpsOutcome =
  | {
      readonly type: "deal";
      /** Every card's index, dealt one at a time round the seats. The first that a seat gets is on top. */
      readonly order: readonly number[];
    }
  | {
      readonly type: "toss";
      /** Who chooses first. */
      readonly first: Seat;
    };
