import { randomUUID } from "node:crypto";
import {
  EMPTY_OLD_COLUMNS,
  openMigrated,
  sql,
  type PlayerRow,
} from "@examples/battleship-server/harness";
import { seededRandom } from "battleship-rules";

const GAMES_A_PLAYER = 5;
const BATCH = 500;

/** As many as the shortest game has. Games of the usual length would need gigabytes of disk. */
const RECORDS_A_GAME = 34;

/**
 * Stores finished games directly, since to play so many would take hours. Nothing reads their records,
 * which are there to make the tables as long. A server must have made those tables, and have stopped.
 */
export async function fill(databaseUrl: string, games: number): Promise<void> {
  const random = seededRandom(1);
  const createdAt = (index: number) => new Date(index * 1000).toISOString();
  const players = Array.from({ length: games / GAMES_A_PLAYER }, (_, index): PlayerRow => {
    const identity = { id: randomUUID(), name: `Player ${index}`, token_hash: randomUUID() };
    return { ...identity, bot: null, win: 0, lost: 0, score: 0, created_at: createdAt(index) };
  });
  const rows = Array.from({ length: games }, (_, index) => {
    const first = random.int(0, players.length - 1);
    const winner = players[first];
    const loser = players[(first + random.int(1, players.length - 1)) % players.length];
    Object.assign(winner, { win: winner.win + 1, score: winner.score + 1 });
    Object.assign(loser, { lost: loser.lost + 1, score: loser.score - 1 });
    return {
      ...{
        id: randomUUID(),
        rules: "standard",
        bot: null,
        status: "over" as const,
        turn_seconds: null,
      },
      ...{ player_0: winner.id, player_1: loser.id, winner: winner.id },
      ...EMPTY_OLD_COLUMNS,
      created_at: createdAt(index),
    };
  });

  const { db } = await openMigrated(databaseUrl);
  try {
    for (const batch of batches(players)) await db.insertInto("players").values(batch).execute();
    for (const batch of batches(rows)) {
      await db.insertInto("games").values(batch).execute();
      const ids = sql.join(batch.map(({ id }) => id));
      const last = sql.lit(RECORDS_A_GAME);
      await sql`insert into rooms (id, version, summary)
        select id, ${last}, '' from games where id in (${ids})`.execute(db);
      await sql`insert into room_places (key, rank, room)
        select 'phase:over:battleship', id, id from games where id in (${ids})`.execute(db);
      await sql`insert into room_records (room, version, record)
        with recursive versions (n) as (select 1 union all select n + 1 from versions where n < ${last})
        select id, n, '{"format":1}' from games, versions where id in (${ids})`.execute(db);
    }
  } finally {
    await db.destroy();
  }
}

function* batches<Row>(rows: Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += BATCH) yield rows.slice(start, start + BATCH);
}
