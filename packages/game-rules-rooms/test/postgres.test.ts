import { sql } from "kysely";
import { NO_PGBOUNCER, pgbouncerProgram, startPgBouncer } from "tooling/pgbouncer";
import { describe, expect, onTestFinished, test } from "vitest";
import { sqlStore } from "../src/sql/index.js";
import { onPostgres, openForTest } from "./databases.js";

const write = (room, version, alongside) => ({ room, version, record: "{}", due: null, alongside });

const TIMERS = sql`select current_setting('statement_timeout') as statement,
  current_setting('idle_in_transaction_session_timeout') as idle`;
const timersOf = async (db) => Object.values((await TIMERS.execute(db)).rows[0]);

if (!pgbouncerProgram) console.warn(`Skipping: ${NO_PGBOUNCER}`);

onPostgres((emptyUrl) => {
  async function bounced(mode) {
    const { url, stop } = await startPgBouncer(await emptyUrl(), mode);
    onTestFinished(stop);
    return url;
  }

  /** Leaves a store inside a write to "a", as a host that was cut off is. Gives what lets it go on. */
  async function stall(store) {
    let writing;
    const resume = await new Promise((stalled) => {
      writing = store.append(write("a", 2, () => new Promise(stalled)));
    });
    return () => (resume(), writing);
  }

  test("a locked room holds up no other in its batch, and no host that starts", async () => {
    const url = await emptyUrl();
    const patient = `${url}?idle_in_transaction_session_timeout=0`;
    const holder = await sqlStore(await openForTest(patient));
    for (const room of "ab") await holder.append(write(room, 1));
    const resume = await stall(holder);

    const store = await sqlStore(await openForTest(url));
    const [locked, free] = ["a", "b"].map((room) => store.append(write(room, 2)));
    expect(await free).toBe(true);
    expect([await resume(), await locked]).toEqual([true, false]);
  });

  test("work that catches a failed query is committed with the record", async () => {
    const database = await openForTest(await emptyUrl());
    const store = await sqlStore(database);
    await sql`create table wins (name text primary key)`.execute(database.db);
    const outcomes = [];
    async function alongside(db) {
      const win = (name) => sql`insert into wins values (${name})`.execute(db);
      const all = await Promise.allSettled(["Ann", "Ann", "Bo"].map(win));
      outcomes.push(...all.map(({ reason }) => reason?.code));
    }
    expect(await store.append(write("a", 1, alongside))).toBe(true);
    expect(outcomes).toEqual([undefined, "23505", undefined]);
    const { rows } = await sql`select name from wins order by name`.execute(database.db);
    expect(rows).toEqual([{ name: "Ann" }, { name: "Bo" }]);
  });

  test("a URL in quotation marks opens", async () => {
    const { db } = await openForTest(` "${await emptyUrl()}"\n`);
    expect(await timersOf(db)).toEqual(["5s", "5s"]);
  });

  test("the timers hold outside a transaction too, and the URL overrules them", async () => {
    const url = await emptyUrl();
    expect(await timersOf((await openForTest(url)).db)).toEqual(["5s", "5s"]);
    const { db } = await openForTest(`${url}?statement_timeout=2000`);
    expect(await db.transaction().execute(timersOf)).toEqual(["2s", "5s"]);
  });

  describe.skipIf(!pgbouncerProgram)("behind PgBouncer", () => {
    test.each(["session", "transaction"])(
      "hosts start at once and share rooms in %s mode",
      async (mode) => {
        const url = await bounced(mode);
        const migrations = () => ({ first: { up: (db) => sql`create table own ()`.execute(db) } });
        const databases = await Promise.all([1, 2, 3].map(() => openForTest(url, { migrations })));
        const stores = await Promise.all(databases.map(sqlStore));
        for (const store of stores) onTestFinished(store.watch(() => {}));
        for (const version of [1, 2, 3]) {
          const stored = await Promise.all(
            stores.map((store) => store.append(write("a", version))),
          );
          expect(stored.filter(Boolean)).toHaveLength(1);
        }
        expect(await stores[0].read("a", 0)).toHaveLength(3);

        const { db } = databases[0];
        const serializable = db.transaction().setIsolationLevel("serializable");
        expect(await serializable.execute(timersOf)).toEqual(["5s", "5s"]);
        // Nothing stays behind in a session that others are lent.
        expect(await timersOf(db)).toEqual(["0", "0"]);
        const locks = await sql`select 1 from pg_locks where locktype = 'advisory'`.execute(db);
        expect(locks.rows).toEqual([]);
      },
    );

    test("a host that was cut off inside a transaction loses its lock, and acknowledges nothing", async () => {
      const url = await bounced("transaction");
      const database = await openForTest(url);
      const store = await sqlStore(database);
      await store.append(write("a", 1));
      const resume = await stall(store);
      const unlocked = sql`select id from rooms for update skip locked`;
      const countUnlocked = async () => (await unlocked.execute(database.db)).rows.length;
      await expect.poll(countUnlocked, { timeout: 60_000, interval: 250 }).toBe(1);
      expect(await store.append(write("a", 2))).toBe(true);
      await expect(resume()).rejects.toMatchObject({ name: "DatabaseError" });
    });
  });
});
