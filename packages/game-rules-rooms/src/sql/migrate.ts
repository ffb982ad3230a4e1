import { sql, type Kysely, type RawBuilder, type Transaction } from "kysely";
import type { SqlDatabase } from "./types.js";

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- As in Kysely: a migration sees tables of the past.
type AnyDatabase = Kysely<any>;

/** A change to tables of your own. Kysely's `Migration` fits. */
export interface Migration {
  /** Makes the change. */
  up(db: AnyDatabase): Promise<void>;
  /** Undoes it. Only Kysely's own tools call this. */
  down?(db: AnyDatabase): Promise<void>;
}

/** The lock that Kysely's migrator takes. */
const LOCK = 3853314791062309107n;

/** A transaction for changing tables, with no time limit. Hosts that start at once take turns. */
export function changeTables<Tables>(
  { db, dialect }: SqlDatabase<Tables>,
  change: (transaction: Transaction<Tables>) => Promise<void>,
): Promise<void> {
  if (dialect === "sqlite") return db.transaction().execute(change);
  // At a stricter level, a host that has waited for the lock would not see what the one before did.
  const readCommitted = db.transaction().setIsolationLevel("read committed");
  return readCommitted.execute(async (transaction) => {
    await sql`set local statement_timeout = 0`.execute(transaction);
    // This still frees the lock of a host that has been cut off.
    await sql`set local idle_in_transaction_session_timeout = '5min'`.execute(transaction);
    await sql`select pg_advisory_xact_lock(${LOCK})`.execute(transaction);
    await change(transaction);
  });
}

/**
 * Keeps Kysely's table of migrations, but does not use its migrator, which rolls nothing back on SQLite,
 * takes a lock that PgBouncer can strand, and has no import that suits both 0.28 and 0.29.
 */
export async function migrate<Tables>(
  database: SqlDatabase<Tables>,
  migrations: Record<string, Migration>,
): Promise<void> {
  const isSqlite = database.dialect === "sqlite";
  // A migration rebuilds a SQLite table by dropping it, which with foreign keys on would delete the rows
  // that refer to it. They cannot be turned off inside a transaction, so they are off for all of it.
  if (isSqlite) await sql`pragma foreign_keys = off`.execute(database.db);
  await changeTables(database, async (transaction) => {
    const rowsOf = async <Row>(query: RawBuilder<Row>) => (await query.execute(transaction)).rows;
    const orphans = async () => (isSqlite ? rowsOf(sql<Orphan>`pragma foreign_key_check`) : []);

    await rowsOf(sql`create table if not exists kysely_migration (
      name varchar(255) not null primary key, "timestamp" varchar(255) not null)`);
    const done = await rowsOf(sql<{ name: string }>`select name from kysely_migration`);
    const names = pending(
      Object.keys(migrations),
      done.map(({ name }) => name),
    );
    if (names.length === 0) return;

    const before = await orphans();
    for (const name of names) {
      await migrations[name].up(transaction as unknown as AnyDatabase);
      await rowsOf(sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`);
    }
    refuseNewOrphans(before, await orphans());
  });
  if (isSqlite) await sql`pragma foreign_keys = on`.execute(database.db);
}

/** A row of `table` that refers to a missing row of `parent`. */
interface Orphan {
  readonly table: string;
  readonly parent: string;
}

function refuseNewOrphans(before: Orphan[], after: Orphan[]): void {
  if (after.length <= before.length) return;
  const tables = new Set(after.map(({ table, parent }) => `${table} to ${parent}`));
  throw new Error(
    `The migrations were undone, since they left references to missing rows (${[...tables].join(", ")}). ` +
      "On SQLite a delete in a migration does not cascade, so delete the rows that refer to it too.",
  );
}

function pending(known: string[], done: string[]): string[] {
  const unknown = [...done].sort().find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new Error(
      `A newer release has upgraded it (to ${unknown}). Run that release, or a later one.`,
    );
  }
  const names = [...known].sort();
  const skipped = names.slice(0, done.length).find((name) => !done.includes(name));
  if (skipped !== undefined) {
    throw new Error(
      `The migration ${skipped} is new, so its name must sort after those that have run.`,
    );
  }
  return names.slice(done.length);
}
