import { join } from "node:path";
import { afterAll, beforeAll, describe } from "vitest";
import { NO_POSTGRES, postgresPrograms, startPostgres } from "tooling/postgres";
import { scratchFolder } from "tooling/scratch";

export const sqliteFile = () => join(scratchFolder(), "test.sqlite");

/** `body` gets a function that gives the running PostgreSQL. */
export function describeOnPostgres(body) {
  if (!postgresPrograms) console.warn(`Skipping the tests on PostgreSQL. ${NO_POSTGRES}`);
  describe.skipIf(!postgresPrograms)("on PostgreSQL", () => {
    let postgres;
    beforeAll(async () => void (postgres = await startPostgres({ fsync: false })));
    afterAll(() => postgres?.remove());
    body(() => postgres);
  });
}

/** `body` gets a function that makes an empty database and gives its URL. */
export function describeOnBoth(body) {
  describe("on SQLite", () => body(async () => sqliteFile()));
  describeOnPostgres((postgres) => body(() => postgres().createDatabase()));
}
