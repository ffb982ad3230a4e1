/**
 * Keeps rooms in SQLite or PostgreSQL. It needs `kysely`, and `libsql` or `pg`.
 *
 * @module game-rules-rooms/sql
 */
export { DatabaseError } from "./database-error.js";
export { openDatabase, type DatabaseOptions } from "./database.js";
export type { Migration } from "./migrate.js";
export { sqlStore } from "./sql-store.js";
export type { Notifier, SqlDatabase } from "./types.js";
