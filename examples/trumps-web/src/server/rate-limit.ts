import type { Clock } from "nullables/node";

const WINDOW_MS = 60 * 60 * 1000;
const PER_SENDER = 5;
const IN_ALL = 60;

/** Limits suggestions over the last hour. The limit on all senders bounds its memory too. */
export class RateLimit {
  readonly #clock: Clock;
  #recent: { sender: string; expires: number }[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** The seconds until there is room for this sender's suggestion, or 0. */
  wait(sender: string): number {
    const now = this.#clock.now();
    const all = (this.#recent = this.#recent.filter(({ expires }) => expires > now));
    const own = all.filter((entry) => entry.sender === sender);
    const blocking = own.at(-PER_SENDER) ?? all.at(-IN_ALL);
    return blocking ? Math.ceil((blocking.expires - now) / 1000) : 0;
  }

  /** Counts a suggestion, and returns the function that takes it off the count. */
  count(sender: string): () => void {
    const counted = { sender, expires: this.#clock.now() + WINDOW_MS };
    this.#recent.push(counted);
    return () => void (this.#recent = this.#recent.filter((entry) => entry !== counted));
  }
}
