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
import { checkInteger, oneOf, range } from "game-rules-core/kit";

export const SEATS = { min: 2, max: 5 };

interface Public {
  readonly seat: number;
  readonly suit: Suit;
  readonly restocks: number;
  readonly resigned: readonly number[];
  readonly ended: "went-out" | "blocked" | "resigned" | null;
}

const start: Public = { seat: 0, suit: "C", restocks: 0, resigned: [], ended: null };

export const cards = defineCards({
  deck: standardDeck,
  piles: { stock: "nobody", discards: "top" },
  seatPiles: { hand: "owner" },
  public: start,
});

type State = ReturnType<typeof cards.initial>;
type Step = ReturnType<typeof cards.step>;

export const isWild = (card: Card) => rankOf(card) === "8";

export const cost = (card: Card) =>
  isWild(card) ? 50 : rankOf(card) === "A" ? 1 : Math.min(10, rankValue(card));

export const fitting = (top: Card, suit: Suit) => (card: Card) =>
  isWild(card) || suitOf(card) === suit || rankOf(card) === rankOf(top);

const fitsOn = ({ discards, suit }: State) => fitting(discards[discards.length - 1], suit);

const seatsIn = ({ hand, resigned }: Pick<State, "hand" | "resigned">) =>
  range(hand.length).filter((seat) => !resigned.includes(seat));

const after = (seat: number, seats: readonly number[]) =>
  seats.find((other) => other > seat) ?? seats[0];

/** The hands are shown because the scores depend on them. */
function showHands(step: Step) {
  step.state.hand.forEach((_, seat) => step.show(["hand", seat]));
  return step;
}

function draw(step: Step, seat: number) {
  const { hand, stock, discards, restocks } = step.state;
  const fits = fitsOn(step.state);
  if (hand[seat].some(fits)) return refuse("must-play", "You have a card to play.");
  if (stock.length === 0) return showHands(step).end({ ended: "blocked" }, { type: "blocked" });
  step.lacks(["hand", seat], fits);
  step.move("stock", ["hand", seat], 1);
  if (stock.length > 1 || discards.length < 2 || restocks === 2) return step.end();
  step.restock("discards");
  return step.end({ restocks: restocks + 1 });
}

function discard(step: Step, seat: number, card: Card, named?: Suit) {
  if (!step.state.hand[seat].includes(card)) return refuse("not-held", "You lack that card.");
  if (!fitsOn(step.state)(card)) return refuse("no-match", "Match the suit or the rank.");
  if (isWild(card) && !named) return refuse("name-a-suit", "An eight must name a suit.");
  if (named && !isWild(card)) return refuse("not-wild", "Only an eight names a suit.");
  step.move(["hand", seat], "discards", [card]);
  if (step.state.hand[seat].length === 0) return showHands(step).end({ ended: "went-out" });
  const next = { seat: after(seat, seatsIn(step.state)), suit: named ?? suitOf(card) };
  return named ? step.end(next, { type: "named", seat, suit: named }) : step.end(next);
}

function resign(step: Step, seat: number) {
  const { state } = step;
  if (state.resigned.includes(seat)) return refuse("already-out", "You have resigned already.");
  const resigned = [...state.resigned, seat];
  const left = seatsIn({ ...state, resigned });
  const event = { type: "resigned", seat } as const;
  if (left.length === 1) return showHands(step).end({ resigned, ended: "resigned" }, event);
  return step.end({ resigned, seat: seat === state.seat ? after(seat, left) : state.seat }, event);
}

export function createCrazyEights({ players = SEATS.min }: { readonly players?: unknown } = {}) {
  const setup = { players: checkInteger(players, "players", SEATS.min, SEATS.max) };
  return defineGame({
    name: "crazy-eights",
    setup,
    seats: setup.players,
    initial: cards.initial(setup.players),
    turn(state) {
      const { ended, shuffling, seat, hand } = state;
      if (!ended) return shuffling ? { kind: "chance" } : { kind: "players", seats: [seat] };
      const scores = hand.map((held) => held.reduce((score, card) => score - cost(card), 0));
      const seats = seatsIn(state);
      const winners = seats.filter((a) => seats.every((b) => scores[a] >= scores[b]));
      return { kind: "over", winners, reason: ended, scores };
    },
    actions: {
      play: { card: cards.card },
      wild: { card: cards.card, suit: oneOf(SUITS) },
      draw: {},
      resign: {},
    },
    anytime: ["resign"],
    legalActions(state, seat) {
      const options = state.hand[seat].filter(fitsOn(state));
      if (options.length === 0) return [{ type: "draw" }];
      return [
        ...options.filter((card) => !isWild(card)).map((card) => ({ type: "play", card }) as const),
        ...options
          .filter(isWild)
          .flatMap((card) => SUITS.map((suit) => ({ type: "wild", card, suit }) as const)),
      ];
    },
    play(state, action, seat) {
      const step = cards.step(state);
      if (action.type === "resign") return resign(step, seat);
      if (action.type === "draw") return draw(step, seat);
      return discard(step, seat, action.card, action.type === "wild" ? action.suit : undefined);
    },
    chance: cards.chance((step) => {
      if (step.state.restocks > 0) return step.end();
      step.deal("hand", setup.players === 2 ? 7 : 5);
      const [starter] = step.move("stock", "discards", 1);
      return step.end({ suit: suitOf(starter) });
    }),
    view: cards.view,
    viewEvent: cards.viewEvent,
  });
}

export type CrazyEightsGame = ReturnType<typeof createCrazyEights>;
