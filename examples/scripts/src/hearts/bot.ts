import type { ActionOf, ViewOf } from "game-rules-core";
import { rankValue, suitOf, type Card } from "game-rules-core/cards";
import { cost, highest, playable, type HeartsGame } from "./game.js";

const most = (cards: readonly Card[], merit: (card: Card) => number) =>
  cards.reduce((a, b) => (merit(b) > merit(a) ? b : a));

/** The queen of spades is the worst card to hold, and then the two that would catch her. */
const danger = (card: Card) =>
  rankValue(card) + 2 * cost(card) + (card === "KS" || card === "AS" ? 10 : 0);

/** Gives away its most dangerous cards, leads low, and plays as high as it can without winning. */
export function ruleOfThumb(view: ViewOf<HeartsGame>): ActionOf<HeartsGame> {
  const { viewer, leader, trick } = view;
  if (viewer === "spectator") throw new RangeError("A bot needs a seat's view.");
  const hand = view.hand[viewer].cards;
  if (leader < 0) return { type: "pass", card: most(hand, danger) };

  const options = playable(hand, view);
  const losers = trick.length > 0 ? options.filter((card) => !beats(card, highest(trick))) : [];
  const card = losers.length > 0 ? most(losers, danger) : most(options, (card) => -danger(card));
  return { type: "play", card };
}

const beats = (card: Card, best: Card) =>
  suitOf(card) === suitOf(best) && rankValue(card) > rankValue(best);
