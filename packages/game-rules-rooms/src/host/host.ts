import type { Refusal, Result } from "game-rules-core";
import type { Room } from "../room.js";
import type { Connection } from "../services.js";
import type { Inputs, Submitted } from "./cached-room.js";
import { LiveRooms } from "./live-rooms.js";
import { settingsOf, type HostOptions } from "./options.js";
import { Session, TRY_AGAIN } from "./session.js";

/**
 * Runs rooms. `accept` is all that a server needs; the rest is for one with routes and players of its
 * own. A promise rejects only if the store fails, and then a write may or may not have been stored.
 */
export interface Host {
  /** Serves a client of `game-rules-rooms/client`, until its connection closes. */
  readonly accept: (connection: Connection) => void;
  /** Applies inputs to a room, all or none, and resolves once they are stored. */
  submit(room: string, inputs: Inputs): Promise<Result<Submitted, Refusal>>;
  /** A room as it is stored now, **secrets included**; `undefined` if there is none. */
  read(room: string): Promise<Room | undefined>;
  /** Waits for every bot's move and deadline that is due by now, and gives the room after them. */
  runDue(room: string): Promise<Room | undefined>;
  /**
   * Tells of each change to a room, on any host, until the function that it returns is called. That
   * includes hidden steps, so compare a viewer's revision before you tell them anything.
   */
  subscribe(room: string, listener: (room: Room | undefined) => void): () => void;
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
export function createHost<Transaction = undefined>(options: HostOptions<Transaction>): Host {
  const settings = settingsOf(options as HostOptions<unknown>);
  const rooms = new LiveRooms(settings);
  const sessions = new Set<Session>();
  let closed = false;

  return {
    accept(connection) {
      if (closed || sessions.size >= settings.limits.connections) {
        return connection.close(TRY_AGAIN, "The host takes no more connections.");
      }
      const session: Session = new Session(connection, rooms, settings, () =>
        sessions.delete(session),
      );
      sessions.add(session);
      rooms.showAlive();
    },
    submit: (room, inputs) => rooms.get(room).cached.submit(inputs),
    read: (room) => rooms.get(room).cached.refresh(),
    async runDue(room) {
      const live = rooms.get(room);
      await live.cached.refresh(1);
      await live.runDue();
      return live.cached.room;
    },
    subscribe(room, listener) {
      const { listeners } = rooms.get(room).cached;
      const own = (changed: Room | undefined) => listener(changed);
      listeners.add(own);
      return () => void listeners.delete(own);
    },
    close() {
      closed = true;
      for (const session of sessions) session.drop("The host is stopping.");
      return rooms.stop();
    },
  };
}
