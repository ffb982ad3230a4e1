import { sql, type Kysely, type Transaction } from "kysely";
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

/** A transaction for changing tables. Hosts that start at once take turns. */
export function changeTables<Tables>(
  { db, dialect }: SqlDatabase<Tables>,
  change: (transaction: Transaction<Tables>) => Promise<void>,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    if (dialect === "postgres") {
      await sql`select pg_advisory_xact_lock(${LOCK})`.execute(transaction);
    }
    await change(transaction);
  });
}

/**
 * Keeps Kysely's table of migrations, without its migrator. That rolls nothing back on SQLite, takes a
 * lock for the session, which PgBouncer can strand, and has no import that suits both 0.28 and 0.29.
 */
export function migrate<Tables>(
  database: SqlDatabase<Tables>,
  migrations: Record<string, Migration>,
): Promise<void> {
  return changeTables(database, async (transaction) => {
    await sql`create table if not exists kysely_migration (
      name varchar(255) not null primary key, "timestamp" varchar(255) not null)`.execute(
      transaction,
    );
    const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(
      transaction,
    );
    for (const name of pending(
      Object.keys(migrations),
      rows.map(({ name }) => name),
    )) {
      await migrations[name].up(transaction as unknown as AnyDatabase);
      await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(
        transaction,
      );
    }
  });
}

function pending(known: string[], done: string[]): string[] {
  const unknown = done.toSorted().find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new Error(
      `A newer release has upgraded it (to ${unknown}). Run that release, or a later one.`,
    );
  }
  const names = known.toSorted();
  const skipped = names.slice(0, done.length).find((name) => !done.includes(name));
  if (skipped !== undefined) {
    throw new Error(
      `The migration ${skipped} is new, so its name must sort after those that have run.`,
    );
  }
  return names.slice(done.length);
}
