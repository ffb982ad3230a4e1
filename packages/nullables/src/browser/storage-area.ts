import type { WebStorageErrorCode } from "./web-storage-error";

/** The settings of {@link WebStorage.createNull} and {@link IndexedStorage.createNull}. */
export interface NulledWebStorageOptions {
  /** What is stored at the start. */
  readonly items?: Readonly<Record<string, string>> | undefined;
  /** How many UTF-16 code units of keys and values fit. A `WebStorage` has 5 × 2^20 by default. */
  readonly quota?: number | undefined;
  /** `"full"` is a quota of 0, and `"unavailable"` fails every call. */
  readonly failure?: WebStorageErrorCode | undefined;
}

export type Items = Pick<
  Storage,
  "getItem" | "setItem" | "removeItem" | "clear" | "key" | "length"
>;

export const keysOf = (items: Items) =>
  Array.from({ length: items.length }, (_, index) => items.key(index) ?? "").sort();

/** The platform calls under a WebStorage. */
export interface StorageArea {
  /** Looks the storage up, which can itself throw. */
  open(): Items;
  listen(handler: (key: string | null, value: string | null) => void): () => void;
}

export function realArea(area: "local" | "session"): StorageArea {
  const open = () => window[`${area}Storage`];
  return {
    open,
    listen(handler) {
      const listener = ({ storageArea, key, newValue }: StorageEvent) => {
        if (storageArea === open()) handler(key, newValue);
      };
      window.addEventListener("storage", listener);
      return () => window.removeEventListener("storage", listener);
    },
  };
}

export function stubbedArea(options: NulledWebStorageOptions): StorageArea {
  const quota = options.failure === "full" ? 0 : (options.quota ?? 5 * 2 ** 20);
  const stored = new Map(Object.entries(options.items ?? {}));
  const sizeOf = (key: string) => (stored.has(key) ? (key + stored.get(key)).length : 0);
  const items: Items = {
    get length() {
      return stored.size;
    },
    key: (index) => [...stored.keys()][index] ?? null,
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => void stored.delete(key),
    clear: () => stored.clear(),
    setItem(key, value) {
      const growth = key.length + value.length - sizeOf(key);
      const used = [...stored.keys()].reduce((sum, other) => sum + sizeOf(other), 0);
      if (growth > 0 && used + growth > quota) throw new DOMException("", "QuotaExceededError");
      stored.set(key, value);
    },
  };
  return {
    open() {
      if (options.failure === "unavailable") throw new DOMException("", "SecurityError");
      return items;
    },
    listen: () => () => undefined,
  };
}
