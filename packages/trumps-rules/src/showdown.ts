import type { Seat } from "game-rules-core";
import type { Showdown, ShownCard, TrumpsEnding, TrumpsEvent } from "./events.js";
import { afterShowdown, topOf } from "./pile.js";
import type { TrumpsRules } from "./rules.js";
import type { TrumpsSetup } from "./setup.js";
import { faceUp, type Played, type TrumpsState } from "./state.js";
import { competingKind, specialOf } from "./super-trump.js";
import { finish, leadersOf, turnFrom } from "./turns.js";
import { addDecimals, signOf } from "./values.js";

export function playShowdown(
  setup: TrumpsSetup,
  state: TrumpsState,
  chooser: Seat,
  category: number,
): Played {
  const last = compare(setup, state, chooser, category);
  const { cards, winner, points } = last;
  const next = winner ?? chooser;
  const events: TrumpsEvent[] = [last];
  const piles = state.piles.slice();
  const scores = state.scores.slice();

  // A winner takes the shown cards and then the pot. Without one, the shown cards join the pot.
  const taken = inSeatOrderFrom(next, cards);
  const pot = winner === null ? [...state.pot, ...taken] : [];
  for (const card of state.pot) taken.push(card);
  if (winner !== null) scores[winner] = addDecimals(scores[winner], points);

  let stillIn = 0;
  for (const { seat } of cards) {
    piles[seat] = afterShowdown(piles[seat], seat === winner ? taken : []);
    if (piles[seat].size > 0) stillIn++;
    else events.push({ type: "out", seat });
  }

  const rounds = state.rounds + 1;
  const ending = endingAfter(rounds, stillIn, setup.rules);
  const turn = ending ? finish(leadersOf(piles), ending, scores, events) : turnFrom(piles, next);
  return {
    state: { turn, piles, pot, scores, rounds, last, stopOffers: [], opening: null },
    events,
  };
}

function compare(
  setup: TrumpsSetup,
  state: TrumpsState,
  chooser: Seat,
  category: number,
): Showdown {
  const { theme, rules } = setup;
  const cards: ShownCard[] = [];
  for (let seat = 0; seat < state.piles.length; seat++) {
    if (state.piles[seat].size === 0) continue;
    const card = faceUp(topOf(state.piles[seat]));
    cards.push({ seat, card, value: theme.cards[card].values[category] });
  }
  const special =
    rules.superTrump && competingKind(cards.map(({ card }) => specialOf(setup, card)));
  const competing = special
    ? cards.filter(({ card }) => specialOf(setup, card) === special)
    : cards;

  const sign = signOf(theme.categories[category]);
  let bestSeat = chooser;
  let best = -Infinity;
  let nextBest = -Infinity;
  for (const { seat, value } of competing) {
    if (sign * value > best) bestSeat = seat;
    nextBest = Math.max(nextBest, Math.min(best, sign * value));
    best = Math.max(best, sign * value);
  }

  const tied = best === nextBest;
  const winner = tied ? takerOfTie(rules, chooser) : bestSeat;
  const points = tied || competing.length === 1 ? 0 : 2 * addDecimals(best, -nextBest);
  const fromPot = winner === null ? 0 : state.pot.length;
  const showdown: Showdown = {
    type: "showdown",
    chooser,
    category,
    cards,
    tied,
    winner,
    points,
    fromPot,
  };
  return special ? { ...showdown, special } : showdown;
}

/** A seat, or `null` for the pot. */
function takerOfTie({ tie }: TrumpsRules, chooser: Seat): Seat | null {
  if (tie === "pot") return null;
  return tie === "opponent" ? 1 - chooser : tie;
}

function inSeatOrderFrom(first: Seat, cards: readonly ShownCard[]): number[] {
  const shown: number[] = [];
  for (const { seat, card } of cards) if (seat >= first) shown.push(card);
  for (const { seat, card } of cards) if (seat < first) shown.push(card);
  return shown;
}

function endingAfter(
  rounds: number,
  stillIn: number,
  rules: TrumpsRules,
): TrumpsEnding | undefined {
  if (stillIn === 0) return "no-cards-left";
  if (stillIn === 1) return "last-with-cards";
  return rounds === rules.maxRounds ? "round-limit" : undefined;
}
