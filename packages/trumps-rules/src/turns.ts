import type { Seat, Turn } from "game-rules-core";
import type { TrumpsEvent } from "./events.js";
import type { Pile } from "./pile.js";
import type { TrumpsEnding } from "./state.js";

/** The seat itself if it has cards, or else the next that does. */
export function firstWithCards(piles: readonly Pile[], seat: Seat): Seat {
  while (piles[seat].size === 0) seat = (seat + 1) % piles.length;
  return seat;
}

/** Ends the game, adding to `events`. Unless there is exactly one leader, it is a draw. */
export function finish(
  leaders: readonly Seat[],
  reason: TrumpsEnding,
  scores: readonly number[],
  events: TrumpsEvent[],
): Turn<TrumpsEnding> {
  const winners = leaders.length === 1 ? leaders : [];
  events.push(winners.length === 1 ? { type: "won", seat: winners[0] } : { type: "drawn" });
  return { kind: "over", winners, reason, scores };
}

export function seatsWithMostCards(piles: readonly Pile[]): Seat[] {
  const most = Math.max(...piles.map(({ size }) => size));
  return piles.flatMap(({ size }, seat) => (size === most ? [seat] : []));
}
