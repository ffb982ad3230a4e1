import type { ActionOf, AskingBot, ViewOf } from "game-rules-core";
import { searchBot } from "game-rules-core/bots";
import { suitOf, SUITS, type Suit } from "game-rules-core/cards";
import { createCrazyEights, fitting, isWild, type CrazyEightsGame } from "./game.js";

/** Keeps to its longest suit, and saves its eights until nothing else will do. */
export function ruleOfThumb(view: ViewOf<CrazyEightsGame>): ActionOf<CrazyEightsGame> {
  const hand = view.hand[view.seat].cards;
  const options = view.discards.top ? hand.filter(fitting(view.discards.top, view.suit)) : [];
  if (options.length === 0) return { type: "draw" };

  const length = (suit: Suit) => hand.filter((c) => !isWild(c) && suitOf(c) === suit).length;
  const longestFirst = SUITS.toSorted((a, b) => length(b) - length(a));
  for (const suit of longestFirst) {
    const card = options.findLast((card) => !isWild(card) && suitOf(card) === suit);
    if (card) return { type: "play", card };
  }
  return { type: "wild", card: options[0], suit: longestFirst[0] };
}

export const crazyEightsBot =
  (iterations: number): AskingBot<CrazyEightsGame> =>
  (view, random, turn) => {
    const game = createCrazyEights({ players: view.hand.length });
    return searchBot(game, { policy: ruleOfThumb, iterations })(view, random, turn);
  };
