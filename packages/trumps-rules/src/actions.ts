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

/** Chance deals the cards. */
export interface TrumpsOutcome {
  readonly type: "deal";
  /** Every card's index, dealt one at a time round the seats. The first that a seat gets is on top. */
  readonly order: readonly number[];
}
