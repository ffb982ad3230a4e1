import { OutputTracker } from "./output-tracker";

/**
 * The sending end of an {@link OutputTracker}, for wrappers of your own. It keeps nothing while
 * nobody is tracking, so it can stay in production code.
 *
 * @example
 * ```ts
 * import { OutputListener } from "nullables";
 *
 * const sent = OutputListener.create<string>();
 * const tracker = sent.track();
 * sent.emit("hello");
 * console.log(tracker.data); // ["hello"]
 * ```
 */
export class OutputListener<T> {
  readonly #handlers = new Set<(value: T) => void>();

  /** A listener with nobody tracking it yet. */
  static create<T>(): OutputListener<T> {
    return new OutputListener<T>();
  }

  private constructor() {}

  /** Gives a value to every tracker and subscriber. */
  emit(value: T): void {
    for (const handler of [...this.#handlers]) handler(value);
  }

  /** Calls `handler` with each later value, until the returned function is called. */
  subscribe(handler: (value: T) => void): () => void {
    // The wrapper lets the same handler subscribe twice.
    const subscription = (value: T) => handler(value);
    this.#handlers.add(subscription);
    return () => void this.#handlers.delete(subscription);
  }

  /** Records each later value. */
  track(): OutputTracker<T> {
    return OutputTracker.create((record) => this.subscribe(record));
  }
}
