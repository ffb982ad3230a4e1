import { sql, type Kysely, type RawBuilder, type Transaction } from "kysely";
import type { RoomStore } from "../host/store.js";
import { appender } from "./appends.js";
import { fillDirectory } from "./fill-directory.js";
import { Notifications } from "./notifications.js";
import { findRooms } from "./places.js";
import { createTables } from "./tables.js";
import type { SqlDatabase } from "./types.js";

/**
 * The store on SQLite or PostgreSQL. It creates or upgrades its tables: `rooms`, `room_records`,
 * `room_places` and `room_hosts`. A host's `alongside` work gets a Kysely transaction.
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
  await fillDirectory(db);
  const notifications = notifier && new Notifications(notifier);
  const rows = async <Row>(query: RawBuilder<Row>) => (await query.execute(db)).rows;
  const changes = async (query: RawBuilder<unknown>, on: Kysely<Tables>) =>
    Boolean((await query.execute(on)).numAffectedRows);
  const append = appender(database);

  return {
    async read(room, after) {
      const found = await rows(sql<{ record: string | null }>`
        select record from rooms left join room_records on room = id and room_records.version > ${after}
        where id = ${room} order by room_records.version`);
      return found.length === 0 ? undefined : found.flatMap(({ record }) => record ?? []);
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
          // An app's own connection to SQLite may have foreign keys off.
          await sql`delete from room_places where room = ${room}`.execute(transaction);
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
      await rows(sql`insert into room_hosts (id, alive_until) values (${host}, ${Math.ceil(until)})
        on conflict (id) do update set alive_until = excluded.alive_until`);
      await rows(sql`delete from room_hosts where alive_until <= ${Math.floor(now)}`);
      return (await rows(sql<{ id: string }>`select id from room_hosts`)).map(({ id }) => id);
    },
    async aliveUntil() {
      const [{ until }] = await rows(
        sql<{ until: unknown }>`select max(alive_until) as until from room_hosts`,
      );
      return until === null ? undefined : Number(until);
    },
    find: (key, after, limit) => findRooms(db, key, after, limit),
    watch: (listener) => notifications?.watch(listener) ?? (() => undefined),
  };
}
