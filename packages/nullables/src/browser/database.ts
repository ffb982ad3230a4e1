import { Clock, TimeoutError } from "../clock";
import { keysOf, stubbedArea, type NulledWebStorageOptions } from "./storage-area";

/** The platform calls under an IndexedStorage. */
export interface Database {
  get(key: string): Promise<string | null>;
  keys(): Promise<string[]>;
  /** `null` removes the key. */
  write(key: string, value: string | null): Promise<void>;
  listen(handler: (key: string) => void): () => void;
  persist(): Promise<boolean>;
}

const STORE = "items";

/** Opening waits behind a delete in another tab, which can itself be blocked for good. */
const OPEN_MS = 5000;

type Ask = (store: IDBObjectStore) => IDBRequest;

export function realDatabase(name: string): Database {
  // One channel both sends and listens, since a channel does not hear itself.
  let channel: BroadcastChannel | undefined;
  const tabs = () => (channel ??= new BroadcastChannel(`nullables.IndexedStorage.${name}`));

  // While one attempt to open is overdue, later calls fail at once.
  let isOverdue = false;
  async function openInTime(): Promise<IDBDatabase> {
    if (isOverdue) throw new Error("The database is still blocked by another tab.");
    const opening = open(name);
    try {
      return await Clock.create().timeout(OPEN_MS, () => opening);
    } catch (error) {
      isOverdue = error instanceof TimeoutError;
      void opening
        .then((late) => late.close())
        .catch(() => undefined)
        .then(() => (isOverdue = false));
      throw error;
    }
  }

  // Calls take turns, or Chromium may refuse a small write for the size of one that waits behind it.
  let previous: Promise<unknown> = Promise.resolve();
  function inTurn<T>(mode: IDBTransactionMode, ask: Ask): Promise<T> {
    const result = previous.then(async () => transact<T>(await openInTime(), mode, ask));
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
    persist: async () => navigator.storage.persist(),
  };
}

/** The database is opened for each call, since a browser may close a connection that is held. */
async function transact<T>(database: IDBDatabase, mode: IDBTransactionMode, ask: Ask): Promise<T> {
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

async function open(name: string, version?: number): Promise<IDBDatabase> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("The database did not open."));
  });
  if (database.objectStoreNames.contains(STORE)) return database;
  // Other code made the database without the store, which only a new version can add.
  database.close();
  return open(name, database.version + 1);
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
    persist: () => open().then(() => true),
  };
}
