// Leduc poker. The deck has two each of three ranks. Each seat antes 1 and gets one card in secret.
// A round of betting follows, then one card on the board, and then a second round. A raise is 2 in
// the first round and 4 in the second, twice at most in each. A pair wins, or else the higher card.
import { defineGame, type Random, type ViewOf } from "game-rules-core";
import { oneOf, pick, range } from "game-rules-core/kit";

const DECK = range(6);
const MOVES = ["fold", "call", "raise"] as const;

export const rankOf = (card: number) => card >> 1;

interface State {
  /** Each seat's card, and then the board's. */
  readonly dealt: readonly number[];
  readonly paid: readonly number[];
  /** A letter for each move, and a text for each round. */
  readonly rounds: readonly string[];
  readonly scores: readonly number[] | null;
}

const initial: State = { dealt: [], paid: [1, 1], rounds: [""], scores: null };

function bet(state: State, move: (typeof MOVES)[number], seat: number): State {
  const { dealt, rounds } = state;
  const scores = (won: number) => [won, 0 - won];
  if (move === "fold") return { ...state, scores: scores(state.paid[seat] * (2 * seat - 1)) };
  const raise = move === "raise" ? 2 * rounds.length : 0;
  const paid = state.paid.with(seat, state.paid[1 - seat] + raise);
  const round = rounds[rounds.length - 1] + move[0];
  const next = { dealt, paid, rounds: rounds.with(-1, round), scores: null };
  if (move === "raise" || round.length === 1) return next;
  if (rounds.length === 1) return { ...next, rounds: [round, ""] };
  const [first, second, board] = dealt.map(rankOf);
  const strength = (rank: number) => (rank === board ? 3 : rank);
  return { ...next, scores: scores(paid[0] * Math.sign(strength(first) - strength(second))) };
}

export const leduc = defineGame({
  name: "leduc",
  setup: null,
  seats: 2,
  playsFor: "score",
  initial,
  turn({ dealt, rounds, scores }) {
    if (scores) {
      const winners = [0, 1].filter((seat) => scores[seat] > 0);
      return { kind: "over", winners, reason: "settled", scores };
    }
    if (dealt.length <= rounds.length) return { kind: "chance" };
    return { kind: "players", seats: [rounds[rounds.length - 1].length % 2] };
  },
  actions: { bet: { move: oneOf(MOVES) } },
  legalActions({ paid, rounds }) {
    const mayRaise = !rounds[rounds.length - 1].endsWith("rr");
    const moves = MOVES.slice(paid[0] === paid[1] ? 1 : 0, mayRaise ? 3 : 2);
    return moves.map((move) => ({ type: "bet", move }));
  },
  play: (state, { move }, seat) => ({ state: bet(state, move, seat), events: [{ seat, move }] }),
  chance: {
    actions: { deal: { card: oneOf(DECK) } },
    outcomes: ({ dealt }) =>
      DECK.filter((card) => !dealt.includes(card)).map((card) => ({
        action: { type: "deal", card },
      })),
    play: (state, { card }) => ({ state: { ...state, dealt: [...state.dealt, card] }, events: [] }),
  },
  view: ({ dealt, paid, rounds, scores }, viewer) => ({
    dealt: dealt.map((card, place) => (place === viewer || place === 2 ? card : null)),
    paid,
    rounds,
    scores,
  }),
  viewEvent: "public",
});

export function sampleState(view: ViewOf<typeof leduc>, random: Random): State {
  const unseen = DECK.filter((card) => !view.dealt.includes(card));
  return { ...view, dealt: view.dealt.map((card) => card ?? pick(unseen, random)) };
}
