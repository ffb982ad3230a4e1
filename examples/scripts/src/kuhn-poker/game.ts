// Kuhn poker, for two. Each puts in a chip, and is dealt one of a jack, a queen and a king. The first
// player checks or bets a chip; after a check, so may the second. A bet is called or folded to.
// Unless somebody folds, the higher card takes the chips.
import { defineGame } from "game-rules-core";
import { defineCards } from "game-rules-core/cards";

export const DECK = ["jack", "queen", "king"];

const cards = defineCards({
  deck: DECK,
  piles: { stock: "nobody" },
  seatPiles: { hand: "owner" },
  public: { moves: [] as string[] },
  phases: { deal: {}, bet: {} },
});

const deal = cards.phase("deal", {
  next(step) {
    step.deal("hand", 1);
    step.go("bet");
  },
});

const bet = cards.phase("bet", {
  seats: ({ moves }) => [moves.length % 2],
  legalActions: ({ moves }) =>
    (moves.includes("bet") ? ["fold", "call"] : ["check", "bet"]).map((type) => ({ type })),
  play(step, { type }, seat) {
    const { moves, hand } = step.state;
    step.set({ moves: [...moves, type] });
    if (type === "bet" || moves.length === 0) return;
    if (type !== "fold") for (const owner of [0, 1]) step.show(["hand", owner]);
    const higher = DECK.indexOf(hand[0][0]) > DECK.indexOf(hand[1][0]) ? 0 : 1;
    const [winner, chips] = [type === "fold" ? 1 - seat : higher, type === "call" ? 2 : 1];
    const scores = winner === 0 ? [chips, -chips] : [-chips, chips];
    step.finish({ winners: [winner], reason: type, scores });
  },
});

export const kuhnPoker = defineGame({
  name: "kuhn-poker",
  setup: null,
  playsFor: "score",
  ...cards.rules({ seats: 2, phases: [deal, bet] }),
});
