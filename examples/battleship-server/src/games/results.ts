import type { Room } from "game-rules-rooms";
import { sql, type Kysely } from "kysely";
import type { Log } from "nullables";
import { EMPTY_OLD_COLUMNS, type Tables } from "../storage/tables.js";
import { rowOf, type GameRoom } from "./game-room.js";

const WIN = { win: sql<number>`win + 1`, score: sql<number>`score + 1` };
const LOSS = { lost: sql<number>`lost + 1`, score: sql<number>`score - 1` };

/** What a change to a room means for the list of games and the leaderboard. Both commit together. */
export function recordChange(before: Room | undefined, after: Room, log: Log) {
  const room = after as GameRoom;
  const row = rowOf(room);
  if (before && rowOf(before as GameRoom).status === row.status) return undefined;
  // A game of the first release was listed, and ranked if it is over, before it had a room.
  if (!before && room.options.tagOffsets) return undefined;

  return async (db: Kysely<Tables>) => {
    const { id, status, rules, bot, player_0, player_1, winner } = row;
    const insert = db.insertInto("games").values({ ...row, ...EMPTY_OLD_COLUMNS });
    const update = db.updateTable("games").set({ status, player_1, winner }).where("id", "=", id);
    await (before ? update : insert).execute();
    // In the order of their ids, so that two games that end at once cannot deadlock.
    for (const player of winner && player_1 ? [player_0, player_1].sort() : []) {
      const ranked = db.updateTable("players").set(player === winner ? WIN : LOSS);
      await ranked.where("id", "=", player).execute();
    }
    if (!before) log.info("game created", { game: id, rules, bot });
    if (status === "over") log.info("game over", { game: id, winner });
  };
}
