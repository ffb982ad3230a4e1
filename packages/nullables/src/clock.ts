import { reasonOf, stopIfAborted } from "./abort";
import { OutputListener } from "./output-listener";
import type { OutputTracker } from "./output-tracker";
import { LONGEST_DELAY, realTimers, stubbedTimers, type Timers } from "./timers";

// This merges with the real type, and keeps our declarations valid for a consumer who has neither
// the DOM library nor Node's types.
/* eslint-disable @typescript-eslint/no-empty-object-type */
declare global {
  interface AbortSignal {}
}
/* eslint-enable @typescript-eslint/no-empty-object-type */

/** The settings of {@link Clock.createNull}. */
export interface NulledClockOptions {
  /** The time to start at: milliseconds since 1970, a `Date` or an ISO string. By default 0. */
  readonly now?: number | string | Date | undefined;
}

/** How to give up on a wait. */
export interface WaitOptions {
  /** When this aborts, the promise rejects with its reason. */
  readonly signal?: AbortSignal | undefined;
}

/** The work given to {@link Clock.timeout} took too long. */
export class TimeoutError extends Error {
  /** The name of this class. */
  override readonly name = "TimeoutError";
  /** What went wrong. */
  readonly code = "timeout";
}

/**
 * The time, waits and timeouts. Delays are in milliseconds and can be of any length, `Infinity`
 * included; a negative one counts as 0, and `NaN` is a `RangeError`.
 *
 * @example
 * ```ts
 * import { Clock } from "nullables";
 *
 * const clock = Clock.createNull({ now: "2030-01-01T00:00:00Z" });
 * clock.after(60_000, () => console.log(new Date(clock.now()).toISOString()));
 * await clock.advance(60_000); // 2030-01-01T00:01:00.000Z, at once
 * ```
 */
export class Clock {
  readonly #timers: Timers;
  readonly #waits = OutputListener.create<number>();

  /** The platform's time and timers. */
  static create(): Clock {
    return new Clock(realTimers());
  }

  /** A clock that stands still until it is advanced. */
  static createNull({ now = 0 }: NulledClockOptions = {}): Clock {
    const start = new Date(now).getTime();
    if (Number.isNaN(start)) throw new RangeError(`A Clock cannot start at ${String(now)}.`);
    return new Clock(stubbedTimers(start));
  }

  private constructor(timers: Timers) {
    this.#timers = timers;
  }

  /** Whole milliseconds since 1970, like `Date.now()`. */
  now(): number {
    return Math.floor(this.#timers.now());
  }

  /** Calls `callback` once, after `ms`. Returns the function that cancels it. */
  after(ms: number, callback: () => void): () => void {
    if (Number.isNaN(Number(ms))) throw new RangeError(`A Clock cannot wait for ${ms} ms.`);
    let cancel: () => void;
    const start = (left: number) => {
      cancel =
        left > LONGEST_DELAY
          ? this.#timers.start(LONGEST_DELAY, () => start(left - LONGEST_DELAY))
          : this.#timers.start(left, callback);
    };
    start(Math.max(0, ms));
    return () => cancel();
  }

  /** Calls `callback` every `ms`, which is at least 1. Returns the function that stops it. */
  every(ms: number, callback: () => void): () => void {
    if (!(ms >= 1)) throw new RangeError(`A Clock cannot repeat every ${ms} ms.`);
    const tick = () => {
      cancel = this.after(ms, tick);
      callback();
    };
    let cancel = this.after(ms, tick);
    return () => cancel();
  }

  /** Resolves after `ms`. */
  async wait(ms: number, { signal }: WaitOptions = {}): Promise<void> {
    stopIfAborted(signal);
    this.#waits.emit(ms);
    await new Promise<void>((resolve) => {
      const finish = () => {
        cancel();
        signal?.removeEventListener("abort", finish);
        resolve();
      };
      const cancel = this.after(ms, finish);
      signal?.addEventListener("abort", finish);
    });
    stopIfAborted(signal);
  }

  /**
   * Runs `work` and gives its result or failure, unless `ms` pass first. Then, or when `options.signal`
   * aborts, the promise rejects and the signal given to `work` aborts.
   * @throws {@link TimeoutError} when the time is up.
   */
  async timeout<T>(
    ms: number,
    work: (signal: AbortSignal) => T | Promise<T>,
    { signal }: WaitOptions = {},
  ): Promise<T> {
    stopIfAborted(signal);
    const controller = new AbortController();
    let fail: (reason: unknown) => void;
    const giveUp = (reason: Error) => {
      fail(reason);
      controller.abort(reason);
    };
    const cancel = this.after(ms, () => giveUp(new TimeoutError(`Timed out after ${ms} ms.`)));
    const forward = () => signal && giveUp(reasonOf(signal));
    signal?.addEventListener("abort", forward);
    try {
      return await new Promise<T>((resolve, reject) => {
        fail = reject;
        Promise.resolve(work(controller.signal)).then(resolve, reject);
      });
    } finally {
      cancel();
      signal?.removeEventListener("abort", forward);
    }
  }

  /**
   * Moves a nulled clock forward. Timers fire in order, each at its own time, and the promises
   * that one resolves run before the next, so a chain of waits needs only one call. After 1,000
   * waits of under 1 ms in a row, each takes 1 ms, so that polling lets time pass. A real clock
   * rejects.
   */
  async advance(ms: number): Promise<void> {
    if (!Number.isFinite(ms) || ms < 0) throw new RangeError(`A Clock cannot advance by ${ms} ms.`);
    await this.#timers.advance(ms);
  }

  /** Records the length of each `wait`, as it starts. */
  trackWaits(): OutputTracker<number> {
    return this.#waits.track();
  }
}
