import { migrate, type Migration } from "./migrate.js";
import { connectPostgres } from "./postgres.js";
import { connectSqlite } from "./sqlite.js";
import type { SqlDatabase } from "./types.js";

/** The settings of {@link openDatabase}. */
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
 * A commit is on the disk before it returns. A new SQLite file can be read only by its owner, and a
 * file that another process has open is refused. Close the database with `db.destroy()`.
 *
 * @param url - A `postgres://` URL, the path of a SQLite file, or `":memory:"`.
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

async function connect<Tables>(given: string): Promise<SqlDatabase<Tables>> {
  // Docker's --env-file and cmd's `set` leave the quotation marks in a variable.
  const url = (given ?? "").trim().replace(/^(["'])(.*)\1$/s, "$2");
  const isPostgres = /^postgres(ql)?:\/\//i.test(url);
  // Anything else that looks like a URL may hold a password, so it is neither opened nor quoted.
  if (!isPostgres && /^\s*$|^[a-z][a-z\d+]+:|:\/\/|\bpassword\s*=/i.test(url)) {
    const problem = url.trim() ? "is not valid" : "is empty";
    throw new Error(
      `The database's URL ${problem}: it must be a file's path, or begin with postgres://`,
    );
  }
  if (isPostgres) return connectPostgres(url, await loadPg());
  return { dialect: "sqlite", db: await connectSqlite(url, await loadLibsql()) };
}

// An app installs only one driver. Bundlers accept that the other is missing if it is imported in a `try`.

async function loadPg() {
  try {
    return (await import("pg")).default;
  } catch (cause) {
    throw new Error("PostgreSQL needs the package pg, which did not load.", { cause });
  }
}

async function loadLibsql() {
  try {
    return (await import(/* webpackIgnore: true */ "libsql")).default;
  } catch (cause) {
    throw new Error("SQLite needs the package libsql, which did not load.", { cause });
  }
}
