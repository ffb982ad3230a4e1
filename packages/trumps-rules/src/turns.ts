import type { Seat, Turn } from "game-rules-core";
import type { TrumpsEnding, TrumpsEvent } from "./events.js";
import type { Pile } from "./pile.js";

/** The turn of this seat if it has cards, or else of the next that does. */
export function turnFrom(piles: readonly Pile[], seat: Seat): Turn<TrumpsEnding> {
  while (piles[seat].size === 0) seat = (seat + 1) % piles.length;
  return { kind: "players", seats: [seat] };
}

/** Ends the game, adding to `events`. A lone leader wins, and otherwise it is a draw. */
export function finish(
  leaders: readonly Seat[],
  reason: TrumpsEnding,
  scores: readonly number[],
  events: TrumpsEvent[],
): Turn<TrumpsEnding> {
  const won = leaders.length === 1;
  events.push(
    won ? { type: "won", seat: leaders[0], reason } : { type: "drawn", reason, seats: leaders },
  );
  return { kind: "over", winners: won ? leaders : [], reason, scores };
}

/** The seats with the most cards, of those that have any. */
export function leadersOf(piles: readonly Pile[]): Seat[] {
  const most = Math.max(1, ...piles.map(({ size }) => size));
  return [...piles.keys()].filter((seat) => piles[seat].size === most);
}
