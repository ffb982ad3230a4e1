import type { BattleshipGame } from "battleship-rules";
import type { RoomEvent } from "game-rules-rooms";
import { sql, type Kysely } from "kysely";
import type { Log } from "nullables";
import { EMPTY_OLD_COLUMNS, type Tables } from "../storage/tables.js";
import { gameIn, rowOf, type GameMeta } from "./game-room.js";

const WIN = { win: sql<number>`win + 1`, score: sql<number>`score + 1` };
const LOSS = { lost: sql<number>`lost + 1`, score: sql<number>`score - 1` };

/** What a step's events mean for the list of games and the leaderboard. Both commit together. */
export function recordEvents(events: readonly RoomEvent<GameMeta, BattleshipGame>[], log: Log) {
  const event = events.find(({ type }) => type !== "turn");
  if (!event) return undefined;
  const [room, isNew] = [gameIn(event.room), event.type === "opened"];
  // A game from schema 001 was listed, and ranked if it is over, before it had a room.
  if (isNew && room.meta.tagOffsets) return undefined;

  const row = rowOf(room);
  return async (db: Kysely<Tables>) => {
    const { id, status, rules, bot, player_0, player_1, winner } = row;
    const insert = db.insertInto("games").values({ ...row, ...EMPTY_OLD_COLUMNS });
    const update = db.updateTable("games").set({ status, player_1, winner }).where("id", "=", id);
    await (isNew ? insert : update).execute();
    // In the order of their ids, so that two games that end at once cannot deadlock.
    for (const player of winner && player_1 ? [player_0, player_1].sort() : []) {
      const ranked = db.updateTable("players").set(player === winner ? WIN : LOSS);
      await ranked.where("id", "=", player).execute();
    }
    if (isNew) log.info("game created", { game: id, rules, bot });
    if (status === "over") log.info("game over", { game: id, winner });
  };
}
