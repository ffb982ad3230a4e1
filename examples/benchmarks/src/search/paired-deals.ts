import {
  simulate,
  type AskingBot,
  type Average,
  type Game,
  type SimulationReport,
} from "game-rules-core";
import { runningAverage } from "game-rules-core/kit";

export interface Pairing<G extends Game> {
  readonly game: G;
  readonly policy: AskingBot<G>;
  readonly challenger: AskingBot<G>;
  readonly deals: number;
  /** What one game came to for a seat. */
  readonly result: (game: SimulationReport, seat: number) => number;
  readonly onProgress?: (done: number, deals: number) => void;
}

export type PairedResults = Record<"policy" | "challenger" | "difference", Average>;

/**
 * Plays each deal twice: with the policy in every seat, and with the challenger in one of them. Most
 * of the luck of the deal cancels out of the difference.
 */
export function playPairedDeals<G extends Game>(pairing: Pairing<G>): PairedResults {
  const { game, policy, challenger, deals, result, onProgress } = pairing;
  const [usual, tried, difference] = [runningAverage(), runningAverage(), runningAverage()];
  for (let seed = 0; seed < deals; seed++) {
    const seat = seed % game.seats;
    const [before, after] = [policy, challenger].map((bot) => {
      const bots = Array<AskingBot<G>>(game.seats).fill(policy).with(seat, bot);
      return result(simulate(game, bots, { games: 1, seed }), seat);
    });
    usual.add(before);
    tried.add(after);
    difference.add(after - before);
    onProgress?.(seed + 1, deals);
  }
  return { policy: usual.read(), challenger: tried.read(), difference: difference.read() };
}
