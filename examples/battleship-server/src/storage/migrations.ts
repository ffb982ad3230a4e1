import { openDatabase } from "game-rules-rooms/sql";
import { sql, type ColumnDefinitionBuilder, type Migration } from "kysely";
import type { Tables } from "./tables.js";

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const player = (column: ColumnDefinitionBuilder) => column.references("players.id");

/** Stored databases have run these. Never change one: add another. */
export const migrationsFor = (dialect: string): Record<string, Migration> => ({
  "001-players-and-games": {
    async up({ schema }) {
      await schema
        .createTable("players")
        .addColumn("id", "text", (column) => column.primaryKey().notNull())
        .addColumn("name", "text", required)
        .addColumn("token_hash", "text", (column) => column.unique())
        .addColumn("bot", "text")
        .addColumn("win", "integer", required)
        .addColumn("lost", "integer", required)
        .addColumn("score", "integer", required)
        .addColumn("created_at", "text", required)
        .execute();
      await schema
        .createTable("games")
        .addColumn("id", "text", (column) => column.primaryKey().notNull())
        .addColumn("rules", "text", required)
        .addColumn("bot", "text")
        .addColumn("status", "text", required)
        .addColumn("player_0", "text", (column) => player(column).notNull())
        .addColumn("player_1", "text", player)
        .addColumn("winner", "text", player)
        .addColumn("version", "integer", required)
        .addColumn("seen_by_0", "integer", required)
        .addColumn("seen_by_1", "integer", required)
        .addColumn("seen_by_spectator", "integer", required)
        .addColumn("created_at", "text", required)
        .addColumn("saved_match", "text", required)
        .execute();

      const index = (name: string, table: string, columns: string[]) =>
        schema.createIndex(name).on(table).columns(columns).execute();
      await index("players_by_age", "players", ["created_at", "id"]);
      await index("players_by_rank", "players", ["score", "win", "id"]);
      await index("games_by_age", "games", ["created_at", "id"]);
      await index("games_by_status", "games", ["status", "created_at", "id"]);
    },
  },

  "002-quicker-compression": {
    async up(db) {
      if (dialect !== "postgres") return;
      await sql`do $$ begin
        alter table games alter saved_match set compression lz4;
      exception when feature_not_supported then null;
      end $$`.execute(db);
    },
  },

  "003-matches-in-rooms": {
    async up({ schema }) {
      // An older server that still runs must fail, and not acknowledge moves that no room will have.
      await schema.alterTable("games").renameColumn("saved_match", "old_match").execute();
      await schema.alterTable("games").addColumn("turn_seconds", "integer").execute();
    },
  },
});

/** Opens a `postgres://` URL or a SQLite file, and brings its tables up to date. */
export const openMigrated = (url: string) =>
  openDatabase<Tables>(url, { migrations: migrationsFor });
