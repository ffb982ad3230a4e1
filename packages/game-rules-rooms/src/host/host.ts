import type { Game, Refusal, Result } from "game-rules-core";
import type { Room } from "../room/room.js";
import type { Connection } from "../room/services.js";
import { TRY_AGAIN, type Channel } from "./channel.js";
import { Fault } from "./fault.js";
import { Heartbeat } from "./heartbeat.js";
import { connectedPair } from "./memory-connection.js";
import type { HostOptions, Identity } from "./options.js";
import { Reception } from "./reception.js";
import { RoomCache } from "./room-cache.js";
import type { Inputs, Submitted } from "./room-copy.js";
import { startSession } from "./session.js";
import { settingsOf } from "./settings.js";
import { startSweeping } from "./sweeper.js";

/** Plain numbers about one host. A release may add more. */
export interface HostStats {
  /** Open now. */
  readonly connections: number;
  /** In its memory now. */
  readonly cachedRooms: number;
  /** That clients have sent since it started. */
  readonly commands: number;
  /** Of those commands. */
  readonly refusals: number;
  /** That it has stored since it started. */
  readonly records: number;
  /** That it has logged since it started. */
  readonly errors: number;
}

/**
 * Runs rooms. `accept` or `acceptAs` is all that a server needs; `submit` and what follows it are for
 * one with routes of its own. A promise rejects with what a rule or hook threw, and then nothing was
 * stored; or with the store's error, and then a write may or may not have been.
 */
export interface Host<Meta = unknown, G extends Game = Game> {
  /** Serves a client of `game-rules-rooms/client`, until its connection closes. */
  readonly accept: (connection: Connection) => void;
  /** The same for a person whom the app has signed in. Their seats are theirs on any device, with no token. */
  readonly acceptAs: (identity: Identity, connection: Connection) => void;
  /** A connection in memory: give it to `createClient`, and a page plays with no server. */
  readonly connect: () => Promise<Connection>;
  /** For a health route, or a metrics library. */
  stats(): HostStats;
  /**
   * Applies inputs to a room, all or none, and resolves once they are stored.
   *
   * @param options - With `dueFirst`, it waits for whatever is due, so they never overtake a bot or a deadline.
   */
  submit(
    room: string,
    inputs: Inputs<Meta, G>,
    options?: { readonly dueFirst?: boolean | undefined },
  ): Promise<Result<Submitted<Meta, G>, Refusal>>;
  /** A room as it is stored now, **secrets included**; `undefined` if there is none. */
  read(room: string): Promise<Room<Meta, G> | undefined>;
  /** Waits for every bot's move and deadline that is due by now, and gives the room after them. */
  runDue(room: string): Promise<Room<Meta, G> | undefined>;
  /**
   * Tells of each change to a room, on any host, until the function that it returns is called. That
   * includes hidden steps, so compare a viewer's revision before you tell them anything.
   */
  subscribe(room: string, listener: (room: Room<Meta, G> | undefined) => void): () => void;
  /** Drops its clients, who will try again, and stops its timers. It leaves the store open. */
  close(): Promise<void>;
}

/**
 * Starts a host. It takes up the deadlines and bots of whatever rooms its store holds.
 *
 * @example
 * ```ts
 * import { createHost } from "game-rules-rooms/host";
 * import { goose } from "goose-rules/rulebook";
 * import { Clock, Ids, Random } from "nullables";
 * import { WebSocketServer } from "nullables/ws";
 *
 * const host = createHost({ rulebooks: [goose], clock: Clock.create(), random: Random.create(), ids: Ids.create() });
 * WebSocketServer.createNull().onConnection(host.accept);
 * await host.close();
 * ```
 */
export function createHost<Transaction = undefined, Meta = unknown, G extends Game = Game>(
  options: HostOptions<Transaction, Meta, G>,
): Host<Meta, G>;
export function createHost(options: HostOptions<unknown>): Host {
  const settings = settingsOf(options);
  const heartbeat = new Heartbeat(settings);
  const rooms = new RoomCache(settings, heartbeat);
  const reception = new Reception(rooms, heartbeat, settings);
  const channels = new Set<Channel>();
  const stopSweeping = startSweeping(rooms, heartbeat, settings);

  function serve(connection: Connection, identity?: Identity): void {
    if (settings.clock.stopped || channels.size >= settings.limits.connections) {
      return connection.close(TRY_AGAIN, "The host takes no more connections.");
    }
    startSession(connection, identity, { settings, rooms, reception, channels });
  }

  return {
    accept: (connection) => serve(connection),
    // A missing identity is refused like a faulty one, and not taken for an anonymous person's.
    acceptAs: (identity, connection) => serve(connection, { ...identity }),
    connect() {
      const [near, far] = connectedPair();
      serve(far);
      return Promise.resolve(near);
    },
    stats: () => ({ connections: channels.size, cachedRooms: rooms.size, ...settings.counts }),
    submit(room, inputs, { dueFirst } = {}) {
      const { copy, timer } = rooms.get(room);
      return (dueFirst ? timer.submitAfterDue(inputs) : copy.submit(inputs)).catch(rethrowCause);
    },
    read: (room) => rooms.get(room).copy.refresh().catch(rethrowCause),
    async runDue(room) {
      const { copy, timer } = rooms.get(room);
      await copy.refresh(1).catch(rethrowCause);
      await timer.runDue().catch(rethrowCause);
      return copy.room;
    },
    subscribe(room, listener) {
      const { listeners } = rooms.get(room).copy;
      const own = (changed: Room | undefined) => listener(changed);
      listeners.add(own);
      return () => void listeners.delete(own);
    },
    close() {
      settings.clock.stop();
      for (const channel of channels) channel.drop("The host is stopping.");
      stopSweeping();
      return rooms.settle();
    },
  };
}

function rethrowCause(error: unknown): never {
  throw error instanceof Fault && error.cause instanceof Error ? error.cause : error;
}
