/** How often something happened in a simulation. */
export interface Share {
  /** In how many games. */
  readonly count: number;
  /** As a share of all games, from 0 to 1. */
  readonly rate: number;
  /** The standard error of `rate`. */
  readonly error: number;
}

/** The average of something over a simulation's finished games. It is 0 if none finished. */
export interface Average {
  /** The mean. */
  readonly mean: number;
  /** The standard error of `mean`; 0 with fewer than two games. */
  readonly error: number;
}

/**
 * A count out of a total as a {@link Share}, for a report of your own.
 *
 * @param count - How often it happened.
 * @param total - How often it could have.
 * @example
 * ```ts
 * import { share } from "game-rules-core/kit";
 *
 * share(30, 100).rate; // 0.3
 * ```
 */
export function share(count: number, total: number): Share {
  const rate = count / total;
  return { count, rate, error: Math.sqrt((rate * (1 - rate)) / total) };
}

/** Takes samples one by one, and keeps none of them. */
export interface RunningAverage {
  /** Counts a sample in. */
  add(sample: number): void;
  /** The average so far. */
  read(): Average;
}

/**
 * An {@link Average} by Welford's method, for a report of your own.
 *
 * @example
 * ```ts
 * import { runningAverage } from "game-rules-core/kit";
 *
 * const rounds = runningAverage();
 * rounds.add(12);
 * rounds.read().mean; // 12
 * ```
 */
export function runningAverage(): RunningAverage {
  let count = 0;
  let mean = 0;
  let squares = 0;
  return {
    add(sample: number): void {
      const offset = sample - mean;
      mean += offset / ++count;
      squares += offset * (sample - mean);
    },
    read: (): Average => ({
      mean,
      error: count > 1 ? Math.sqrt(squares / (count - 1) / count) : 0,
    }),
  };
}
