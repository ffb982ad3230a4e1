import { sql, type Kysely, type RawBuilder, type Transaction } from "kysely";
import type { RoomStore } from "../host/store.js";
import { appender } from "./appends.js";
import { Notifications } from "./notifications.js";
import { createTables } from "./tables.js";
import type { SqlDatabase } from "./types.js";

/**
 * The store on SQLite or PostgreSQL. It creates its tables if they are missing: `rooms`, `room_records`
 * and `room_hosts`. A host's `alongside` work gets a Kysely transaction.
 *
 * @example
 * ```ts
 * import { openDatabase, sqlStore } from "game-rules-rooms/sql";
 *
 * const store = await sqlStore(await openDatabase(":memory:"));
 * console.log(await store.count()); // 0
 * ```
 */
export async function sqlStore<Tables>(
  database: SqlDatabase<Tables>,
): Promise<RoomStore<Transaction<Tables>>> {
  const { db, dialect, notifier } = database;
  await createTables(database);
  const notifications = notifier && new Notifications(notifier);
  const rows = async <Row>(query: RawBuilder<Row>) => (await query.execute(db)).rows;
  const changes = async (query: RawBuilder<unknown>, on: Kysely<Tables>) =>
    Boolean((await query.execute(on)).numAffectedRows);
  const append = appender(database);

  return {
    async read(room, after) {
      // The record that the caller has already is the proof that the room is still there.
      const found = await rows(sql<{ record: string }>`
        select case when version = ${after} then '' else record end as record
        from room_records where room = ${room} and version >= ${after} order by version`);
      if (found.length === 0) return undefined;
      return found.slice(after === 0 ? 0 : 1).map(({ record }) => record);
    },
    async append(write) {
      const stored = await append(write);
      if (stored) notifications?.announce(write.room, write.version);
      return stored;
    },
    remove: (room, version) =>
      db.transaction().execute(async (transaction) => {
        if (
          await changes(
            sql`delete from rooms where id = ${room} and version = ${version}`,
            transaction,
          )
        ) {
          await sql`delete from room_records where room = ${room}`.execute(transaction);
        }
      }),
    count: async () =>
      Number((await rows(sql<{ count: unknown }>`select count(*) as count from rooms`))[0].count),
    async versions(ids) {
      const list = JSON.stringify(ids);
      const each =
        dialect === "postgres" ? sql`json_array_elements_text(${list})` : sql`json_each(${list})`;
      const found = await rows(sql<{ id: string; version: number }>`
        select id, version from rooms where id in (select value from ${each})`);
      return new Map(found.map(({ id, version }) => [id, version]));
    },
    async due(by) {
      const found = await rows(sql<{ id: string }>`
        select id from rooms where due <= ${Math.floor(by)} order by due limit 10000`);
      return found.map(({ id }) => id);
    },
    async heartbeat(host, now, until) {
      await rows(sql`insert into room_hosts values (${host}, ${Math.ceil(until)})
        on conflict (id) do update set alive_until = excluded.alive_until`);
      await rows(sql`delete from room_hosts where alive_until <= ${Math.floor(now)}`);
      return (await rows(sql<{ id: string }>`select id from room_hosts`)).map(({ id }) => id);
    },
    watch: (listener) => notifications?.watch(listener) ?? (() => undefined),
  };
}
