/** Runs the jobs that have the same key one after another. */
export class Lanes {
  readonly #latest = new Map<string, Promise<unknown>>();

  run<T>(key: string, job: () => Promise<T>): Promise<T> {
    const result = (this.#latest.get(key) ?? Promise.resolve()).then(job);
    const done = () => this.#latest.get(key) === ended && this.#latest.delete(key);
    const ended: Promise<unknown> = result.then(done, done);
    this.#latest.set(key, ended);
    return result;
  }
}
