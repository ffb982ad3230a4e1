export const DEFAULT_ITERATIONS = 1000;

/** The limits on one move's thinking. Whichever is reached first ends it. */
export interface Limits {
  readonly iterations: number;
  readonly time: { readonly ms: number; readonly clock: { now(): number } } | undefined;
}

/** How much thinking is left for one move. Its time runs from when it is made. */
export class Budget {
  readonly #limits: Limits;
  readonly #start: number;
  #games = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#start = limits.time?.clock.now() ?? 0;
  }

  countGames(count: number): void {
    this.#games += count;
  }

  isOutOfTime(): boolean {
    return this.#timeSpent() >= 1;
  }

  /** The share that is gone, from 0 to 1 or more. */
  spent(): number {
    const { iterations } = this.#limits;
    const time = this.#timeSpent();
    // If the clock stands still, as a nulled one does, the search still has to stop.
    const games = time === 0 && iterations === Infinity ? DEFAULT_ITERATIONS : iterations;
    return Math.max(time, this.#games / games);
  }

  #timeSpent(): number {
    const { time } = this.#limits;
    // If the clock is set back, the search still has to stop.
    return time ? Math.abs(time.clock.now() - this.#start) / time.ms : 0;
  }
}
