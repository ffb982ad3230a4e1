// What one game that was played out came to. Nothing here depends on any other game: payoffs.ts
// compares them.
import type { Game, Seat, Turn } from "../contract/game.js";
import { checkList, reject } from "../kit/guards.js";

/** A weight so small that it decides only between things that are otherwise equal. */
export const TIE_BREAK = 1e-6;

/**
 * A late win or loss counts as a little nearer to a draw, so that the bot wins soon and loses late.
 * It moves at most this share of the way, and half as far after `HALF_DISCOUNT_ACTIONS`.
 */
const MAX_DISCOUNT = 0.2;
const HALF_DISCOUNT_ACTIONS = 20;

/** Where a game that was played out stopped, and after how many actions. */
export interface Ending {
  readonly state: unknown;
  readonly turn: Turn;
  readonly actions: number;
}

export interface Outcome {
  /** By seat, from 0 for a loss to 1 for a win. There are none if `points` are the whole outcome. */
  readonly results?: readonly number[];
  readonly winners: readonly Seat[];
  /** By seat: the score in a game that is played for it, and otherwise the lead over the others. */
  readonly points: readonly number[];
}

/** A game that was cut short is estimated by `evaluate`, or else counts as a draw with no points. */
export function outcomeOf(
  { seats, playsFor }: Game,
  { state, turn, actions }: Ending,
  evaluate: ((state: unknown) => unknown) | undefined,
): Outcome {
  const pointsFor = (scores: readonly number[]) => (playsFor === "score" ? scores : leads(scores));
  if (turn.kind !== "over" && evaluate) {
    const estimates = checkList(evaluate(state), "evaluate(state)", [seats, seats], checkFinite);
    return { winners: [], points: pointsFor(estimates) };
  }
  const { winners = [], scores } = turn.kind === "over" ? turn : {};
  const points = pointsFor(scores ?? Array<number>(seats).fill(0));
  if (playsFor === "score") {
    if (scores || turn.kind !== "over") return { winners: [], points };
    throw new RangeError('The game has playsFor: "score", but it ended with no scores.');
  }

  const draw = 1 / Math.max(2, seats);
  const discount = (MAX_DISCOUNT * actions) / (actions + HALF_DISCOUNT_ACTIONS);
  const results = points.map((_, seat) => {
    if (winners.length === 0) return draw;
    const result = winners.includes(seat) ? winSharedBy(winners.length) : 0;
    return result + discount * (draw - result);
  });
  return { results, winners, points };
}

/** A shared win is worth less than a sole one, but more than a draw, since it may be a team's. */
export const winSharedBy = (winners: number) => (1 + 1 / winners) / 2;

/** Each score less the mean of the others. Where all seats share one score, more is still better. */
function leads(scores: readonly number[]): number[] {
  const total = scores.reduce((sum, score) => sum + score);
  const others = Math.max(1, scores.length - 1);
  return scores.map((score) => score - (total - score) / others + TIE_BREAK * score);
}

const checkFinite = (value: unknown, field: string) =>
  typeof value === "number" && Number.isFinite(value) ? value : reject(field, "a number", value);
