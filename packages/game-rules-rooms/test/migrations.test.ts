import { Migrator, sql } from "kysely";
import { expect, test } from "vitest";
import { onEachDatabase, openForTest } from "./databases.js";

const creating = (table) => ({
  up: ({ schema }) => schema.createTable(table).addColumn("id", "text").execute(),
});
const [a, b, c] = ["a", "b", "c"].map(creating);
const open = (url, migrations) => openForTest(url, { migrations: () => migrations });

onEachDatabase((emptyUrl) => {
  test("an app's migrations run once, in the order of their names, all or none", async () => {
    const url = await emptyUrl();
    const fill = { up: (db) => sql`insert into a values ('x')`.execute(db) };
    const broken = { up: () => Promise.reject(new Error("Broken.")) };
    await expect(open(url, { 1: a, 2: broken })).rejects.toThrow("Broken.");
    await open(url, { second: fill, first: a });
    const { db } = await open(url, { second: fill, first: a });
    expect((await sql`select id from a`.execute(db)).rows).toEqual([{ id: "x" }]);
    await expect(open(url, { first: a })).rejects.toThrow(
      "newer release has upgraded it (to second)",
    );
    await expect(open(url, { first: a, middle: b, second: fill })).rejects.toThrow("middle is new");
  });

  test("Kysely's own migrator can go on from them, and they from it", async () => {
    const url = await emptyUrl();
    const { db } = await open(url, { a });
    const migrator = new Migrator({ db, provider: { getMigrations: async () => ({ a, b }) } });
    expect(await migrator.migrateToLatest()).toEqual({
      results: [{ migrationName: "b", direction: "Up", status: "Success" }],
    });
    await open(url, { a, b, c });
    expect((await sql`select id from c`.execute(db)).rows).toEqual([]);
  });
});
