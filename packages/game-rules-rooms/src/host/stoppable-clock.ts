import type { Clock } from "../room/services.js";

/** A host's clock, which cancels all its timers when the host closes. */
export class StoppableClock implements Clock {
  stopped = false;
  readonly #clock: Clock;
  /** Each cancels one. */
  readonly #timers = new Set<() => void>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  now(): number {
    return this.#clock.now();
  }

  after(ms: number, callback: () => void): () => void {
    if (this.stopped) return () => {};
    const cancelTimer = this.#clock.after(ms, () => {
      this.#timers.delete(cancel);
      callback();
    });
    const cancel = () => {
      this.#timers.delete(cancel);
      cancelTimer();
    };
    this.#timers.add(cancel);
    return cancel;
  }

  /** What some work gives. It rejects if the work throws, or takes too long. */
  async within<T>(ms: number, work: () => T): Promise<Awaited<T>> {
    const answer = work();
    let cancel = () => {};
    const tooSlow = new Promise<never>((_, reject) => {
      cancel = this.after(ms, () => reject(new Error(`It took over ${ms} ms.`)));
    });
    return await Promise.race([answer, tooSlow]).finally(cancel);
  }

  stop(): void {
    this.stopped = true;
    for (const cancel of this.#timers) cancel();
  }
}
