import { Kysely, PostgresDialect, sql, type PostgresPoolClient, type Transaction } from "kysely";
import type pg from "pg";
import { throwDatabaseError } from "./database-error.js";
import type { SqlDatabase } from "./types.js";

const TIMEOUT_MS = 5000;

/** The server's timers end a statement that waits for a lock, and the locks of a host that was cut off. */
const SERVER_TIMERS = ["statement_timeout", "idle_in_transaction_session_timeout"];

/** After this statement, the driver sets the same savepoint before each query of the transaction. */
const SAVEPOINT = "savepoint before_each_query";

export function connectPostgres<Tables>(
  connectionString: string,
  { Client, Pool }: typeof pg,
): SqlDatabase<Tables> {
  const config = {
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    // The client's timer is for a dead network.
    query_timeout: TIMEOUT_MS + 1000,
    keepAlive: true,
  };
  const pool = new Pool(config);
  // A lost connection fails its queries. It also emits an error, which would end the process if nobody listened.
  const ignore = () => undefined;
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));

  // PgBouncer refuses timers as start-up parameters, so they are set afterwards, unless the URL has them.
  const inUrl = new URLSearchParams(connectionString.split("?")[1]);
  const timers = SERVER_TIMERS.filter((name) => !inUrl.has(name));
  const known = new WeakSet<pg.PoolClient>();
  async function connect() {
    const client = await pool.connect();
    if (!known.has(client)) await setSessionTimers(client, timers);
    known.add(client);
    return forKysely(client, timers);
  }
  const dialect = new PostgresDialect({
    pool: { connect: () => connect().catch(throwDatabaseError), end: () => pool.end() },
  });
  return { dialect: "postgres", db: new Kysely({ dialect }), notifier: () => new Client(config) };
}

/**
 * A pooler lends its sessions to other clients, so behind one this must set nothing. It can tell,
 * because a pooler reports a process id that is not the server's.
 */
async function setSessionTimers(client: pg.PoolClient, timers: string[]): Promise<void> {
  const { processID } = client as pg.PoolClient & { processID: number };
  try {
    await client.query(
      "select set_config(name, $1, false) from unnest($2::text[]) as name where pg_backend_pid() = $3",
      [TIMEOUT_MS, timers, processID],
    );
  } catch (error) {
    client.release(true);
    throw error;
  }
}

/**
 * Runs an app's work in a transaction. PostgreSQL gives up a whole transaction when one query fails,
 * even if the work catches the error. Here only that query is undone, as on SQLite.
 */
export async function allowingCaughtErrors<Tables>(
  dialect: SqlDatabase["dialect"],
  transaction: Transaction<Tables>,
  work: (transaction: Transaction<Tables>) => Promise<void>,
): Promise<void> {
  if (dialect === "postgres") await sql.raw(SAVEPOINT).execute(transaction);
  await work(transaction);
}

function forKysely(client: pg.PoolClient, timers: string[]): PostgresPoolClient {
  let [failed, hasOwnTimeout, undoesFailures] = [false, false, false];

  async function send(text: string, values?: unknown[]) {
    try {
      // The client's timer cannot be turned off for one query, so it gets the longest delay there is.
      const config = { text, values, ...(hasOwnTimeout && { query_timeout: 2 ** 31 - 1 }) };
      return await client.query(config);
    } catch (error) {
      failed = true;
      throwDatabaseError(error);
    }
  }

  async function query(text: string, values: unknown[]) {
    if (/^(begin|start transaction[a-z ]*)$/.test(text)) {
      // A transaction sets its own timers as it begins, which works behind a pooler too.
      return send([text, ...timers.map((name) => `set local ${name} = ${TIMEOUT_MS}`)].join("; "));
    }
    if (/^(commit|rollback)$/.test(text)) [hasOwnTimeout, undoesFailures] = [false, false];
    hasOwnTimeout ||= /^\s*set local statement_timeout\b/i.test(text);
    if (text === SAVEPOINT) {
      undoesFailures = true;
      return { rows: [] };
    }
    if (!undoesFailures) return send(text, values);
    await send(SAVEPOINT);
    return send(text, values).catch(async (error: unknown) => {
      await send(`rollback to ${SAVEPOINT}`).catch(() => undefined);
      throw error;
    });
  }

  // A connection on which a query failed is discarded. A `begin` that timed out may still run, and
  // later writes on that connection would then be acknowledged and never committed.
  const release = () => client.release(failed);
  // Kysely also has a form of `query` for cursors, which the store does not use.
  return { query, release } as unknown as PostgresPoolClient;
}
