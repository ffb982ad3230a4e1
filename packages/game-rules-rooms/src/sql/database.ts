import { migrate, type Migration } from "./migrate.js";
import { connectPostgres } from "./postgres.js";
import { connectSqlite } from "./sqlite.js";
import type { SqlDatabase } from "./types.js";

/** What {@link openDatabase} does besides. */
export interface DatabaseOptions {
  /**
   * Gives Kysely's migrations for tables of your own. Those that have not run are run in the order of
   * their names, all or none. A database that has run one which is not among them is refused.
   */
  readonly migrations?:
    ((dialect: SqlDatabase["dialect"]) => Record<string, Migration>) | undefined;
}

/**
 * Opens a `postgres://` URL with `pg`, or a SQLite file with `libsql`; install the one that you use.
 * Commits are on the disk before they return, and a statement gives up after a few seconds, as does an
 * idle PostgreSQL transaction. Close it with `db.destroy()`. Open a SQLite file in one process at a time.
 *
 * @example
 * ```ts no-run
 * import { openDatabase } from "game-rules-rooms/sql";
 *
 * const database = await openDatabase(process.env.DATABASE_URL ?? "rooms.sqlite");
 * await database.db.destroy();
 * ```
 */
export async function openDatabase<Tables = unknown>(
  url: string,
  { migrations }: DatabaseOptions = {},
): Promise<SqlDatabase<Tables>> {
  const database = await connect<Tables>(url);
  try {
    if (migrations) await migrate(database, migrations(database.dialect));
  } catch (error) {
    await database.db.destroy();
    throw error;
  }
  return database;
}

async function connect<Tables>(url: string): Promise<SqlDatabase<Tables>> {
  if (/^postgres(ql)?:\/\//i.test(url)) return connectPostgres(url);
  if (/^[a-z][a-z\d+]+:/i.test(url)) {
    throw new Error("A database's URL must be a file's path, or begin with postgres://");
  }
  return { dialect: "sqlite", db: await connectSqlite(url) };
}
