import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import type pg from "pg";
import { throwDatabaseError } from "./database-error.js";
import type { SqlDatabase } from "./types.js";

const TIMEOUT_MS = 5000;

/** The server's timers end a statement that waits for a lock, and the locks of a host that was cut off. */
const SERVER_TIMERS = ["statement_timeout", "idle_in_transaction_session_timeout"];

export async function connectPostgres<Tables>(
  connectionString: string,
): Promise<SqlDatabase<Tables>> {
  const { Client, Pool } = (await import("pg")).default;
  const config = {
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    // The client's timer is for a dead network.
    query_timeout: TIMEOUT_MS + 1000,
    keepAlive: true,
  };
  const pool = new Pool(config);
  // A lost connection fails its queries. It also emits an error, which unheard ends the process.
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

/** Does nothing behind a pooler, which makes up the process's id, and lends the session to others. */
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

function forKysely(client: pg.PoolClient, timers: string[]): PostgresPoolClient {
  let failed = false;
  // A transaction sets its own timers as it begins, which holds behind a pooler too.
  const timed = (text: string) =>
    /^(begin|start transaction[a-z ]*)$/.test(text)
      ? [text, ...timers.map((name) => `set local ${name} = ${TIMEOUT_MS}`)].join("; ")
      : text;
  const query = (text: string, values: unknown[]) =>
    client.query(timed(text), values).catch((error: unknown) => {
      failed = true;
      throwDatabaseError(error);
    });
  // A query that timed out may still run. Were it a `begin`, later writes on that connection would be
  // acknowledged and never committed.
  const release = () => client.release(failed);
  // Kysely also has a form of `query` for cursors, which the store does not use.
  return { query, release } as unknown as PostgresPoolClient;
}
