// Crazy Eights, for two to five. Each is dealt five cards, or seven if two play, and one is turned
// up. In turn, each plays a card of its rank or suit, or an eight, which names the suit to follow.
// Whoever cannot play draws until they can. The first two times that the stock runs out, the discards
// under the top one are shuffled to make another. The game ends when a hand is empty, or when there
// is no card to draw, and the cheapest hand wins: an eight costs 50, a picture 10, an ace 1, and any
// other card its number. Those who resign are passed over, and cannot win.
import { defineGame, refuse } from "game-rules-core";
import {
  defineCards,
  rankOf,
  rankValue,
  standardDeck,
  suitOf,
  SUITS,
  type Card,
  type Suit,
} from "game-rules-core/cards";
import { range } from "game-rules-core/kit";

export const cards = defineCards({
  deck: standardDeck,
  piles: { stock: "nobody", discards: "top" },
  seatPiles: { hand: "owner" },
  public: { seat: 0, suit: suitOf("2C"), restocks: 0, resigned: [] as number[] },
  phases: { deal: {}, play: {} },
  events: { named: { seat: 0, suit: suitOf("2C") }, blocked: {}, resigned: { seat: 0 } },
});

type State = ReturnType<typeof cards.initial>;
type Step = ReturnType<typeof cards.step>;

export const isWild = (card: Card) => rankOf(card) === "8";

const cost = (card: Card) =>
  isWild(card) ? 50 : rankOf(card) === "A" ? 1 : Math.min(10, rankValue(card));

export const fitting = (top: Card, suit: Suit) => (card: Card) =>
  isWild(card) || suitOf(card) === suit || rankOf(card) === rankOf(top);

const fitsOn = ({ discards, suit }: State) => fitting(discards[discards.length - 1], suit);

const seatsIn = ({ hand, resigned }: State) =>
  range(hand.length).filter((seat) => !resigned.includes(seat));

function passTurn(step: Step) {
  const seats = seatsIn(step.state);
  step.set({ seat: seats.find((other) => other > step.state.seat) ?? seats[0] });
}

/** The hands are shown because the scores depend on them. */
function finish(step: Step, reason: string) {
  const [{ hand }, seats] = [step.state, seatsIn(step.state)];
  hand.forEach((_, seat) => step.show(["hand", seat]));
  const scores = hand.map((held) => held.reduce((score, card) => score - cost(card), 0));
  const winners = seats.filter((a) => seats.every((b) => scores[a] >= scores[b]));
  step.finish({ winners, reason, scores });
}

function draw(step: Step, seat: number) {
  const { stock, discards, restocks } = step.state;
  if (stock.length === 0) {
    step.tell("blocked", {});
    return finish(step, "blocked");
  }
  step.lacks(["hand", seat], fitsOn(step.state));
  step.move("stock", ["hand", seat], 1);
  if (stock.length > 1 || discards.length < 2 || restocks === 2) return;
  step.restock("discards");
  step.set({ restocks: restocks + 1 });
}

const deal = cards.phase("deal", {
  next(step) {
    step.deal("hand", step.state.hand.length === 2 ? 7 : 5);
    step.set({ suit: suitOf(step.move("stock", "discards", 1)[0]) });
    step.go("play");
  },
});

const play = cards.phase("play", {
  seats: ({ seat }) => [seat],
  legalActions(state, seat) {
    const options = state.hand[seat].filter(fitsOn(state));
    if (options.length === 0) return [{ type: "draw" }];
    const plain = options.filter((card) => !isWild(card));
    const wilds = (card: Card) => SUITS.map((suit) => ({ type: "wild", card, suit }) as const);
    return [
      ...plain.map((card) => ({ type: "play", card }) as const),
      ...options.filter(isWild).flatMap(wilds),
    ];
  },
  play(step, action, seat) {
    if (action.type === "draw") return draw(step, seat);
    step.move(["hand", seat], "discards", [action.card]);
    if (step.state.hand[seat].length === 0) return finish(step, "went-out");
    if (action.type === "wild") step.tell("named", { seat, suit: action.suit });
    step.set({ suit: action.type === "wild" ? action.suit : suitOf(action.card) });
    passTurn(step);
  },
});

function resign(step: Step, seat: number) {
  const { resigned } = step.state;
  if (resigned.includes(seat)) return refuse("already-out", "You have resigned already.");
  step.set({ resigned: [...resigned, seat] });
  step.tell("resigned", { seat });
  if (seatsIn(step.state).length === 1) return finish(step, "resigned");
  return seat === step.state.seat && passTurn(step);
}

export const createCrazyEights = ({ players } = { players: 2 }) =>
  defineGame({
    name: "crazy-eights",
    setup: { players },
    ...cards.rules({ seats: players, phases: [deal, play], anytime: { resign } }),
  });

export type CrazyEightsGame = ReturnType<typeof createCrazyEights>;
