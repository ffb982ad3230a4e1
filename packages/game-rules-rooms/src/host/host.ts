import { ok, type Game, type Refusal, type Result } from "game-rules-core";
import type { RoomPage } from "../protocol/messages.js";
import { phaseOf, type Room } from "../room/room.js";
import type { Connection } from "../room/services.js";
import { Capacity } from "./capacity.js";
import { TRY_AGAIN, type Channel } from "./channel.js";
import { erasePerson } from "./erase.js";
import { Fault, Unloadable } from "./fault.js";
import { Heartbeat } from "./heartbeat.js";
import { Matchmaker } from "./matchmaker.js";
import { connectedPair } from "./memory-connection.js";
import { tellHosts } from "./news.js";
import type { HostOptions, Identity } from "./options.js";
import { hash } from "./person.js";
import { findRooms, type RoomFilter } from "./queries.js";
import { Reception } from "./reception.js";
import { RoomCache } from "./room-cache.js";
import type { Inputs, Submitted } from "./room-copy.js";
import { startSession } from "./session.js";
import { settingsOf } from "./settings.js";
import { startSweeping } from "./sweeper.js";

/** Plain numbers about one host. A release may add more. */
export interface HostStats {
  /** The connections that are open. */
  readonly connections: number;
  /** The rooms in its memory. */
  readonly cachedRooms: number;
  /** The rooms in its memory whose rules have thrown, or which cannot be loaded. */
  readonly haltedRooms: number;
  /** The people connected to it who wait for a quick match. */
  readonly waiting: number;
  /** The commands that clients have sent since it started. */
  readonly commands: number;
  /** How many of those commands were refused. */
  readonly refusals: number;
  /** The records that it has stored since it started. */
  readonly records: number;
  /** How long storing them has taken in all, in milliseconds. Divide by `records` for the mean. */
  readonly commitMs: number;
  /** How often it has asked a bot for a move since it started. */
  readonly botMoves: number;
  /** How long the bots have taken in all, in milliseconds. Divide by `botMoves` for the mean. */
  readonly botMs: number;
  /** The errors that it has logged since it started. */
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
  /** A page of the stored rooms, the newest first. With a `person`, `seat` and `myTurn` are theirs. */
  rooms(filter?: RoomFilter): Promise<RoomPage>;
  /** Closes a person's connections: on this host now, and on the others within a second. Their clients dial again. */
  disconnect(person: string): Promise<void>;
  /**
   * Removes a person's id, name, profile and chat from every room, after making them leave it. It searches
   * all stored records, so it is slow. It leaves `meta` alone. If it rejects, calling it again is safe.
   */
  erase(person: string): Promise<void>;
  /** Gives a room's match up, with no winner. If it is over already, nothing changes. */
  end(room: string): Promise<Result<undefined, Refusal>>;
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
 * @param options - The games, the store, and the clock, chance and ids of the world outside.
 * @throws If there is no `store`, or a queue could never start a match.
 * @example
 * ```ts no-run
 * import { createHost } from "game-rules-rooms/host";
 * import { openDatabase, sqlStore } from "game-rules-rooms/sql";
 * import { goose } from "goose-rules/rulebook";
 * import { Clock, Ids, Random } from "nullables";
 * import { WebSocketServer } from "nullables/ws";
 *
 * const host = createHost({
 *   rulebooks: [goose],
 *   store: await sqlStore(await openDatabase("rooms.sqlite")),
 *   clock: Clock.create(),
 *   random: Random.create(),
 *   ids: Ids.create(),
 * });
 * const server = WebSocketServer.create();
 * server.onConnection(host.accept);
 * await server.listen({ port: 8080 });
 * ```
 */
export function createHost<Transaction = undefined, Meta = unknown, G extends Game = Game>(
  options: HostOptions<Transaction, Meta, G>,
): Host<Meta, G>;
export function createHost(options: HostOptions<unknown>): Host {
  const settings = settingsOf(options);
  const heartbeat = new Heartbeat(settings);
  const rooms = new RoomCache(settings, heartbeat);
  const capacity = new Capacity(settings);
  const reception = new Reception(rooms, heartbeat, capacity, settings);
  const matchmaker = new Matchmaker(rooms, reception, capacity, settings);
  const channels = new Set<Channel>();
  const stopSweeping = startSweeping(rooms, heartbeat, settings, disconnectHere);

  function serve(connection: Connection, identity?: Identity): void {
    const isFull = channels.size >= settings.limits.connections;
    if (isFull) settings.reportLimit("connections");
    if (isFull || settings.clock.stopped) {
      return connection.close(TRY_AGAIN, "The host takes no more connections.");
    }
    startSession(connection, identity, { settings, rooms, reception, matchmaker, channels });
  }

  function disconnectHere(hashed: string): void {
    for (const channel of channels) {
      if (channel.person && hash(channel.person) === hashed)
        channel.drop("The app has disconnected you.");
    }
  }

  function disconnect(person: string): Promise<void> {
    // The store gets only a hash, since the person may be about to be erased from it.
    disconnectHere(hash(person));
    return tellHosts({ disconnect: hash(person) }, settings);
  }

  async function end(room: string): Promise<Result<undefined, Refusal>> {
    const { copy } = rooms.get(room);
    const ended = await copy.submit([{ type: "end" }]).catch(async (error: unknown) => {
      if (!(error instanceof Unloadable)) throw error;
      return ok(await copy.endUnloaded());
    });
    return ended.ok ? ok(undefined) : ended;
  }

  function stats(): HostStats {
    let [haltedRooms, waiting] = [0, 0];
    for (const { copy, audience } of rooms.all()) {
      const { room, unloadable } = copy;
      if (unloadable || (room?.halted === "failed" && phaseOf(room) === "playing")) haltedRooms++;
      const { people } = room?.gathering ? audience.presence() : { people: [] as string[] };
      waiting +=
        room?.members.filter(({ person }) => person && people.includes(person)).length ?? 0;
    }
    return {
      connections: channels.size,
      cachedRooms: rooms.size,
      haltedRooms,
      waiting,
      ...settings.counts,
    };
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
    stats,
    rooms: (filter = {}) => findRooms(filter, settings),
    disconnect,
    erase: (person) => disconnect(person).then(() => erasePerson(person, rooms, settings)),
    end: (room) => end(room).catch(rethrowCause),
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
