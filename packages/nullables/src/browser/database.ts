import { keysOf, stubbedArea, type NulledWebStorageOptions } from "./storage-area";

/** The platform calls under an IndexedStorage. */
export interface Database {
  get(key: string): Promise<string | null>;
  keys(): Promise<string[]>;
  /** `null` removes the key. */
  write(key: string, value: string | null): Promise<void>;
  listen(handler: (key: string) => void): () => void;
}

const STORE = "items";

type Ask = (store: IDBObjectStore) => IDBRequest;

export function realDatabase(name: string): Database {
  // One channel both sends and listens, since a channel does not hear itself.
  let channel: BroadcastChannel | undefined;
  const tabs = () => (channel ??= new BroadcastChannel(`nullables.IndexedStorage.${name}`));

  // Calls take turns, or Chromium may refuse a small write for the size of one that waits behind it.
  let previous: Promise<unknown> = Promise.resolve();
  function inTurn<T>(mode: IDBTransactionMode, ask: Ask): Promise<T> {
    const result = previous.then(() => transact<T>(name, mode, ask));
    previous = result.catch(() => undefined);
    return result;
  }

  return {
    get: async (key) => (await inTurn<string | undefined>("readonly", (s) => s.get(key))) ?? null,
    keys: () => inTurn("readonly", (store) => store.getAllKeys()),
    async write(key, value) {
      await inTurn("readwrite", (s) => (value === null ? s.delete(key) : s.put(value, key)));
      tabs().postMessage(key);
    },
    listen(handler) {
      const listener = ({ data }: MessageEvent<string>) => handler(data);
      tabs().addEventListener("message", listener);
      return () => tabs().removeEventListener("message", listener);
    },
  };
}

/** The database is opened for each call, since a browser may close a connection that is held. */
async function transact<T>(name: string, mode: IDBTransactionMode, ask: Ask): Promise<T> {
  const database = await open(name);
  try {
    const transaction = database.transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    // A request can succeed and its transaction still run out of room.
    return await new Promise<T>((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result as T);
      transaction.onabort = () => reject(transaction.error ?? new Error("Aborted."));
    });
  } finally {
    database.close();
  }
}

function open(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("The database did not open."));
  });
}

export function stubbedDatabase(options: NulledWebStorageOptions): Database {
  const area = stubbedArea({ ...options, quota: options.quota ?? Infinity });
  const open = () => Promise.resolve().then(() => area.open());
  return {
    get: async (key) => (await open()).getItem(key),
    keys: async () => keysOf(await open()),
    async write(key, value) {
      const items = await open();
      if (value === null) items.removeItem(key);
      else items.setItem(key, value);
    },
    listen: () => () => undefined,
  };
}
