/**
 * Keeps rooms in SQLite or PostgreSQL. It needs `kysely`, and `libsql` or `pg`.
 *
 * @module game-rules-rooms/sql
 */
export { DatabaseError } from "./database-error.js";
export { openDatabase } from "./database.js";
export type { Migration } from "./migrate.js";
export { sqlStore } from "./sql-store.js";
export type { SqlDatabase } from "./types.js";
