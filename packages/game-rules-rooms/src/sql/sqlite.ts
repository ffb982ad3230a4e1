import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import type Database from "libsql";
import { throwDatabaseError } from "./database-error.js";

/** How long to wait for another process's write. The whole server waits, so it is short. */
const BUSY_TIMEOUT_MS = 2000;

export async function connectSqlite<Tables>(path: string): Promise<Kysely<Tables>> {
  const { default: Libsql } = await import("libsql");
  const file = new Libsql(path, { timeout: BUSY_TIMEOUT_MS });
  // With "full", a commit is on the disk before it returns; on macOS, only with fullfsync.
  file.exec("pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on");
  file.exec("pragma foreign_keys = on");

  // Values are always bound, so there are only as many statements as the source has queries.
  const statements = new Map<string, SqliteStatement>();
  const database = {
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(text: string) {
      const statement = statements.get(text) ?? guarded(prepareLocking)(file, text);
      statements.set(text, statement);
      return statement;
    },
    close() {
      // libsql leaves the log behind. This makes the main file whole, and so safe to copy alone.
      file.exec("pragma wal_checkpoint(truncate)");
      file.close();
    },
  };
  return new Kysely({ dialect: new SqliteDialect({ database }) });
}

/**
 * libsql does not reset a prepared write that finds the file locked, and while that one is pending
 * SQLite commits no other. So the lock is always taken first, by `exec`, which leaves nothing behind.
 */
function prepareLocking(file: Database.Database, text: string): SqliteStatement {
  const statement = file.prepare(text) as SqliteStatement;
  const all = (parameters: readonly unknown[]) => statement.all(bindable(parameters));
  if (statement.reader) return { reader: true, all: guarded(all) } as SqliteStatement;
  const lock = () => file.exec("begin immediate");

  function run(parameters: readonly unknown[]) {
    if (text === "begin") {
      lock();
      return { changes: 0, lastInsertRowid: 0 };
    }
    if (file.inTransaction) return statement.run(bindable(parameters));
    lock();
    try {
      const result = statement.run(bindable(parameters));
      file.exec("commit");
      return result;
    } finally {
      if (file.inTransaction) file.exec("rollback");
    }
  }
  return { reader: false, run: guarded(run) } as SqliteStatement;
}

/** A boolean makes libsql abort the process. SQLite's own `true` and `false` are 1 and 0. */
const bindable = (parameters: readonly unknown[]) =>
  parameters.map((value) => (typeof value === "boolean" ? BigInt(value) : value));

function guarded<Args extends unknown[], Value>(call: (...args: Args) => Value) {
  return (...args: Args): Value => {
    try {
      return call(...args);
    } catch (error) {
      throwDatabaseError(error);
    }
  };
}
