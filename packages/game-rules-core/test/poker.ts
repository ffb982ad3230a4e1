// Kuhn and Leduc poker, which differ only in their decks and their rounds of betting.
// `bets` has a text for each round so far, with a letter for each check or call, raise and fold.
import { defineCards } from "../src/cards/index.js";
import { defineGame } from "../src/index.js";
import { oneOf } from "../src/kit/index.js";

export const KUHN = { deck: ["1a", "2a", "3a"], stakes: [1], raises: 1 };
export const LEDUC = { deck: ["1a", "1b", "2a", "2b", "3a", "3b"], stakes: [2, 4], raises: 2 };

const isSettled = (round) => /.c$/.test(round);

export const seatToBet = (bets) => bets.at(-1).length % 2;

export function legalBets({ raises }, bets) {
  const round = bets.at(-1);
  const letters = [round.endsWith("r") && "f", "c", round.split("r").length <= raises && "r"];
  return letters.filter(Boolean).map((letter) => ({ type: "bet", letter }));
}

export function afterBet({ stakes }, bets, letter) {
  const round = bets.at(-1) + letter;
  const goesOn = isSettled(round) && bets.length < stakes.length;
  return [...bets.slice(0, -1), round, ...(goesOn ? [""] : [])];
}

/** How the hand has ended, if it has. */
export function ending({ stakes }, bets, hands, board) {
  const round = bets.at(-1);
  const hasFolded = round.endsWith("f");
  if (!hasFolded && !isSettled(round)) return undefined;
  const called = bets.map((round) => round.replace("rf", "").split("r").length - 1);
  const stake = called.reduce((sum, raises, at) => sum + raises * stakes[at], 1);
  const [a, b] = hands.map(
    (card) => parseInt(card) + (parseInt(card) === parseInt(board) ? 99 : 0),
  );
  const won = stake * (hasFolded ? 1 - 2 * seatToBet(bets) : Math.sign(a - b));
  const scores = [won, 0 - won];
  return { winners: [0, 1].filter((seat) => scores[seat] > 0), reason: "end", scores };
}

/** Chance deals one card at a time. */
export const poker = (rules, changes) =>
  defineGame({
    name: "poker",
    setup: rules,
    seats: 2,
    playsFor: "score",
    initial: { dealt: [], bets: [""] },
    turn({ dealt, bets }) {
      if (dealt.length <= bets.length) return { kind: "chance" };
      const over = ending(rules, bets, dealt.slice(0, 2), dealt[2]);
      return over ? { kind: "over", ...over } : { kind: "players", seats: [seatToBet(bets)] };
    },
    actions: { bet: { letter: oneOf(["f", "c", "r"]) } },
    legalActions: ({ bets }) => legalBets(rules, bets),
    play: ({ dealt, bets }, { letter }) => ({
      state: { dealt, bets: afterBet(rules, bets, letter) },
      events: [{ letter }],
    }),
    chance: {
      actions: { deal: { card: oneOf(rules.deck) } },
      outcomes: ({ dealt }) =>
        rules.deck
          .filter((card) => !dealt.includes(card))
          .map((card) => ({ action: { type: "deal", card } })),
      play: ({ dealt, bets }, { card }) => ({
        state: { dealt: [...dealt, card], bets },
        events: [],
      }),
    },
    view: ({ dealt, bets }, viewer) => ({
      card: dealt[viewer] ?? null,
      board: dealt[2] ?? null,
      bets,
    }),
    viewEvent: "public",
    ...changes,
  });

export const evenly = (_, turn) => turn.legalActions().map((_, __, all) => 1 / all.length);

/** The same game, with a whole shuffle of the card kit's in place of a deal card by card. */
export function shuffledPoker(rules) {
  const cards = defineCards({
    deck: rules.deck,
    piles: { stock: "nobody", board: "all" },
    seatPiles: { hand: "owner" },
    public: { bets: [""] },
    phases: { deal: {}, bet: {} },
  });
  const deal = cards.phase("deal", {
    next(step) {
      step.deal("hand", 1);
      step.go("bet");
    },
  });
  const bet = cards.phase("bet", {
    seats: ({ bets }) => [seatToBet(bets)],
    legalActions: ({ bets }) => legalBets(rules, bets),
    play(step, { letter }) {
      const { hand, board } = step.state;
      const bets = afterBet(rules, step.state.bets, letter);
      step.set({ bets });
      if (bets.length > board.length + 1) step.move("stock", "board", 1);
      const over = ending(rules, bets, hand.flat(), board[0]);
      if (over) step.finish(over);
    },
  });
  const parts = cards.rules({ seats: 2, phases: [deal, bet] });
  return defineGame({ name: "poker", setup: rules, playsFor: "score", ...parts });
}
