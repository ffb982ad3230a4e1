import type { ActionOf, ViewOf } from "game-rules-core";
import { searchBot } from "game-rules-core/bots";
import { rankValue, type Card } from "game-rules-core/cards";
import { cards, cost, createHearts, highest, playable, type HeartsGame } from "./game.js";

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
  const losers =
    trick.length > 0 ? options.filter((card) => highest([...trick, card]) !== card) : [];
  const card = losers.length > 0 ? most(losers, danger) : most(options, (card) => -danger(card));
  return { type: "play", card };
}

const game = createHearts();

/** A smaller game to search: this hand alone, for the fewest points. The next deal is only noise. */
const oneHand: HeartsGame = {
  ...game,
  turn: (state) =>
    state.shuffling
      ? { kind: "over", winners: [], reason: "goal", scores: state.points.map((lost) => -lost) }
      : game.turn(state),
};

/** Tries each card on many guesses at the deal, and lets the rule of thumb play the rest. */
export const heartsBot = (
  effort: { iterations: number } | { thinkMs: number; clock: { now(): number } },
) => searchBot(oneHand, { sampleState: cards.sampleState, policy: ruleOfThumb, ...effort });
