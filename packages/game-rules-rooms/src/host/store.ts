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
  /** The record holds the whole room, so a store may delete those before it. */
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
  /** The records that a room has after a version; `undefined` if there is no such room. */
  read(room: string, after: number): Promise<readonly string[] | undefined>;
  /**
   * Adds a record for good. It gives false, and stores nothing, if the room's version is not the one
   * before, or another room has one of its places.
   */
  append(write: RoomWrite<Transaction>): Promise<boolean>;
  /** Deletes a room, unless it has gone beyond this version. */
  remove(room: string, version: number): Promise<void>;
  /** How many rooms there are. */
  count(): Promise<number>;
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
  /** Tells of new records as soon as it can, until the function that it returns is called. It may miss some. */
  watch(listener: (room: string, version: number) => void): () => void;
}
