import { ok, type Success } from "game-rules-core";
import { isInteger, isRecord, malformed, unknownAction, wholeNumbers } from "game-rules-core/kit";
import type { Malformed } from "game-rules-core/kit";
import { MAX_CARDS } from "./theme.js";

/** What a player does. */
export type TrumpsAction =
  | {
      /** Names the category for a showdown. */
      readonly type: "choose";
      /** Its index in the theme. */
      readonly category: number;
    }
  | {
      /** Gives up, and puts their cards in the pot. Any player may, at any time. */
      readonly type: "resign";
    };

/** Chance deals the cards. */
export interface TrumpsOutcome {
  /** The kind of action. */
  readonly type: "deal";
  /** Every card's index, dealt one at a time round the seats. The first that a seat gets is on top. */
  readonly order: readonly number[];
}

export function parseAction(input: unknown): Success<TrumpsAction | TrumpsOutcome> | Malformed {
  if (isRecord(input)) {
    const { type, category } = input;
    if (type === "choose") {
      if (!isInteger(category)) return malformed("category", "a whole number", category);
      return ok({ type, category: category + 0 }); // Never -0.
    }
    if (type === "deal") {
      const order = wholeNumbers(input.order, "order", MAX_CARDS);
      return order.ok ? ok({ type, order: order.value }) : order;
    }
    if (type === "resign") return ok({ type });
  }
  return unknownAction(input, ["choose", "resign", "deal"]);
}
