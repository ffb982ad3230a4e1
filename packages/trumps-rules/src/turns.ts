import type { Seat, Turn } from "game-rules-core";
import type { TrumpsEvent } from "./events.js";
import type { Pile } from "./pile.js";
import type { TrumpsEnding } from "./state.js";

/** The turn of this seat if it has cards, or else of the next that does. */
export function turnFrom(piles: readonly Pile[], seat: Seat): Turn<TrumpsEnding> {
  while (piles[seat].size === 0) seat = (seat + 1) % piles.length;
  return { kind: "players", seats: [seat] };
}

/** Ends the game, adding to `events`. Without a winner it is a draw. */
export function finish(
  winner: Seat | null,
  reason: TrumpsEnding,
  scores: readonly number[],
  events: TrumpsEvent[],
): Turn<TrumpsEnding> {
  events.push(winner === null ? { type: "drawn" } : { type: "won", seat: winner });
  return { kind: "over", winners: winner === null ? [] : [winner], reason, scores };
}

/** The seat with the most cards, or `null` if the lead is shared. */
export function leaderOf(piles: readonly Pile[]): Seat | null {
  const sizes = piles.map(({ size }) => size);
  const most = Math.max(...sizes);
  return sizes.indexOf(most) === sizes.lastIndexOf(most) ? sizes.indexOf(most) : null;
}
