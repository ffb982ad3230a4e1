/** Where a tap fell, in CSS pixels, and when, in milliseconds. */
export interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  /** Made with Enter or the space bar, which nobody presses twice by accident on one screen. */
  readonly byKey?: boolean;
}

/** How close two taps are, in place and in time, when they are meant as one. */
export interface Hands {
  readonly strayPx: number;
  readonly doubleTapMs: number;
}

const GROWN_HANDS: Hands = { strayPx: 16, doubleTapMs: 350 };
export const SMALL_HANDS: Hands = { strayPx: 40, doubleTapMs: 450 };
export const PAUSE_MS = 700;

/** Tells new taps from repeats. A double tap counts once. */
export class TapGuard {
  readonly #hands: Hands;
  #last?: Tap;
  #countedAt = -Infinity;
  #onNewScreen = false;

  constructor(hands = GROWN_HANDS) {
    this.#hands = hands;
  }

  counts(tap: Tap): boolean {
    const last = this.#last;
    this.#last = tap;
    if (last && Math.hypot(tap.x - last.x, tap.y - last.y) < this.#hands.strayPx) {
      if (!tap.byKey && tap.time - this.#countedAt < this.#hands.doubleTapMs) return false;
      if (this.#onNewScreen && tap.time - last.time < PAUSE_MS) return false;
    }
    this.#countedAt = tap.time;
    this.#onNewScreen = false;
    return true;
  }

  /** Tapping that began on the old screen does nothing on the new, until the finger pauses or moves. */
  screenChanged(): void {
    this.#onNewScreen = true;
  }

  /** The next tap counts, wherever and whenever it falls. */
  reset(): void {
    this.#last = undefined;
  }
}
