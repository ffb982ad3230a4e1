/**
 * Keeps rooms in SQLite or PostgreSQL. It needs `kysely`, and `libsql` or `pg`.
 *
 * @module game-rules-rooms/sql
 */
export { openDatabase } from "./database.js";
export { sqlStore } from "./sql-store.js";
export type { Notifier, SqlDatabase } from "./types.js";
