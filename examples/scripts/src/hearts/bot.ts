import type { AskingBot } from "game-rules-core";
import { searchBot } from "game-rules-core/bots";
import { rankValue, type Card } from "game-rules-core/cards";
import { cost, createHearts, highest, type HeartsGame } from "./game.js";

const most = (cards: readonly Card[], merit: (card: Card) => number) =>
  cards.reduce((a, b) => (merit(b) > merit(a) ? b : a));

/** The queen of spades is the worst card to hold, and then the two that would catch her. */
const danger = (card: Card) =>
  rankValue(card) + 2 * cost(card) + (card === "KS" || card === "AS" ? 10 : 0);

/** Gives away its most dangerous cards, leads low, and plays as high as it can without winning. */
export const ruleOfThumb: AskingBot<HeartsGame> = ({ phase, trick }, _, turn) => {
  const options = turn.legalActions().map(({ card }) => card);
  if (phase.name === "pass") return { type: "pass", card: most(options, danger) };

  const losers =
    trick.length > 0 ? options.filter((card) => highest([...trick, card]) !== card) : [];
  const card = losers.length > 0 ? most(losers, danger) : most(options, (card) => -danger(card));
  return { type: "play", card };
};

const game = createHearts();

/**
 * A smaller game to search, since the next deal is only noise. A hand that ends the match is won or
 * lost, and after any other only the points count.
 */
const oneHand: HeartsGame = {
  ...game,
  turn(state) {
    const turn = game.turn(state);
    if (turn.kind !== "chance") return turn;
    return { kind: "over", winners: [], reason: "deal", scores: state.points.map((lost) => -lost) };
  },
};

/** Tries each card on many guesses at the deal, and lets the rule of thumb play the rest. */
export const heartsBot = (
  effort: { iterations: number } | { thinkMs: number; clock: { now(): number } },
) => searchBot(oneHand, { policy: ruleOfThumb, ...effort });
