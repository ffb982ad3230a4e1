// A search compares moves by their mean payoff, from about 0 to 1. Points can be on any scale, and
// its range is known only from the games played so far. So a `Tally` keeps raw sums, and a
// `PayoffScale` turns them into a payoff whenever one is needed.
import type { Seat } from "../contract/game.js";
import { TIE_BREAK, winSharedBy, type Outcome } from "./outcome.js";

/** What the whole range of points is worth beside a win: enough to play on well when all is lost. */
const POINTS_WEIGHT = 0.1;

/** Estimates stay this far from a win and from a loss, so that even a late one outweighs them. */
const ESTIMATE_MARGIN = 0.15;

/** What some games came to for one seat. */
export class Tally {
  games = 0;
  results = 0;
  /** The weighted sum of the points in games that have a result, and the sum of the weights. */
  points = 0;
  pointsWeight = 0;
  /** How many games have no result, and the sum of their points. */
  estimates = 0;
  estimatedPoints = 0;

  add({ results, winners, points }: Outcome, seat: Seat): this {
    this.games++;
    if (results) {
      // If a winner's points counted in full, it would put off winning to gather more.
      const weight = winners.includes(seat) ? TIE_BREAK : 1;
      this.results += results[seat];
      this.points += weight * points[seat];
      this.pointsWeight += weight;
    } else {
      this.estimates++;
      this.estimatedPoints += points[seat];
    }
    return this;
  }
}

class Range {
  #lowest = Infinity;
  #highest = -Infinity;

  include(...values: readonly number[]): void {
    this.#lowest = Math.min(this.#lowest, ...values);
    this.#highest = Math.max(this.#highest, ...values);
  }

  /** The sum of `count` numbers, as it would be if the range were from 0 to 1. */
  rescale(sum: number, count: number): number {
    const span = this.#highest - this.#lowest;
    return span > 0 ? (sum - count * this.#lowest) / span : count / 2;
  }
}

/** What one seat has learnt of the game's payoffs. Only `learn` changes it. */
export class PayoffScale {
  readonly #ranges = { points: new Range(), estimates: new Range(), both: new Range() };
  /** The sum of the winners' leads. It is below 0 in a game that the lowest score wins. */
  #winnersLeads = 0;
  #fewestWinners = Infinity;

  constructor(readonly seat: Seat) {}

  /** The fewest seats that have shared a win, or `Infinity` if nobody has won yet. */
  get fewestWinners(): number {
    return this.#fewestWinners;
  }

  learn({ results, winners, points }: Outcome): void {
    this.#ranges.both.include(points[this.seat]);
    if (results) this.#ranges.points.include(points[this.seat]);
    // With every seat's estimate in the range, being behind is worth less than a draw.
    else this.#ranges.estimates.include(...points);
    for (const seat of winners) this.#winnersLeads += points[seat];
    this.#fewestWinners = Math.min(this.#fewestWinners, winners.length || Infinity);
  }

  payoff(outcome: Outcome): number {
    return this.meanPayoff(new Tally().add(outcome, this.seat));
  }

  meanPayoff({ games, results, points, pointsWeight, estimates, estimatedPoints }: Tally): number {
    const ranges = this.#ranges;
    // While nobody has won, as in any game that is played for its score, only the points count.
    if (this.#fewestWinners === Infinity) {
      return ranges.both.rescale(points + estimatedPoints, games) / games;
    }
    const aboveMiddle = ranges.points.rescale(points, pointsWeight) - pointsWeight / 2;
    const forPoints = POINTS_WEIGHT * (this.#winnersLeads < 0 ? -aboveMiddle : aboveMiddle);
    const estimatedWins =
      ESTIMATE_MARGIN * estimates +
      (1 - 2 * ESTIMATE_MARGIN) * ranges.estimates.rescale(estimatedPoints, estimates);
    return (results + winSharedBy(this.#fewestWinners) * estimatedWins + forPoints) / games;
  }
}
