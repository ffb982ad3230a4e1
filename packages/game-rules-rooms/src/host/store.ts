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
  /** The app's own work, to commit together with the record or not at all. */
  readonly alongside?: ((transaction: Transaction) => Promise<void>) | undefined;
}

/** Where rooms are kept, as numbered records. Several hosts can share one. */
export interface RoomStore<Transaction = undefined> {
  /** A room's records after a version; `undefined` if there is no such room. */
  read(room: string, after: number): Promise<readonly string[] | undefined>;
  /** Adds a record for good, unless the room's version is not the one before it: then it gives false. */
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
  /** Tells of new records as soon as it can, until the function that it returns is called. It may miss some. */
  watch(listener: (room: string, version: number) => void): () => void;
}
