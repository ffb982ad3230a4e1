import { after } from "./timer.js";

/** A bot that has thought for so long may never finish, so the next one does not wait for it. */
const SLOW_MS = 250;

/** How many slow bots of one level may go on thinking while later ones start. */
const SPARE_WORKERS = 8;

/** Decides when each of one level's bots may think: in order, and a few at a time. */
export class Queue {
  readonly #width: number;
  readonly #waiting = new Set<() => void>();
  readonly #thinking = new Set<object>();
  readonly #slow = new Set<object>();

  constructor(width: number) {
    this.#width = width;
  }

  /** Runs `work` in its turn, or rejects after waiting `patienceMs`. `work` calls `begin` as its bot starts. */
  async run<T>(patienceMs: number, work: (begin: () => void) => Promise<T>): Promise<T> {
    const place = {};
    await this.#turnOf(place, patienceMs);
    let cancel = () => {};
    const markSlow = () => {
      this.#slow.add(place);
      this.#advance();
    };
    try {
      return await work(() => (cancel = after(SLOW_MS, markSlow)));
    } finally {
      cancel();
      this.#thinking.delete(place);
      this.#slow.delete(place);
      this.#advance();
    }
  }

  #turnOf(place: object, patienceMs: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const cancel = after(patienceMs, () => {
        this.#waiting.delete(start);
        reject(new Error(`No worker was free for ${patienceMs} ms.`));
      });
      const start = () => {
        cancel();
        this.#thinking.add(place);
        resolve();
      };
      this.#waiting.add(start);
      this.#advance();
    });
  }

  #advance(): void {
    for (const start of this.#waiting) {
      if (this.#thinking.size >= this.#width + Math.min(this.#slow.size, SPARE_WORKERS)) return;
      this.#waiting.delete(start);
      start();
    }
  }
}
