import type { RoomStore } from "./store.js";

/**
 * A store that lasts as long as the process. Hosts in one process can share it, as in a test.
 *
 * @example
 * ```ts
 * import { memoryStore } from "game-rules-rooms/host";
 *
 * console.log(await memoryStore().count()); // 0
 * ```
 */
export function memoryStore(): RoomStore {
  const rooms = new Map<string, { records: string[]; due: number | null }>();
  const hosts = new Map<string, number>();
  const listeners = new Set<(room: string, version: number) => void>();
  const writing = new Set<string>();
  const versionOf = (room: string) => rooms.get(room)?.records.length ?? 0;

  return {
    read: (room, after) => Promise.resolve(rooms.get(room)?.records.slice(after)),
    async append({ room, version, record, due, alongside }) {
      if (writing.has(room) || versionOf(room) !== version - 1) return false;
      if (alongside) {
        writing.add(room);
        await alongside(undefined).finally(() => writing.delete(room));
      }
      const records = rooms.get(room)?.records ?? [];
      records.push(record);
      rooms.set(room, { records, due });
      for (const listener of listeners) listener(room, version);
      return true;
    },
    remove(room, version) {
      if (!writing.has(room) && versionOf(room) === version) rooms.delete(room);
      return Promise.resolve();
    },
    count: () => Promise.resolve(rooms.size),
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
