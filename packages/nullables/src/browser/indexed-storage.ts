import { OutputListener } from "../output-listener";
import type { OutputTracker } from "../output-tracker";
import { realDatabase, stubbedDatabase, type Database } from "./database";
import type { NulledWebStorageOptions } from "./storage-area";
import type { StorageChange } from "./web-storage";
import { storageErrorFor } from "./web-storage-error";

/** The settings of {@link IndexedStorage.create}. */
export interface IndexedStorageOptions {
  /** The name of an IndexedDB database that nothing else uses. By default `"nullables"`. */
  readonly name?: string | undefined;
}

/**
 * Text by key in a browser's IndexedDB, for what is too large for a {@link WebStorage}. It lasts, and
 * a site's tabs share it. A call that fails rejects with a {@link WebStorageError}, and changes nothing.
 *
 * @example
 * ```ts
 * import { IndexedStorage } from "nullables/browser";
 *
 * const storage = IndexedStorage.createNull();
 * await storage.set("photo", "x".repeat(10_000_000));
 * console.log(await storage.keys()); // [ 'photo' ]
 * ```
 */
export class IndexedStorage {
  readonly #database: Database;
  readonly #writes = OutputListener.create<StorageChange>();
  readonly #persists = OutputListener.create<boolean>();
  readonly #simulated = OutputListener.create<string>();

  /** The site's database of that name, which is made when it is first used. */
  static create({ name = "nullables" }: IndexedStorageOptions = {}): IndexedStorage {
    return new IndexedStorage(realDatabase(name));
  }

  /** Storage in memory, with no quota unless it is given one. */
  static createNull(options: NulledWebStorageOptions = {}): IndexedStorage {
    return new IndexedStorage(stubbedDatabase(options));
  }

  private constructor(database: Database) {
    this.#database = database;
  }

  /** The value stored under `key`, or `null`. */
  get(key: string): Promise<string | null> {
    return this.#database.get(key).catch(fail);
  }

  /** Every key, sorted. */
  keys(): Promise<string[]> {
    return this.#database.keys().catch(fail);
  }

  /** Stores `value` under `key`. It resolves once the browser has kept it. */
  async set(key: string, value: string): Promise<void> {
    await this.#database.write(key, value).catch(fail);
    this.#writes.emit({ key, value });
  }

  /** Removes `key`, if it is there. */
  async remove(key: string): Promise<void> {
    await this.#database.write(key, null).catch(fail);
    this.#writes.emit({ key, value: null });
  }

  /**
   * Asks the browser not to delete the site's data when the device is short of room, and gives whether
   * it agreed. Firefox asks the user, and the promise waits for their answer. It never rejects.
   */
  async persist(): Promise<boolean> {
    const agreed = await this.#database.persist().catch(() => false);
    this.#persists.emit(agreed);
    return agreed;
  }

  /** Calls `handler` with each key that another tab sets or removes, until the result is called. */
  onChange(handler: (key: string) => void): () => void {
    const stops = [this.#database.listen(handler), this.#simulated.subscribe(handler)];
    return () => stops.forEach((stop) => stop());
  }

  /** Acts as another tab: sets the key, or with `null` removes it, then tells the `onChange` handlers. */
  async simulateChange({ key, value }: StorageChange & { readonly key: string }): Promise<void> {
    await this.#database.write(key, value).catch(fail);
    this.#simulated.emit(key);
  }

  /** Records each `set` and `remove` that succeeds. */
  trackWrites(): OutputTracker<StorageChange> {
    return this.#writes.track();
  }

  /** Records the answer to each `persist`. */
  trackPersists(): OutputTracker<boolean> {
    return this.#persists.track();
  }
}

function fail(cause: unknown): never {
  throw storageErrorFor(cause);
}
