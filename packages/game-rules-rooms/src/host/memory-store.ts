import { MemoryDirectory } from "./memory-directory.js";
import type { RoomStore } from "./store.js";

interface Stored {
  /** The latest ones, up to `version`. */
  readonly records: string[];
  readonly version: number;
  readonly due: number | null;
  readonly summary: string;
}

/**
 * A store that forgets every room when the process ends: for tests, and for playing offline. Hosts in
 * one process can share it.
 *
 * @example
 * ```ts
 * import { memoryStore } from "game-rules-rooms/host";
 *
 * console.log(await memoryStore().count()); // 0
 * ```
 */
export function memoryStore(): RoomStore {
  const rooms = new Map<string, Stored>();
  const directory = new MemoryDirectory();
  const hosts = new Map<string, number>();
  let notes: { topic: string; text: string; until: number }[] = [];
  const listeners = new Set<(room: string, version: number) => void>();
  const versionOf = (room: string) => rooms.get(room)?.version ?? 0;

  // An app's work takes time, and as in a database, a write that it could clash with waits for it.
  const working = new Map<string, Promise<unknown>>();
  const clashing = (locks: string[]) => locks.find((lock) => working.has(lock));

  return {
    read(room, after) {
      const stored = rooms.get(room);
      const dropped = stored ? stored.version - stored.records.length : 0;
      return Promise.resolve(stored?.records.slice(Math.max(after - dropped, 0)));
    },
    async append({ room, version, record, due, replacesEarlier, summary, places, alongside }) {
      const locks = [room, ...(places ?? []).map(({ key, rank }) => `${key} ${rank}`)];
      for (let lock; (lock = clashing(locks));) await working.get(lock);
      if (versionOf(room) !== version - 1 || directory.isTaken(places ?? [], room)) return false;
      if (alongside) {
        const work = alongside(undefined);
        const ended = work.catch(() => undefined);
        for (const lock of locks) working.set(lock, ended);
        try {
          await work;
        } finally {
          for (const lock of locks) working.delete(lock);
        }
      }
      const old = rooms.get(room);
      const records = old && !replacesEarlier ? old.records : [];
      records.push(record);
      rooms.set(room, { records, version, due, summary: summary ?? old?.summary ?? "" });
      if (places) directory.put(room, places);
      for (const listener of listeners) listener(room, version);
      return true;
    },
    remove(room, version) {
      if (!working.has(room) && versionOf(room) === version) {
        rooms.delete(room);
        directory.put(room, []);
      }
      return Promise.resolve();
    },
    find: (key, after, limit) =>
      Promise.resolve(
        directory
          .find(key, after, limit)
          .map((found) => ({ ...found, summary: rooms.get(found.room)?.summary ?? "" })),
      ),
    aliveUntil: () => Promise.resolve(hosts.size > 0 ? Math.max(...hosts.values()) : undefined),
    count: (after) => Promise.resolve(after ? directory.countAfter(after) : rooms.size),
    addNote(topic, text, now, until) {
      notes = [...notes.filter((note) => note.until > now), { topic, text, until }];
      return Promise.resolve();
    },
    notes: (topic, now) =>
      Promise.resolve(
        notes.flatMap((note) => (note.topic === topic && note.until > now ? note.text : [])),
      ),
    search: (text) =>
      Promise.resolve(
        [...rooms].flatMap(([id, { records }]) =>
          records.some((one) => one.includes(text)) ? id : [],
        ),
      ),
    versions: (ids) =>
      Promise.resolve(new Map(ids.filter((id) => rooms.has(id)).map((id) => [id, versionOf(id)]))),
    due(by) {
      const ids = [];
      for (const [id, { due }] of rooms) if (due !== null && due <= by) ids.push(id);
      return Promise.resolve(ids);
    },
    heartbeat(host, now, until) {
      hosts.set(host, until);
      for (const [id, end] of hosts) if (end <= now) hosts.delete(id);
      return Promise.resolve([...hosts.keys()]);
    },
    watch(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
