// Chance's part: the toss, if the set-up asks for one, and then the deal.
import { refuse, type Random, type Seat } from "game-rules-core";
import { range, sample } from "game-rules-core/kit";
import type { TrumpsOutcome } from "./actions.js";
import { pileOf } from "./pile.js";
import type { TrumpsSetup } from "./setup.js";
import { faceDown, type Played, type TrumpsState } from "./state.js";
import { firstWithCards } from "./turns.js";

export const initialState = ({ players, first = 0 }: TrumpsSetup): TrumpsState => ({
  turn: { kind: "chance" },
  piles: range(players).map(() => pileOf([])),
  pot: [],
  scores: range(players).map(() => 0),
  rounds: 0,
  last: null,
  stopOffers: [],
  opening: { first, resigned: [] },
});

const awaitsToss = ({ opening }: TrumpsState) => opening?.first === "random";

/** A toss's outcomes. Those of a deal are too many to list. */
export const listOutcomes = (state: TrumpsState) =>
  awaitsToss(state)
    ? state.piles.map((_, first) => ({ action: { type: "toss", first } as const }))
    : undefined;

export function drawOutcome(cards: number, state: TrumpsState, random: Random): TrumpsOutcome {
  if (awaitsToss(state)) return { type: "toss", first: random.int(0, state.piles.length - 1) };
  return { type: "deal", order: sample(range(cards), cards, random) };
}

export function toss(state: TrumpsState, first: Seat) {
  const { opening, piles } = state;
  if (opening?.first !== "random") return refuse("impossible-toss", "There is no toss now: deal.");
  if (first < 0 || first >= piles.length) {
    return refuse("impossible-toss", `first must be a seat from 0 to ${piles.length - 1}.`);
  }
  const played: Played = {
    state: { ...state, opening: { ...opening, first } },
    events: [{ type: "tossed", first }],
  };
  return played;
}

export function deal(cards: number, state: TrumpsState, order: readonly number[]) {
  const { opening } = state;
  if (!opening || opening.first === "random")
    return refuse("impossible-deal", "The toss comes first.");
  const whole =
    order.length === cards &&
    new Set(order).size === cards &&
    order.every((card) => card >= 0 && card < cards);
  if (!whole)
    return refuse("impossible-deal", `order must list each card from 0 to ${cards - 1} once.`);

  const hands = state.piles.map((): number[] => []);
  order.forEach((card, index) => hands[index % hands.length].push(faceDown(card)));

  // Whoever resigned before the deal is dealt to all the same, and gives those cards up.
  const { first, resigned } = opening;
  const pot = resigned.flatMap((seat) => hands[seat]);
  const piles = hands.map((hand, seat) => pileOf(resigned.includes(seat) ? [] : hand));
  const turn = { kind: "players", seats: [firstWithCards(piles, first)] } as const;
  const played: Played = {
    state: { ...state, turn, piles, pot, opening: null },
    events: [{ type: "dealt", pileSizes: piles.map(({ size }) => size) }],
  };
  return played;
}
