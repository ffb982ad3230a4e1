import { sql, type Kysely, type RawBuilder, type Transaction } from "kysely";
import type { RoomStore } from "../host/store.js";
import { appender } from "./appends.js";
import { fillDirectory } from "./fill-directory.js";
import { Notifications } from "./notifications.js";
import { findRooms } from "./places.js";
import { roomsWhere } from "./scan.js";
import { createTables } from "./tables.js";
import type { SqlDatabase } from "./types.js";

/**
 * The store on SQLite or PostgreSQL. It creates or upgrades its tables: `rooms`, `room_records`,
 * `room_places`, `room_hosts` and `room_notes`. A host's `alongside` work gets a Kysely transaction.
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

  const store: RoomStore<Transaction<Tables>> = {
    async read(room, after, maxLength = Infinity) {
      const all = sql`from rooms left join room_records on room = id and room_records.version > ${after}
        where id = ${room}`;
      const found = await rows<{ record: string | null }>(
        maxLength === Infinity
          ? sql`select record ${all} order by room_records.version`
          : sql`select record from (
              select record, room_records.version as number,
                sum(length(record)) over (order by room_records.version) - length(record) as earlier ${all}
            ) as records where coalesce(earlier, 0) <= ${Math.floor(maxLength)} order by number`,
      );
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
    async count(after) {
      const table = after
        ? sql`room_places where key = ${after.key} and rank > ${after.rank}`
        : sql`rooms`;
      return Number(
        (await rows(sql<{ count: unknown }>`select count(*) as count from ${table}`))[0].count,
      );
    },
    async addNote(topic, text, now, until) {
      await rows(sql`delete from room_notes where kept_until <= ${Math.floor(now)}`);
      await rows(sql`insert into room_notes values (${topic}, ${text}, ${Math.ceil(until)})`);
    },
    async notes(topic, now) {
      const found = await rows(sql<{ note: string }>`
        select note from room_notes where topic = ${topic} and kept_until > ${Math.floor(now)}`);
      return found.map(({ note }) => note);
    },
    search(text) {
      const position = sql.raw(dialect === "postgres" ? "strpos" : "instr");
      return roomsWhere(
        db,
        sql`exists (select 1 from room_records where room = id and ${position}(record, ${text}) > 0)`,
      );
    },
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
  await fillDirectory(db, store);
  return store;
}
