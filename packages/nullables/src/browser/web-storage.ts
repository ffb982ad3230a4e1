import { OutputListener } from "../output-listener";
import type { OutputTracker } from "../output-tracker";
import {
  keysOf,
  realArea,
  stubbedArea,
  type Items,
  type NulledWebStorageOptions,
  type StorageArea,
} from "./storage-area";
import { storageErrorFor } from "./web-storage-error";

/** The settings of {@link WebStorage.create}. */
export interface WebStorageOptions {
  /** `"local"`, the default, lasts and is shared by a site's tabs; `"session"` lasts as one tab does. */
  readonly area?: "local" | "session" | undefined;
}

/** A change to what is stored. */
export interface StorageChange {
  /** The key that changed, or `null` when everything was cleared. */
  readonly key: string | null;
  /** Its new value, or `null` when it was removed. */
  readonly value: string | null;
}

/**
 * A browser's local or session storage. Creating one never throws; a read or write that fails
 * throws a {@link WebStorageError}. The nulled one also runs outside browsers.
 *
 * @example
 * ```ts
 * import { WebStorage, WebStorageError } from "nullables/browser";
 *
 * const storage = WebStorage.createNull({ items: { theme: "dark" }, failure: "full" });
 * try {
 *   storage.set("theme", "solarized");
 * } catch (error) {
 *   if (error instanceof WebStorageError) console.log(error.code, storage.get("theme")); // full dark
 * }
 * ```
 */
export class WebStorage {
  readonly #area: StorageArea;
  readonly #writes = OutputListener.create<StorageChange>();
  readonly #simulated = OutputListener.create<StorageChange>();

  /** The page's `localStorage` or `sessionStorage`. */
  static create({ area = "local" }: WebStorageOptions = {}): WebStorage {
    return new WebStorage(realArea(area));
  }

  /** Storage in memory. To test a reload, give the same one to a new instance of your app. */
  static createNull(options: NulledWebStorageOptions = {}): WebStorage {
    return new WebStorage(stubbedArea(options));
  }

  private constructor(area: StorageArea) {
    this.#area = area;
  }

  /** The value stored under `key`, or `null`. */
  get(key: string): string | null {
    return this.#use((items) => items.getItem(key));
  }

  /** Every key, sorted. */
  keys(): string[] {
    return this.#use(keysOf);
  }

  /** Stores `value` under `key`. */
  set(key: string, value: string): void {
    this.#writes.emit(this.#apply({ key, value: String(value) }));
  }

  /** Removes `key`, if it is there. */
  remove(key: string): void {
    this.#writes.emit(this.#apply({ key, value: null }));
  }

  /** Removes every key of the site. */
  clear(): void {
    this.#writes.emit(this.#apply({ key: null, value: null }));
  }

  /** Calls `handler` when another tab or frame changes the storage, until the result is called. */
  onChange(handler: (change: StorageChange) => void): () => void {
    const stops = [
      this.#area.listen((key, value) => handler({ key, value })),
      this.#simulated.subscribe(handler),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Acts as another tab: makes the change, then tells the `onChange` handlers. */
  simulateChange(change: StorageChange): void {
    this.#simulated.emit(this.#apply(change));
  }

  /** Records each `set`, `remove` and `clear` that succeeds. */
  trackWrites(): OutputTracker<StorageChange> {
    return this.#writes.track();
  }

  #apply({ key, value }: StorageChange): StorageChange {
    this.#use((items) => {
      if (key === null) items.clear();
      else if (value === null) items.removeItem(key);
      else items.setItem(key, value);
    });
    return { key, value };
  }

  #use<T>(action: (items: Items) => T): T {
    try {
      return action(this.#area.open());
    } catch (cause) {
      throw storageErrorFor(cause);
    }
  }
}
