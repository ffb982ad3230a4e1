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

  countGame(): void {
    this.#games++;
  }

  isOutOfTime(): boolean {
    return this.#timeSpent() >= 1;
  }

  /** The share that is gone, from 0 to 1 or more. */
  spent(): number {
    const { iterations } = this.#limits;
    const time = this.#timeSpent();
    // A nulled clock stands still, and must not keep the bot thinking for ever.
    const games = time === 0 && iterations === Infinity ? DEFAULT_ITERATIONS : iterations;
    return Math.max(time, this.#games / games);
  }

  /** Nor must a clock that is set back. */
  #timeSpent(): number {
    const { time } = this.#limits;
    return time ? Math.abs(time.clock.now() - this.#start) / time.ms : 0;
  }
}
