import { Unloadable } from "./fault.js";

/** Where a room stands in the directory. No two rooms can have the same place. */
export interface Place {
  /** What it is found by. */
  readonly key: string;
  /** Orders the rooms under one key, byte by byte. */
  readonly rank: string;
}

/** A room that was found in the directory. */
export interface Found {
  /** Its id. */
  readonly room: string;
  /** Its rank under the key. */
  readonly rank: string;
  /** As last written. */
  readonly summary: string;
}

/** One more record of a room. */
export interface RoomWrite<Transaction> {
  /** The room's id. */
  readonly room: string;
  /** The record's number, from 1. */
  readonly version: number;
  /** JSON, which holds secrets. */
  readonly record: string;
  /** When the room next needs a host though nobody acts; `null` for never. */
  readonly due: number | null;
  /** The record holds the whole room, so the store deletes those before it. */
  readonly replacesEarlier?: boolean | undefined;
  /** JSON for `find` to give, if it has changed. */
  readonly summary?: string | undefined;
  /** All the room's places in the directory, if they have changed. */
  readonly places?: readonly Place[] | undefined;
  /** The app's own work, to commit together with the record or not at all. */
  readonly alongside?: ((transaction: Transaction) => Promise<void>) | undefined;
}

/** Where rooms are kept, as numbered records. Several hosts can share one. */
export interface RoomStore<Transaction = undefined> {
  /**
   * The records that a room has after a version; `undefined` if there is no such room.
   *
   * @param maxLength - The store may stop after the record that takes their total length past this.
   */
  read(room: string, after: number, maxLength?: number): Promise<readonly string[] | undefined>;
  /**
   * Adds a record for good. It gives false, and stores nothing, if the room's version is not the one
   * before, or another room has one of its places.
   */
  append(write: RoomWrite<Transaction>): Promise<boolean>;
  /** Deletes a room, unless it has gone beyond this version. */
  remove(room: string, version: number): Promise<void>;
  /** How many rooms there are or, given a place, how many come after it under its key. */
  count(after?: Place): Promise<number>;
  /** The versions of those of these rooms that exist. */
  versions(rooms: readonly string[]): Promise<ReadonlyMap<string, number>>;
  /** The ids of the rooms that are due by a time. */
  due(by: number): Promise<readonly string[]>;
  /** Notes that a host is alive until a time, and gives the hosts that are alive now. */
  heartbeat(host: string, now: number, until: number): Promise<readonly string[]>;
  /**
   * The latest `until` of any heartbeat, past ones included. Without it, a restart leaves a running
   * clock 30 seconds, and gives no more time back.
   */
  aliveUntil?(): Promise<number | undefined>;
  /** The directory: the rooms under a key, by rank. Without it there is no `list`, `mine` or `quickMatch`. */
  find?(key: string, after: string | undefined, limit: number): Promise<readonly Found[]>;
  /**
   * Keeps a note for all hosts, until a time. Without notes, `disconnect` reaches only its own host, and
   * a host knows only the outages that it has seen itself.
   */
  addNote?(topic: string, text: string, now: number, until: number): Promise<void>;
  /** The texts of a topic's notes that are still kept, in any order. */
  notes?(topic: string, now: number): Promise<readonly string[]>;
  /** The ids of the rooms that have this text in any record. Without it there is no `erase`. */
  search?(text: string): Promise<readonly string[]>;
  /** Tells of new records as soon as it can, until the function that it returns is called. It may miss some. */
  watch(listener: (room: string, version: number) => void): () => void;
}

/**
 * Reads all of a room's records, unless loading them could exhaust the memory. The bound is well above
 * `matchBytes`, since a room holds more than its moves, and may have been stored under a higher limit.
 */
export async function readAtMost(store: Pick<RoomStore, "read">, room: string, matchBytes = 0) {
  const maxLength = Math.max(6 * matchBytes, 24_000_000);
  const records = await store.read(room, 0, maxLength);
  if ((records ?? []).reduce((sum, { length }) => sum + length, 0) <= maxLength) return records;
  throw new Unloadable(
    `It holds over ${maxLength} bytes. A host with a higher limits.matchBytes can load it.`,
  );
}
