/** Where a tap fell, in CSS pixels, and when, in milliseconds. */
export interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

/** How far a small finger strays between taps that are meant for one spot. */
const STRAY_PX = 40;
const DOUBLE_TAP_MS = 450;
export const PAUSE_MS = 700;

/**
 * Tells new taps from repeats. A double tap counts once, and tapping that began on one screen does
 * nothing on the next, until the finger pauses or moves.
 */
export class TapGuard {
  #last?: Tap;
  #countedAt = -Infinity;
  #pauseNeeded = 0;

  counts(tap: Tap): boolean {
    const last = this.#last;
    this.#last = tap;
    const repeats =
      last !== undefined &&
      Math.hypot(tap.x - last.x, tap.y - last.y) < STRAY_PX &&
      (tap.time - this.#countedAt < DOUBLE_TAP_MS || tap.time - last.time < this.#pauseNeeded);
    if (repeats) return false;
    this.#countedAt = tap.time;
    this.#pauseNeeded = 0;
    return true;
  }

  screenChanged(pauseMs = PAUSE_MS): void {
    this.#pauseNeeded = pauseMs;
  }

  /** The next tap counts, wherever and whenever it falls. */
  reset(): void {
    this.#last = undefined;
  }
}
