import type { Seat, Turn } from "../contract/game.js";
import { checkList, reject } from "../kit/guards.js";

/** How much scores count in a game that also has winners: enough to play on well when all is lost. */
const SCORE_WEIGHT = 0.1;

/** To a winner, scores only break ties. Otherwise it would put off winning to gather points. */
const WINNERS_CARE = 1e-6;

/** A far-off win or loss is moved up to this far towards a draw, and half as far at `PATIENCE` actions. */
const FADING = 0.2;
const PATIENCE = 20;

/** Estimates keep this far from a win and from a loss, so that even a far-off one outdoes them. */
const DOUBT = 0.15;

/** Just under 1, so that where all seats share a score, more of it is still better. */
const RIVALRY = 1 - 2 ** -20;

/** Where a game that was played out stopped, and after how many actions. */
export interface Ending {
  readonly state: unknown;
  readonly turn: Turn;
  readonly actions: number;
}

/** What one game came to, by seat. An estimate has leads alone. */
interface Outcome {
  readonly wins?: readonly number[];
  readonly winners?: readonly Seat[];
  readonly leads: readonly number[];
}

/** What some games came to for one seat. */
export class Tally {
  games = 0;
  wins = 0;
  /** Each lead counts by how much the seat cared for it, and `care` is the sum of those weights. */
  leads = 0;
  care = 0;
  /** How many of the games were estimated. Their leads are kept apart from the others'. */
  estimates = 0;
  estimatedLeads = 0;
}

/** The range of the numbers seen so far. */
class Scale {
  #lowest = Infinity;
  #highest = -Infinity;

  widen(...values: number[]): void {
    this.#lowest = Math.min(this.#lowest, ...values);
    this.#highest = Math.max(this.#highest, ...values);
  }

  /** The sum of `count` numbers, as it would be if the range were from 0 to 1. */
  place(sum: number, count: number): number {
    const span = this.#highest - this.#lowest;
    return span > 0 ? (sum - count * this.#lowest) / span : count / 2;
  }
}

/** Puts wins, scores and estimates on one scale, from 0 to 1. It learns their ranges from the games. */
export class Payoffs {
  readonly #seats: number;
  readonly #evaluate: ((state: unknown) => unknown) | undefined;
  readonly #scales = { scores: new Scale(), estimates: new Scale(), both: new Scale() };
  /** Below 0 in a game like Hearts, which the lowest score wins. */
  #winnersLeads = 0;
  /** The fewest seats that have shared a win. */
  fewestWinners = Infinity;

  constructor(seats: number, evaluate?: (state: unknown) => unknown) {
    this.#seats = seats;
    this.#evaluate = evaluate;
  }

  /** Without `evaluate`, a game that was cut short counts as a draw. */
  judge({ state, turn, actions }: Ending): Outcome {
    if (turn.kind !== "over" && this.#evaluate) {
      const seats = [this.#seats, this.#seats] as const;
      const estimates = checkList(this.#evaluate(state), "evaluate(state)", seats, checkFinite);
      return { leads: this.#leads(estimates) };
    }
    const { winners = [], scores } = turn.kind === "over" ? turn : {};
    const leads = this.#leads(scores ?? Array<number>(this.#seats).fill(0));
    for (const seat of winners) this.#winnersLeads += leads[seat];
    this.fewestWinners = Math.min(this.fewestWinners, winners.length || Infinity);

    const draw = 1 / Math.max(2, this.#seats);
    const faded = (FADING * actions) / (actions + PATIENCE);
    const wins = leads.map((_, seat) => {
      if (winners.length === 0) return draw;
      const win = winners.includes(seat) ? winAmong(winners.length) : 0;
      return win + faded * (draw - win);
    });
    return { wins, winners, leads };
  }

  record(tally: Tally, { wins, winners, leads }: Outcome, seat: Seat): Tally {
    tally.games++;
    this.#scales.both.widen(leads[seat]);
    if (wins) {
      const care = winners?.includes(seat) ? WINNERS_CARE : 1;
      tally.wins += wins[seat];
      tally.leads += care * leads[seat];
      tally.care += care;
      this.#scales.scores.widen(leads[seat]);
    } else {
      tally.estimates++;
      tally.estimatedLeads += leads[seat];
      // With every seat's estimate in the range, being behind is worth less than a draw.
      this.#scales.estimates.widen(...leads);
    }
    return tally;
  }

  /** What each of some games is worth to a seat. */
  compare(outcomes: readonly Outcome[], seat: Seat): number[] {
    const tallies = outcomes.map((outcome) => this.record(new Tally(), outcome, seat));
    return tallies.map((tally) => this.mean(tally));
  }

  mean({ games, wins, leads, care, estimates, estimatedLeads }: Tally): number {
    const scales = this.#scales;
    if (this.fewestWinners === Infinity) {
      return scales.both.place(leads + estimatedLeads, games) / games;
    }
    const high = scales.scores.place(leads, care) - care / 2;
    const scored = this.#winnersLeads < 0 ? -high : high;
    const hoped =
      DOUBT * estimates + (1 - 2 * DOUBT) * scales.estimates.place(estimatedLeads, estimates);
    const won = wins + winAmong(this.fewestWinners) * hoped;
    return (won + SCORE_WEIGHT * scored) / games;
  }

  /** Each score less the mean of the others. */
  #leads(scores: readonly number[]): number[] {
    const total = scores.reduce((sum, score) => sum + score);
    const others = Math.max(1, this.#seats - 1);
    return scores.map((score) => score - (RIVALRY * (total - score)) / others);
  }
}

/** A shared win is worth less than a sole one, but more than a draw, as a team would have it. */
const winAmong = (winners: number) => (1 + 1 / winners) / 2;

const checkFinite = (value: unknown, field: string) =>
  typeof value === "number" && Number.isFinite(value) ? value : reject(field, "a number", value);
