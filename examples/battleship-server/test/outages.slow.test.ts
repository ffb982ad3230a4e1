import { once } from "node:events";
import { connect, createServer } from "node:net";
import { sql } from "kysely";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { describeOnPostgres, sqliteFile } from "./databases.js";
import { expectProblem, openApp, startProgram } from "./servers.js";

test("while another program holds SQLite's lock, a move gets 503, and later works", async () => {
  const file = sqliteFile();
  const server = await openApp(file);
  const { game, first, second, targets } = await server.deployed();
  const fire = () => server.post(`${game}/turn/fire`, first, { at: targets[0] });
  const other = new Database(file);
  onTestFinished(() => void other.close());
  other.exec("begin immediate; update players set name = 'Changed'");
  expectProblem(await fire(), 503, "database-unavailable");
  expectProblem(await server.post(`${game}/resign`, first), 503, "database-unavailable");
  expect((await server.get(game)).body.turn).toBe(0);
  other.exec("commit");

  const { id } = await server.newPlayer("Cy");
  expect(other.prepare("select id from players where name = 'Cy'").all()).toEqual([{ id }]);
  await server.must(`${game}/resign`, second);
  expect(other.prepare("select status from games").all()).toEqual([{ status: "over" }]);
});

describeOnPostgres((postgres) => {
  test("while the database is down the answer is 503, and then the server recovers", async () => {
    const server = await startProgram(await postgres().createDatabase());
    const { game, first, targets } = await server.deployed();
    const pollUntilRefused = async () => {
      for (;;) {
        const response = await server.get(game);
        if (!response.ok) return response;
      }
    };
    const polls = Array.from({ length: 5 }, pollUntilRefused);
    await postgres().crash();
    const shot = server.post(`${game}/turn/fire`, first, { at: targets[0] });
    for (const response of await Promise.all([...polls, shot, server.get("/leaderboard")])) {
      expectProblem(response, 503, "database-unavailable");
    }

    await postgres().start();
    await server.fireAt(game, first, targets);
    expect((await server.ranking())[0]).toEqual([first.id, 1, 0]);
    expect(server.output()).toContain("database unavailable");
  });

  test("behind a lock, backends do not pile up, and what got 503 is not stored later", async () => {
    const url = await postgres().createDatabase();
    const [server, { db }] = [await openApp(url), await openApp(url)];
    const waiting = sql`select count(*)::int from pg_locks where not granted`;
    await db.transaction().execute(async (holder) => {
      // The holder stands for another program, whose idle transaction nothing ends.
      await sql`set local idle_in_transaction_session_timeout = 0`.execute(holder);
      await sql`lock table players in share mode`.execute(holder);
      for (let wave = 0; wave < 2; wave++) {
        const creations = Array.from({ length: 10 }, () => server.post("/player/create"));
        for (const reply of await Promise.all(creations)) {
          expectProblem(reply, 503, "database-unavailable");
        }
        expect((await waiting.execute(db)).rows).toEqual([{ count: 0 }]);
      }
    });
    const { id } = await server.newPlayer("Ann");
    expect(await server.ranking()).toEqual([[id, 0, 0]]);
  });

  test("a transaction that begins too late does not swallow later moves", async () => {
    const url = await postgres().createDatabase();
    const relay = await stallingRelay(url, "begin");
    const [server, witness] = [await openApp(relay.url), await openApp(url)];
    const { game, first, targets } = await server.deployed();
    relay.arm();
    expectProblem(await server.post(`${game}/resign`, first), 503, "database-unavailable");
    relay.resume();
    await server.fireAt(game, first, [targets[0]]);
    expect((await witness.get(game)).body).toMatchObject({ status: "playing", turn: 1 });
  });
});

/** Stands before the test's database, and once armed holds back a query until it is resumed. */
async function stallingRelay(databaseUrl, query) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  let [armed, stalled] = [false, undefined];
  const relay = createServer((client) => {
    const database = connect(port, "127.0.0.1").on("error", () => client.destroy());
    database.pipe(client).on("error", () => database.destroy());
    client.on("close", () => database.destroy());
    client.on("data", (bytes) => {
      if (armed && bytes.includes(query)) {
        [armed, stalled] = [false, database];
        database.cork();
      }
      database.write(bytes);
    });
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => void relay.close());
  url.port = String(relay.address().port);
  return { url: url.href, arm: () => (armed = true), resume: () => stalled.uncork() };
}
