import type { PlayersTurn, Seat } from "game-rules-core";
import type { Showdown, ShownCard, TrumpsEvent } from "./events.js";
import { afterShowdown, topOf } from "./pile.js";
import type { TrumpsRules } from "./rules.js";
import type { TrumpsSetup } from "./setup.js";
import { faceUp, type Played, type TrumpsEnding, type TrumpsState } from "./state.js";
import { finish, firstWithCards, seatsWithMostCards } from "./turns.js";
import { addDecimals, signOf } from "./values.js";

const NOBODY: readonly Seat[] = /* @__PURE__ */ Object.freeze([]);

/** @param turns - Each seat's turn, which all states share. */
export function playShowdown(
  setup: TrumpsSetup,
  turns: readonly PlayersTurn[],
  state: TrumpsState,
  chooser: Seat,
  category: number,
): Played {
  const last = compare(setup, state, chooser, category);
  const { cards, winner, points } = last;
  const leader = winner ?? chooser;
  const shown = inSeatOrderFrom(leader, cards);

  // A winner takes the shown cards and then the pot. Without one, the shown cards join the pot.
  const won = state.pot.length === 0 ? shown : shown.concat(state.pot);
  const pot = winner === null ? state.pot.concat(shown) : [];
  const piles = state.piles.map((pile, seat) =>
    afterShowdown(pile, seat === winner ? won : undefined),
  );
  const scores = state.scores.slice();
  if (winner !== null) scores[winner] = addDecimals(scores[winner], points);

  const events: TrumpsEvent[] = [last];
  let stillIn = 0;
  for (const { seat } of cards) {
    if (piles[seat].size > 0) stillIn++;
    else events.push({ type: "out", seat });
  }

  const rounds = state.rounds + 1;
  const ending = endingAfter(rounds, stillIn, setup.rules);
  const turn = ending
    ? finish(seatsWithMostCards(piles), ending, scores, events)
    : turns[firstWithCards(piles, leader)];
  return {
    state: { turn, piles, pot, scores, rounds, last, stopOffers: NOBODY, opening: null },
    events,
  };
}

function compare(
  { theme, rules }: TrumpsSetup,
  state: TrumpsState,
  chooser: Seat,
  category: number,
): Showdown {
  const sign = signOf(theme.categories[category]);
  const cards: ShownCard[] = [];
  let bestSeat = chooser;
  let best = -Infinity;
  let nextBest = -Infinity;

  for (let seat = 0; seat < state.piles.length; seat++) {
    if (state.piles[seat].size === 0) continue;
    const card = faceUp(topOf(state.piles[seat]));
    const value = theme.cards[card].values[category];
    cards.push({ seat, card, value });
    if (sign * value > best) bestSeat = seat;
    nextBest = Math.max(nextBest, Math.min(best, sign * value));
    best = Math.max(best, sign * value);
  }

  const tied = best === nextBest;
  const winner = tied ? takerOfTie(rules, chooser) : bestSeat;
  const points = tied ? 0 : 2 * addDecimals(best, -nextBest);
  const fromPot = winner === null ? 0 : state.pot.length;
  return { type: "showdown", chooser, category, cards, tied, winner, points, fromPot };
}

/** A seat, or `null` for the pot. */
function takerOfTie({ tie }: TrumpsRules, chooser: Seat): Seat | null {
  if (tie === "pot") return null;
  return tie === "opponent" ? 1 - chooser : tie;
}

function inSeatOrderFrom(first: Seat, cards: readonly ShownCard[]): number[] {
  const start = cards.findIndex(({ seat }) => seat === first);
  return cards.map((_, step) => cards[(start + step) % cards.length].card);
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
