// Goofspiel, for two. Each has a suit of their own, and the diamonds are shuffled to be the prizes. One
// prize at a time is turned up, and both bid a card for it in secret. The higher bid wins the prize's
// number, from 1 for the ace to 13 for the king, and equal bids win nothing. The higher total wins.
import { defineGame } from "game-rules-core";
import { defineCards, rankValue, standardDeck, suitOf, type Card } from "game-rules-core/cards";

const SEATS = [0, 1];
const worth = (card: Card) => rankValue(card) % 14 || 1;

/** @param setup - `cards` is how many each suit has, from the ace up. */
export function createGoofspiel(setup: { readonly cards: number } = { cards: 13 }) {
  const deck = standardDeck.filter((card) => suitOf(card) !== "H" && worth(card) <= setup.cards);
  const cards = defineCards({
    deck,
    piles: { stock: "nobody", prize: "all", spent: "all" },
    seatPiles: { hand: "owner", bid: "owner" },
    start: { hand: (seat) => deck.filter((card) => suitOf(card) === "CS"[seat]) },
    public: { scores: [0, 0] },
    phases: { turnUp: {}, bid: {} },
    events: { won: { seat: 0, points: 0 } },
  });

  const turnUp = cards.phase("turnUp", {
    next(step) {
      const { stock, scores } = step.state;
      const winners = SEATS.filter((seat) => scores[seat] > scores[1 - seat]);
      if (stock.length === 0) return step.finish({ winners, reason: "no-prizes", scores });
      step.move("stock", "prize", 1);
      step.go("bid");
    },
  });

  const bid = cards.phase("bid", {
    seats: ({ bid }) => SEATS.filter((seat) => bid[seat].length === 0),
    legalActions: ({ hand }, seat) => hand[seat].map((card) => ({ type: "bid", card })),
    play: (step, { card }, seat) => step.move(["hand", seat], ["bid", seat], [card]),
    next(step) {
      const bids = SEATS.map((seat) => worth(step.move(["bid", seat], "spent")[0]));
      const points = worth(step.move("prize", "spent")[0]);
      for (const seat of SEATS.filter((seat) => bids[seat] > bids[1 - seat])) {
        step.set({ scores: step.state.scores.with(seat, step.state.scores[seat] + points) });
        step.tell("won", { seat, points });
      }
      step.go("turnUp");
    },
  });

  const rules = cards.rules({ seats: 2, phases: [turnUp, bid] });
  return defineGame({ name: "goofspiel", setup, ...rules });
}
