import { setMaxListeners } from "node:events";
import type { BattleshipGame } from "battleship-rules";
import { createHost, type BotRequest, type Host } from "game-rules-rooms/host";
import { sqlStore, type SqlDatabase } from "game-rules-rooms/sql";
import type { Kysely, Transaction } from "kysely";
import { rulebooks, type GameMeta } from "./games/game-room.js";
import { Players } from "./games/players.js";
import { recordEvents } from "./games/results.js";
import type { Tables } from "./storage/tables.js";
import type { World } from "./world.js";

type Outside = Pick<World, "clock" | "random" | "ids" | "log">;

/** All that the routes know of the world. */
export interface Services extends Outside {
  readonly host: Host<GameMeta, BattleshipGame>;
  readonly db: Kysely<Tables>;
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
  const host = createHost<Transaction<Tables>, GameMeta, BattleshipGame>({
    ...outside,
    rulebooks,
    runBot,
    store: await sqlStore(database),
    alongside: (_, __, events) => recordEvents(events, log),
    botPaceMs: 0,
    // A bot that waits long for a worker must still play at its level, since the game is ranked.
    limits: { idleMs: Infinity, botMs: Infinity },
  });
  const { db } = database;
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  return { ...outside, host, db, players: new Players(db, outside), stopping };
}
