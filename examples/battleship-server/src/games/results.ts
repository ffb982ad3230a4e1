import type { Room } from "game-rules-rooms";
import type { Kysely } from "kysely";
import type { Log } from "nullables";
import { Store } from "../storage/store.js";
import type { Tables } from "../storage/tables.js";
import { rowOf, type GameRoom } from "./game-room.js";

/** What a change to a room means for the list of games and the leaderboard. Both commit together. */
export function recordChange(before: Room | undefined, after: Room, log: Log) {
  const room = after as GameRoom;
  const row = rowOf(room);
  if (before && rowOf(before as GameRoom).status === row.status) return undefined;
  // A game of the first release was listed, and ranked if it is over, before it had a room.
  if (!before && room.options.tagOffsets) return undefined;

  return async (transaction: Kysely<Tables>) => {
    const store = new Store(transaction);
    await (before ? store.updateGame(row) : store.addGame(row));
    const { id: game, status, rules, bot, winner } = row;
    if (!before) log.info("game created", { game, rules, bot });
    if (status === "over") log.info("game over", { game, winner });
  };
}
