import { Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";
import type pg from "pg";
import { throwDatabaseError } from "./database-error.js";
import type { SqlDatabase } from "./types.js";

const TIMEOUT_MS = 5000;

export async function connectPostgres<Tables>(
  connectionString: string,
): Promise<SqlDatabase<Tables>> {
  const { Client, Pool } = (await import("pg")).default;
  const config = {
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    // The server's timer ends a statement that waits for a lock. The client's is for a dead network.
    statement_timeout: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS + 1000,
    keepAlive: true,
  };
  const pool = new Pool(config);
  // A lost connection fails its queries. It also emits an error, which unheard ends the process.
  const ignore = () => undefined;
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));

  const connect = async () => discardedOnFailure(await pool.connect().catch(throwDatabaseError));
  const dialect = new PostgresDialect({ pool: { connect, end: () => pool.end() } });
  return { dialect: "postgres", db: new Kysely({ dialect }), notifier: () => new Client(config) };
}

/**
 * A query that timed out may still run. Were it a `begin`, later writes on that connection would be
 * acknowledged and never committed.
 */
function discardedOnFailure(client: pg.PoolClient): PostgresPoolClient {
  let failed = false;
  const query = (text: string, values: unknown[]) =>
    client.query(text, values).catch((error: unknown) => {
      failed = true;
      throwDatabaseError(error);
    });
  // Kysely also has a form of `query` for cursors, which the store does not use.
  return { query, release: () => client.release(failed) } as unknown as PostgresPoolClient;
}
