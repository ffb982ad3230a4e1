import type { Seat, Turn } from "../game.js";

/** How much scores count in a game that also has winners: enough to play on well when all is lost. */
const SCORE_WEIGHT = 0.1;

/** What some games came to for one seat. */
export class Tally {
  games = 0;
  wins = 0;
  leads = 0;
}

/** Puts wins and scores on one scale, from 0 to 1. The range of scores is learnt from the games. */
export class Payoffs {
  readonly #seats: number;
  #hasWinners = false;
  #lowest = Infinity;
  #highest = -Infinity;

  constructor(seats: number) {
    this.#seats = seats;
  }

  /** Adds a game to a seat's tally. One that was cut short counts as a draw. */
  record(tally: Tally, seat: Seat, end: Turn): void {
    const { winners = [], scores } = end.kind === "over" ? end : {};
    const lead = scores ? this.#lead(scores, seat) : 0;
    this.#hasWinners ||= winners.length > 0;
    this.#lowest = Math.min(this.#lowest, lead);
    this.#highest = Math.max(this.#highest, lead);
    tally.games++;
    tally.wins += this.#win(winners, seat);
    tally.leads += lead;
  }

  mean({ games, wins, leads }: Tally): number {
    const span = this.#highest - this.#lowest;
    if (span === 0) return wins / games;
    const weight = this.#hasWinners ? SCORE_WEIGHT : 1;
    return ((1 - weight) * wins) / games + (weight * (leads / games - this.#lowest)) / span;
  }

  /** A shared win is worth less than a sole one, but more than a draw, as a team would have it. */
  #win(winners: readonly Seat[], seat: Seat): number {
    if (winners.length === 0) return 1 / Math.max(2, this.#seats);
    return winners.includes(seat) ? (1 + 1 / winners.length) / 2 : 0;
  }

  /** A score less the mean of the others. */
  #lead(scores: readonly number[], seat: Seat): number {
    const others = scores.reduce((sum, score) => sum + score, -scores[seat]);
    return scores[seat] - others / Math.max(1, this.#seats - 1);
  }
}
