// Chance's part: the toss, if the set-up asks for one, and then the deal.
import { refuse, type Failure, type Random, type Refusal, type Seat } from "game-rules-core";
import { range, sample } from "game-rules-core/kit";
import type { TrumpsOutcome, TrumpsToss } from "./actions.js";
import { pileOf } from "./pile.js";
import type { TrumpsSetup } from "./setup.js";
import { faceDown, type Played, type TrumpsState } from "./state.js";
import { turnFrom } from "./turns.js";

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

/** A toss's outcomes, if one is due. Those of a deal are too many to list. */
export const listTosses = ({ opening, piles }: TrumpsState) =>
  opening?.first === "random"
    ? piles.map((_, first) => ({ action: { type: "toss", first } as const }))
    : undefined;

export function drawOutcome(
  cards: number,
  { opening, piles }: TrumpsState,
  random: Random,
): TrumpsOutcome | TrumpsToss {
  return opening?.first === "random"
    ? { type: "toss", first: random.int(0, piles.length - 1) }
    : { type: "deal", order: sample(range(cards), cards, random) };
}

export function toss(
  state: TrumpsState,
  first: Seat,
): Played | Failure<Refusal<"impossible-toss">> {
  const { opening, piles } = state;
  if (opening?.first !== "random" || !piles[first]) {
    return refuse("impossible-toss", `There is no toss for seat ${first}.`);
  }
  return {
    state: { ...state, opening: { ...opening, first } },
    events: [{ type: "tossed", first }],
  };
}

export function deal(
  cards: number,
  state: TrumpsState,
  order: readonly number[],
): Played | Failure<Refusal<"impossible-deal">> {
  const { opening } = state;
  // A card that the theme lacks has no count here, so it fails as a repeated one does.
  const timesSeen = new Uint8Array(cards);
  const whole = order.length === cards && order.every((card) => timesSeen[card]++ === 0);
  if (!whole || !opening || opening.first === "random") {
    return refuse(
      "impossible-deal",
      `order must list each card from 0 to ${cards - 1} once, after any toss.`,
    );
  }

  const hands = state.piles.map((): number[] => []);
  order.forEach((card, index) => hands[index % hands.length].push(faceDown(card)));

  // Whoever resigned before the deal is dealt to all the same, and gives those cards up.
  const { first, resigned } = opening;
  const pot = resigned.flatMap((seat) => hands[seat]);
  const piles = hands.map((hand, seat) => pileOf(resigned.includes(seat) ? [] : hand));
  return {
    state: { ...state, turn: turnFrom(piles, first), piles, pot, opening: null },
    events: [{ type: "dealt", pileSizes: piles.map(({ size }) => size) }],
  };
}
