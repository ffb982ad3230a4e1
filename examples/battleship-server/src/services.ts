import { setMaxListeners } from "node:events";
import { createHost, type BotRequest, type Host } from "game-rules-rooms/host";
import { sqlStore, type SqlDatabase } from "game-rules-rooms/sql";
import type { Transaction } from "kysely";
import { rulebooks } from "./games/game-room.js";
import { Players } from "./games/players.js";
import { recordChange } from "./games/results.js";
import { guard, Store } from "./storage/store.js";
import type { Tables } from "./storage/tables.js";
import type { World } from "./world.js";

type Outside = Pick<World, "clock" | "random" | "ids" | "log">;

/** All that the routes know of the world. */
export interface Services extends Outside {
  readonly host: Host;
  readonly store: Store;
  readonly players: Players;
  /** Ends the event streams, which would otherwise keep the server from stopping. */
  readonly stopping: AbortController;
}

/** Starts a host, which takes up the stored games' clocks and bots. */
export async function startServices(
  database: SqlDatabase<Tables>,
  { clock, random, ids, log }: Outside,
  runBot?: (request: BotRequest) => unknown,
): Promise<Services> {
  const outside = { clock, random, ids, log };
  const rooms = await sqlStore(database);
  const host = createHost<Transaction<Tables>>({
    ...outside,
    rulebooks,
    runBot,
    store: {
      ...rooms,
      read: (room, after) => guard(rooms.read(room, after)),
      append: (write) => guard(rooms.append(write)),
    },
    alongside: (before, after) => recordChange(before, after, log),
    botPaceMs: 0,
    // A bot that waits long for a worker must still play at its level, since the game is ranked.
    limits: { idleMs: Infinity, botMs: Infinity },
  });
  const store = new Store(database.db);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  return { ...outside, host, store, players: new Players(store, outside), stopping };
}
