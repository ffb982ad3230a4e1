import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { inspect } from "node:util";
import { sql } from "kysely";
import Libsql from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../src/sql/index.js";
import { connectSqlite } from "../src/sql/sqlite.js";
import { openForTest, sqliteFile } from "./databases.js";

async function withNotes(file = sqliteFile()) {
  const { db } = await openForTest(file);
  const run = async (query) => (await query.execute(db)).rows;
  await run(sql`create table notes (note text)`);
  return { file, run };
}

test.each([
  ["", "is empty"],
  [" ", "is empty"],
  ['""', "is empty"],
  [undefined, "is empty"],
  ['"postgres://ann:secret@localhost/db', "is not valid"],
  ["DATABASE_URL=postgres://ann:secret@localhost/db", "is not valid"],
  ["host=localhost password=secret", "is not valid"],
  ["'mysql://ann:secret@localhost/db'", "is not valid"],
])("the URL %j is refused, and not quoted", async (url, problem) => {
  const error = await openDatabase(url).catch((error) => error);
  expect(error.message).toContain(problem);
  expect(inspect(error)).not.toContain("secret");
});

test("a backup works, and only their owner can read it and the database's files", async () => {
  const { file, run } = await withNotes();
  await run(sql`insert into notes values ('kept')`);
  await run(sql`vacuum into ${`${file}.1`}`);
  await run(sql`vacuum into ${sql.lit(`${file}.2`)}`);
  await run(sql`vacuum`);
  const folder = dirname(file);
  const modes = readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777);
  expect(modes).toEqual(Array(6).fill(0o600));
  const { db } = await openForTest(`${file}.1`);
  expect((await sql`select * from notes`.execute(db)).rows).toEqual([{ note: "kept" }]);
});

test("a whole number is bound as one", async () => {
  const { run } = await withNotes();
  const rows = await run(sql`insert into notes values (${42}), (${1.5}), (${true}) returning note`);
  expect(rows.map(({ note }) => note)).toEqual(["42", "1.5", "1"]);
});

test("a write that returns rows and meets a lock does not break later writes", async () => {
  const { file, run } = await withNotes();
  await run(sql`pragma busy_timeout = 0`);
  const other = new Libsql(file);
  onTestFinished(() => void other.close());
  other.exec("begin immediate");
  await expect(run(sql`insert into notes values ('a') returning note`)).rejects.toMatchObject({
    code: "SQLITE_BUSY",
  });
  other.exec("commit");
  await run(sql`insert into notes values ('b')`);
  expect(other.prepare("select * from notes").all()).toEqual([{ note: "b" }]);
});

test("only a bounded number of short statements stay prepared", async () => {
  let prepared = 0;
  class Counting extends Libsql {
    prepare = (text) => (prepared++, super.prepare(text));
  }
  const db = await connectSqlite(":memory:", Counting);
  const select = (value) => sql`select ${sql.lit(value)}`.execute(db);
  const long = "x".repeat(1000);
  for (const value of [long, ...Array(600).keys()]) await select(value);
  prepared = 0;
  await select(0);
  expect(prepared).toBe(0);
  await Promise.all([select(599), select(long)]);
  expect(prepared).toBe(2);
  await db.destroy();
});

test("a second process is refused, until the first has closed the file or died", async () => {
  const file = sqliteFile();
  const both = [await openDatabase(file), await openDatabase(file)];
  for (const { db } of both) await db.destroy();

  const program = `import("${new URL("../dist/sql.js", import.meta.url)}").then(async (sql) => {
    globalThis.database = await sql.openDatabase(process.argv[1]);
    console.log("open");
    process.stdin.resume();
  })`;
  const first = spawn(process.execPath, ["-e", program, file], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  onTestFinished(() => void first.kill());
  await once(first.stdout, "data");
  await expect(openDatabase(file)).rejects.toThrow("Another process has this SQLite file open.");
  first.kill("SIGKILL");
  await once(first, "close");
  await withNotes(file);
});
