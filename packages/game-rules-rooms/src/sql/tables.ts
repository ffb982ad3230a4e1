import { sql } from "kysely";
import { changeTables } from "./migrate.js";
import type { SqlDatabase } from "./types.js";

/**
 * Each step runs if what it `makes` is missing. Stored databases have run these, so a later release
 * adds steps, and changes none.
 */
const stepsFor = (dialect: SqlDatabase["dialect"]) => [
  {
    makes: "room_hosts",
    statements: [
      "create table if not exists rooms (id text primary key, version integer not null, due bigint)",
      "create index if not exists rooms_by_due on rooms (due) where due is not null",
      `create table if not exists room_records (
        room text not null, version integer not null, record text not null, primary key (room, version))`,
      "create table room_hosts (id text primary key, alive_until bigint not null)",
    ],
  },
  {
    makes: "room_places",
    statements: [
      "alter table rooms add column summary text",
      "create index rooms_without_summary on rooms (id) where summary is null",
      `create table room_places (
        key text not null, rank text ${dialect === "postgres" ? 'collate "C"' : ""} not null,
        room text not null references rooms on delete cascade, primary key (key, rank))`,
      "create index room_places_by_room on room_places (room)",
    ],
  },
  {
    makes: "room_notes",
    statements: [
      "create table room_notes (topic text not null, note text not null, kept_until bigint not null)",
    ],
  },
];

/** It looks first, since even `create index if not exists` waits for every write, and holds up the next. */
export function createTables<Tables>(database: SqlDatabase<Tables>): Promise<void> {
  return changeTables(database, async (transaction) => {
    for (const { makes, statements } of stepsFor(database.dialect)) {
      const existing =
        database.dialect === "postgres"
          ? sql`select 1 from pg_tables where schemaname = current_schema() and tablename = ${makes}`
          : sql`select 1 from sqlite_master where name = ${makes}`;
      if ((await existing.execute(transaction)).rows.length > 0) continue;
      for (const statement of statements) await sql.raw(statement).execute(transaction);
    }
  });
}
