import { sql, type Kysely } from "kysely";
import type { SqlDatabase } from "./types.js";

/** Stored databases have these. A later release may add to them, and changes none. */
const TABLES = [
  "create table if not exists rooms (id text primary key, version integer not null, due bigint)",
  "create index if not exists rooms_by_due on rooms (due) where due is not null",
  `create table if not exists room_records (
    room text not null, version integer not null, record text not null, primary key (room, version))`,
  "create table if not exists room_hosts (id text primary key, alive_until bigint not null)",
];

export function createTables<Tables>({ db, dialect }: SqlDatabase<Tables>): Promise<void> {
  return db.transaction().execute(async (transaction: Kysely<Tables>) => {
    // Without the lock, two hosts that start at once both find the tables missing.
    if (dialect === "postgres") {
      await sql`select pg_advisory_xact_lock(hashtext('game-rules-rooms'))`.execute(transaction);
    }
    for (const statement of TABLES) await sql.raw(statement).execute(transaction);
  });
}
