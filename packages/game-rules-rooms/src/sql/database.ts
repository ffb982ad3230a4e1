import { connectPostgres } from "./postgres.js";
import { connectSqlite } from "./sqlite.js";
import type { SqlDatabase } from "./types.js";

/**
 * Opens a `postgres://` URL with `pg`, or a SQLite file with `libsql`; install the one that you use.
 * Commits are on the disk before they return, and a statement gives up after a few seconds. Close it
 * with `db.destroy()`.
 *
 * @example
 * ```ts no-run
 * import { openDatabase } from "game-rules-rooms/sql";
 *
 * const database = await openDatabase(process.env.DATABASE_URL ?? "rooms.sqlite");
 * await database.db.destroy();
 * ```
 */
export async function openDatabase<Tables = unknown>(url: string): Promise<SqlDatabase<Tables>> {
  if (/^postgres(ql)?:\/\//i.test(url)) return connectPostgres(url);
  if (/^[a-z][a-z\d+]+:/i.test(url)) {
    throw new Error("A database's URL must be a file's path, or begin with postgres://");
  }
  return { dialect: "sqlite", db: await connectSqlite(url) };
}
