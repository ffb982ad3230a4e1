import { closeSync, existsSync, openSync, realpathSync } from "node:fs";
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import type Libsql from "libsql";
import { throwDatabaseError } from "./database-error.js";

/** How long to wait for another program's lock. The whole server waits, so it is short. */
const BUSY_TIMEOUT_MS = 2000;

/**
 * Other statements are prepared for each use. None is ever evicted: libsql frees a statement only when
 * it is garbage collected, which for one that has been kept a while can take hundreds of megabytes.
 */
const CACHE = { statements: 500, longestText: 1000 };

/** SQLite refuses or ignores these inside a transaction. */
const OUTSIDE_TRANSACTIONS = /^\s*(vacuum|pragma|attach|detach|begin|savepoint)\b/i;

/** The locks that this process holds, by the real path of their database. */
const claims = new Map<string, { lock: Libsql.Database; users: number }>();

export async function connectSqlite<Tables>(
  path: string,
  Driver: typeof Libsql,
): Promise<Kysely<Tables>> {
  const release = path === ":memory:" ? undefined : claim(path, Driver);
  let file: Libsql.Database;
  try {
    file = new Driver(path, { timeout: BUSY_TIMEOUT_MS });
    // With "full", a commit is on the disk before it returns; on macOS, only with fullfsync.
    file.exec("pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on");
    file.exec("pragma foreign_keys = on");
  } catch (error) {
    release?.();
    throw error;
  }

  const statements = new Map<string, SqliteStatement>();
  const database = {
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(text: string) {
      const statement = statements.get(text) ?? guarded(prepare)(file, text);
      const fits = statements.size < CACHE.statements && text.length <= CACHE.longestText;
      // SQLite carries out some pragmas as it prepares them.
      if (fits && !/^\s*pragma/i.test(text)) statements.set(text, statement);
      return statement;
    },
    close() {
      if (!file.open) return;
      try {
        // libsql leaves the log behind. This makes the main file whole, and so safe to copy alone.
        file.exec("pragma wal_checkpoint(truncate)");
      } finally {
        file.close();
        release?.();
      }
    },
  };
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  // Kysely closes only a database that it has used.
  await db.connection().execute(() => Promise.resolve());
  return db;
}

/** Creates a file that only its owner can read. SQLite gives its log the same mode. */
function createPrivately(path: string): void {
  // Closing a file that SQLite has open would release this process's locks on it.
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
}

/**
 * Keeps other processes out, and returns the function that lets them in again. The SQLite 3.45.1 in
 * libsql can lose a commit when one process writes while another checkpoints. The lock is on a second
 * file, so backup tools can still read the first, and the system frees it when the process dies.
 */
function claim(path: string, Driver: typeof Libsql): () => void {
  createPrivately(path);
  const real = realpathSync(path);
  const held = claims.get(real) ?? { lock: lockFile(`${real}-lock`, Driver), users: 0 };
  claims.set(real, held);
  held.users++;
  return () => {
    if (--held.users > 0) return;
    claims.delete(real);
    held.lock.close();
  };
}

function lockFile(path: string, Driver: typeof Libsql): Libsql.Database {
  createPrivately(path);
  const lock = new Driver(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    lock.exec("pragma journal_mode = off; begin immediate");
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    const advice = "Stop that one first, or use PostgreSQL, which several can share.";
    throw new Error(`Another process has this SQLite file open. ${advice}`, { cause: error });
  }
}

/**
 * libsql does not reset a prepared write that finds the file locked, and while that one is pending
 * SQLite commits no other. So the lock is always taken first, by `exec`, which leaves nothing behind.
 */
function prepare(file: Libsql.Database, text: string): SqliteStatement {
  const statement = file.prepare(text) as SqliteStatement;
  const { reader } = statement;
  const standsAlone = OUTSIDE_TRANSACTIONS.test(text);
  const writes = !standsAlone && (!reader || /\breturning\b/i.test(text));
  const backup = /^\s*vacuum\b.*\binto\s+(?:\?|'([^']+)')[\s;]*$/is.exec(text);

  function execute(parameters: readonly unknown[]) {
    if (backup) createPrivately(backup[1] ?? String(parameters[0]));
    if (reader) return statement.all(parameters.map(bindable));
    if (!standsAlone || parameters.length > 0) return statement.run(parameters.map(bindable));
    file.exec(text === "begin" ? "begin immediate" : text);
    return { changes: 0, lastInsertRowid: 0 };
  }

  const run = guarded((parameters: readonly unknown[]) => {
    if (!writes || file.inTransaction) return execute(parameters);
    file.exec("begin immediate");
    try {
      const result = execute(parameters);
      file.exec("commit");
      return result;
    } finally {
      if (file.inTransaction) file.exec("rollback");
    }
  });
  return { reader, all: run, run } as SqliteStatement;
}

/** libsql aborts the process on a boolean, and binds every number as a float, so that 42 becomes "42.0". */
const bindable = (value: unknown) =>
  typeof value === "boolean" || Number.isSafeInteger(value) ? BigInt(value as number) : value;

function guarded<Args extends unknown[], Value>(call: (...args: Args) => Value) {
  return (...args: Args): Value => {
    try {
      return call(...args);
    } catch (error) {
      throwDatabaseError(error);
    }
  };
}
