import { Migrator, sql } from "kysely";
import { describe, expect, test } from "vitest";
import { sqlStore } from "../src/sql/index.js";
import { onEachDatabase, onPostgres, openForTest, sqliteFile } from "./databases.js";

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

const running = (...statements) => ({
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
});

describe("on SQLite, with foreign keys", () => {
  const first = running(
    "create table users (id integer primary key)",
    "create table wins (user integer references users on delete cascade)",
    "insert into users values (1), (2), (3)",
    "insert into wins select id from users",
  );
  const wins = async (db) => (await sql`select * from wins`.execute(db)).rows.length;

  test("rebuilding a table keeps the rows that refer to it, and the keys hold afterwards", async () => {
    const second = running(
      "pragma foreign_keys = off",
      "create table rebuilt (id integer primary key, name text)",
      "insert into rebuilt (id) select id from users",
      "drop table users",
      "alter table rebuilt rename to users",
      "pragma foreign_keys = on",
    );
    const { db } = await open(sqliteFile(), { first, second });
    expect(await wins(db)).toBe(3);
    await sql`delete from users where id = 1`.execute(db);
    expect(await wins(db)).toBe(2);
  });

  test("a migration that breaks a reference is undone", async () => {
    const file = sqliteFile();
    await open(file, { first });
    const second = running("delete from users");
    await expect(open(file, { first, second })).rejects.toThrow("missing rows (wins to users)");
    expect(await wins((await open(file, { first })).db)).toBe(3);
  });
});

onPostgres((emptyUrl) => {
  test("a migration outlasts the time limits, and a second host waits for it", async () => {
    const url = await emptyUrl();
    const slow = running("create table once ()", "select pg_sleep(6.2)");
    const [{ db }] = await Promise.all([open(url, { slow }), open(url, { slow })]);
    const { rows } = await sql`show statement_timeout`.execute(db);
    expect(rows).toEqual([{ statement_timeout: "5s" }]);
  });

  test("hosts start together where transactions are serializable by default", async () => {
    const url = `${await emptyUrl()}?options=-c%20default_transaction_isolation%3Dserializable`;
    const slow = running("create table once ()", "select pg_sleep(0.2)");
    const databases = await Promise.all([1, 2, 3].map(() => open(url, { slow })));
    await Promise.all(databases.map(sqlStore));
    const { rows } = await sql`show transaction_isolation`.execute(databases[0].db);
    expect(rows).toEqual([{ transaction_isolation: "serializable" }]);
  });
});
