// Cheat, for three to six. The whole deck is dealt. In turn, each lays one to four cards face down, and
// claims that they are of the next rank: twos, then threes, and so on round. Anybody may challenge. The
// cards are then shown, and whoever was wrong picks up the pile. The first to be rid of their cards
// wins, once that claim has stood. After 104 claims, whoever holds the fewest wins.
import { defineGame } from "game-rules-core";
import { defineCards, rankOf, RANKS, standardDeck } from "game-rules-core/cards";
import { range } from "game-rules-core/kit";

const MOST_CLAIMS = 104;

export const cards = defineCards({
  deck: standardDeck,
  piles: { stock: "nobody", pile: "nobody" },
  seatPiles: { hand: "owner", claim: "owner" },
  public: { seat: 0, rank: "2", claims: 0 },
  phases: { deal: {}, lay: {}, doubt: {}, tidy: {} },
  events: { claimed: { seat: 0, count: 0, rank: "" }, challenged: { seat: 0 } },
});

const deal = cards.phase("deal", {
  next(step) {
    step.deal("hand");
    step.go("lay");
  },
});

const lay = cards.phase("lay", {
  seats: ({ seat }) => [seat],
  legalActions({ hand, claim }, seat) {
    const more = claim[seat].length < 4 ? hand[seat] : [];
    const lays = more.map((card) => ({ type: "lay", card }) as const);
    return claim[seat].length > 0 ? [{ type: "claim" }, ...lays] : lays;
  },
  play(step, action, seat) {
    const { claim, rank } = step.state;
    if (action.type === "lay") {
      step.move(["hand", seat], ["claim", seat], [action.card]);
    } else {
      step.tell("claimed", { seat, count: claim[seat].length, rank });
      step.go("doubt");
    }
  },
});

const doubt = cards.phase("doubt", {
  ask: ({ hand, seat }) => range(hand.length).filter((other) => other !== seat),
  legalActions: () => [{ type: "challenge" }],
  play(step, _, challenger) {
    const { seat, claim, rank } = step.state;
    const loser = claim[seat].every((card) => rankOf(card) === rank) ? challenger : seat;
    step.tell("challenged", { seat: challenger });
    step.move(["claim", seat], ["hand", loser], claim[seat], "face-up");
    step.move("pile", ["hand", loser]);
    step.go("tidy");
  },
  next(step) {
    step.move(["claim", step.state.seat], "pile");
    step.go("tidy");
  },
});

const tidy = cards.phase("tidy", {
  next(step) {
    const { hand, seat, claims } = step.state;
    const rank = RANKS[(claims + 1) % RANKS.length];
    step.set({ seat: (seat + 1) % hand.length, rank, claims: claims + 1 });
    if (hand[seat].length > 0 && claims + 1 < MOST_CLAIMS) return step.go("lay");
    const scores = hand.map((held) => 0 - held.length);
    const winners = range(hand.length).filter((seat) => scores[seat] === Math.max(...scores));
    step.finish({ winners, reason: hand[seat].length > 0 ? "fewest" : "went-out", scores });
  },
});

export const createCheat = ({ players }: { readonly players: number }) =>
  defineGame({
    name: "cheat",
    setup: { players },
    ...cards.rules({ seats: players, phases: [deal, lay, doubt, tidy] }),
  });

export type CheatGame = ReturnType<typeof createCheat>;
