import { join } from "node:path";
import { NO_POSTGRES, postgresPrograms, startPostgres } from "tooling/postgres";
import { scratchFolder } from "tooling/scratch";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { openDatabase } from "../src/sql/index.js";

export const sqliteFile = () => join(scratchFolder(), "rooms.sqlite");

/** Opens a database until the test ends. */
export async function openForTest(url, options) {
  const database = await openDatabase(url, options);
  onTestFinished(() => database.db.destroy());
  return database;
}

/** Runs a suite on SQLite and on PostgreSQL. `body` gets a function that gives an empty database's URL. */
export function onEachDatabase(body) {
  describe("on SQLite", () => {
    const folder = scratchFolder({}, afterAll);
    let files = 0;
    body(async () => join(folder, `${++files}.sqlite`), "sqlite");
  });
  onPostgres(body);
}

export function onPostgres(body) {
  if (!postgresPrograms) console.warn(`Skipping: ${NO_POSTGRES}`);
  describe.skipIf(!postgresPrograms)("on PostgreSQL", () => {
    let postgres;
    beforeAll(async () => {
      postgres = await startPostgres({ fsync: false });
      return () => postgres.remove();
    });
    body(() => postgres.createDatabase(), "postgres");
  });
}
