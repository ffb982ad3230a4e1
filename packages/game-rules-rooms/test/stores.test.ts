import { readFileSync } from "node:fs";
import { battleship } from "battleship-rules/rulebook";
import { unwrap, viewOf } from "game-rules-core";
import { range } from "game-rules-core/kit";
import { goose } from "goose-rules/rulebook";
import { sql } from "kysely";
import { Ids } from "nullables";
import { WebSocketServer } from "nullables/ws";
import { describe, expect, onTestFinished, test } from "vitest";
import { memoryStore } from "../src/host/index.js";
import { sqlStore } from "../src/sql/index.js";
import { onEachDatabase, openForTest } from "./databases.js";
import { as, createRankedWorld } from "./ranked.js";
import { createWorld } from "./world.js";

const write = (room, version, due = null) => ({
  room,
  version,
  record: `"${room}${version} ' 🎲"`,
  due,
});

/** Places that only one room can have, under keys of one letter. */
const sole = (keys) => [...keys].map((key) => ({ key, rank: "" }));

function signedIn({ host, clock, client }, person) {
  const server = WebSocketServer.createNull({ clock });
  server.onConnection((connection) => host.acceptAs({ person, name: "Ann" }, connection));
  return client({ server });
}

function behavesAsAStore(open) {
  test("a write succeeds only on the version before it, and of several at once, one does", async () => {
    const store = await open();
    expect(await store.append(write("a", 2))).toBe(false);
    for (const version of [1, 2]) {
      const stored = await Promise.all([1, 2, 3].map(() => store.append(write("a", version))));
      expect(stored.filter(Boolean)).toHaveLength(1);
    }
    const records = [1, 2].map((version) => write("a", version).record);
    expect(await Promise.all([0, 1, 2].map((after) => store.read("a", after)))).toEqual([
      records,
      records.slice(1),
      [],
    ]);
    expect(await store.read("b", 0)).toBeUndefined();
  });

  test("writes to several rooms at once each get their own answer", async () => {
    const store = await open();
    for (const room of "abc") await store.append(write(room, 1));
    const odd = { ...write("c", 2, 9), record: String.raw`{"a":["\\\"},", NULL]}` };
    const writes = [odd, write("b", 3), write("d", 2), write("a", 2)];
    expect(await Promise.all(writes.map((next) => store.append(next)))).toEqual([
      true,
      false,
      false,
      true,
    ]);
    expect([await store.read("c", 1), await store.read("b", 1)]).toEqual([[odd.record], []]);
    expect(await store.due(9)).toEqual(["c"]);
  });

  test("rooms are found when due, and removed only at the version that was read", async () => {
    const store = await open();
    const late = 2e12;
    for (const next of [write("a", 1, 5), write("a", 2, late), write("b", 1, 7), write("c", 1)])
      await store.append(next);
    expect([await store.due(late - 1), (await store.due(late)).toSorted()]).toEqual([
      ["b"],
      ["a", "b"],
    ]);
    await store.remove("a", 1);
    await store.remove("b", 1);
    expect(await store.versions(["a", "b"])).toEqual(new Map([["a", 2]]));
    expect([await store.count(), await store.read("b", 1)]).toEqual([2, undefined]);
  });

  test("work alongside runs only with a write, and undoes it by failing", async () => {
    const store = await open();
    const alongside = () => Promise.reject(new Error("No ranking."));
    expect(await store.append({ ...write("a", 2), alongside })).toBe(false);
    await expect(store.append({ ...write("a", 1), alongside })).rejects.toThrow("No ranking.");
    expect(await store.count()).toBe(0);
  });

  test("a record of the whole room is all that a reader gets, however far behind", async () => {
    const store = await open();
    for (const version of [1, 2, 3, 4]) {
      await store.append({ ...write("a", version), replacesEarlier: version === 3 });
    }
    const [whole, last] = [3, 4].map((version) => write("a", version).record);
    const reads = await Promise.all([0, 1, 2, 3, 4].map((after) => store.read("a", after)));
    expect(reads).toEqual([[whole, last], [whole, last], [whole, last], [last], []]);
  });

  test("the directory gives a key's rooms in byte order, a page at a time", async () => {
    const store = await open();
    const ranks = ["", "1 b", "10", "B", "a"];
    for (const rank of ranks.toReversed()) {
      await store.append({ ...write(`r${rank}`, 1), summary: rank, places: [{ key: "k", rank }] });
    }
    const found = ranks.map((rank) => ({ room: `r${rank}`, rank, summary: rank }));
    expect(await store.find("k", undefined, 9)).toEqual(found);
    expect(await store.find("k", "", 2)).toEqual(found.slice(1, 3));
    expect(await store.find("k", "10\0", 9)).toEqual(found.slice(3));
    for (const key of ["K", "k\0"]) expect(await store.find(key, undefined, 9)).toEqual([]);
  });

  test("a room keeps its summary and places until they are replaced, or it is removed", async () => {
    const store = await open();
    const summaries = () =>
      Promise.all([..."xyz"].map(async (key) => (await store.find(key, undefined, 9))[0]?.summary));
    await store.append({ ...write("a", 1), summary: "1", places: sole("xy") });
    await store.append(write("a", 2));
    expect(await summaries()).toEqual(["1", "1", undefined]);
    await store.append({ ...write("a", 3), summary: "2" });
    await store.append({ ...write("a", 3), summary: "stale", places: [] });
    await store.append({ ...write("a", 4), places: sole("yz") });
    expect(await summaries()).toEqual([undefined, "2", "2"]);
    await store.remove("a", 4);
    expect(await store.append({ ...write("b", 1), summary: "3", places: sole("z") })).toBe(true);
    expect(await summaries()).toEqual([undefined, undefined, "3"]);
  });

  test("of rooms that want one place at once, one gets it, and nothing of the others is stored", async () => {
    const store = await open();
    let works = 0;
    const alongside = async () => void works++;
    const wishes = Object.entries({ a: "axy", b: "byx", c: "yxc", d: "xdy" });
    const stored = await Promise.all(
      wishes.map(([room, keys]) =>
        store.append({ ...write(room, 1), places: sole(keys), alongside }),
      ),
    );
    expect([stored.filter(Boolean).length, works, await store.count()]).toEqual([1, 1, 1]);
    for (const [at, [room]] of wishes.entries()) {
      expect(await store.find(room, undefined, 9)).toHaveLength(Number(stored[at]));
    }
  });

  test("two rooms that each want the other's place both keep their own", async () => {
    const store = await open();
    for (const room of "ab") await store.append({ ...write(room, 1), places: sole(room) });
    const swap = (room, key) => store.append({ ...write(room, 2), places: sole(key) });
    for (let round = 0; round < 10; round++) {
      expect(await Promise.all([swap("a", "b"), swap("b", "a")])).toEqual([false, false]);
    }
    expect(await store.find("a", undefined, 9)).toMatchObject([{ room: "a" }]);
  });

  test("it knows until when the last host was alive", async () => {
    const store = await open();
    expect(await store.aliveUntil()).toBeUndefined();
    await store.heartbeat("a", 0, 2e12);
    await store.heartbeat("b", 0, 10);
    expect(await store.aliveUntil()).toBe(2e12);
  });

  test("a host is alive until its heartbeat runs out", async () => {
    const store = await open();
    await store.heartbeat("a", 0, 10);
    expect((await store.heartbeat("b", 9, 30)).toSorted()).toEqual(["a", "b"]);
    expect(await store.heartbeat("b", 10, 30)).toEqual(["b"]);
  });
}

describe("in memory", () => behavesAsAStore(memoryStore));

onEachDatabase((emptyUrl, dialect) => {
  const connect = async (url) => openForTest(url ?? (await emptyUrl()));
  behavesAsAStore(async () => sqlStore(await connect()));

  async function restored(fixture) {
    const url = await emptyUrl();
    const database = await connect(url);
    const statements = readFileSync(new URL(`fixtures/${fixture}`, import.meta.url), "utf8");
    for (const statement of statements.trim().split(";\n"))
      await sql.raw(statement).execute(database.db);
    return { url, database };
  }

  test("the directory gains the rooms that were stored without one, past a damaged one", async () => {
    const { url, database } = await restored("room-1.sql");
    const run = (query) => query.execute(database.db);
    const anonymous = "ac7edb97166f7d682720aca18fea15cdd5d15242dad38297a48633a806236c4f";
    // Copies of the stored room, whose person is one of an app's own.
    const ids = range(60).map((number) => `copy-${number}`);
    for (const id of ids) {
      await run(sql`insert into rooms values (${id}, 11, null)`);
      await run(sql`insert into room_records
        select ${id}, version, replace(replace(record, room, ${id}), ${anonymous}, 'ann')
        from room_records where room = '4d1ee832f4e8c758'`);
    }
    await run(sql`insert into rooms values ('broken', 1, null), ('empty', 1, null)`);
    await run(sql`insert into room_records values ('broken', 1, '{')`);

    const other = dialect === "postgres" ? await connect(url) : database;
    const [store] = await Promise.all([database, other].map(sqlStore));
    const world = createWorld({ rulebooks: [battleship], store });
    onTestFinished(() => world.host.close());
    const ann = signedIn(world, "ann");
    async function mine(after) {
      const { rooms, next } = unwrap(await ann.mine({ after }));
      return next === null ? rooms : [...rooms, ...(await mine(next))];
    }
    const inTurn = { game: "battleship", phase: "playing", seat: 1, myTurn: true };
    expect(await mine()).toMatchObject(ids.toSorted().map((id) => ({ id, ...inTurn })));

    unwrap(await ann.enter("copy-0"));
    unwrap(await ann.move({ type: "fire", at: { x: 9, y: 9 } }));
    expect((await mine()).filter(({ myTurn }) => !myTurn)).toMatchObject([{ id: "copy-0" }]);
  });

  test("a room stored in format 1 opens whole, and goes on", async () => {
    const { database } = await restored("room-1.sql");
    const world = createWorld({ rulebooks: [battleship], store: await sqlStore(database) });
    onTestFinished(() => world.host.close());
    const ann = world.client();
    unwrap(
      await ann.enter(
        "4d1ee832f4e8c758",
        "0000000000000000000000000000000000000000000000000000000000000003",
      ),
    );
    expect(ann.now).toMatchObject({
      seat: 1,
      match: { number: 2, turn: { seats: [1] } },
      room: { turnSeconds: 60, seats: [{ bot: "random" }, { name: "Ann" }] },
    });
    const { shots, fleets } = ann.now.match.view;
    expect([shots.length, fleets[0].length, fleets[1].length]).toEqual([4, 0, 5]);
    unwrap(await ann.move({ type: "fire", at: { x: 9, y: 9 } }));
    expect(viewOf((await world.host.read("4d1ee832f4e8c758")).match, 1).shots).toHaveLength(
      shots.length + 1,
    );
  });

  test("a room stored whole in format 2 is found in the directory, and goes on", async () => {
    const { database } = await restored("room-2.sql");
    const world = createWorld({ rulebooks: [battleship], store: await sqlStore(database) });
    onTestFinished(() => world.host.close());
    // The first nulled client has the ids of the stored commands, so Ann's would count as repeats.
    const [bo, ann] = [world.client(), signedIn(world, "ann")];
    const id = "4d1ee832f4e8c758";
    const seats = [{ name: "Ann", profile: { rating: 1500 } }];
    expect(unwrap(await bo.list({ game: "battleship" })).rooms).toMatchObject([{ id, seats }]);
    for (const person of [ann, bo]) unwrap(await person.enter(id));
    expect(ann.now).toMatchObject({ seat: 0, chat: [{ text: "Anybody for a game?" }] });
    unwrap(await bo.join("Bo"));
    unwrap(await ann.start());
    expect(unwrap(await bo.list()).rooms).toEqual([]);
    expect(unwrap(await ann.mine()).rooms).toMatchObject([{ id, phase: "playing", myTurn: true }]);
  });

  test("a queue's stored match is found again by its players, and gets its result", async () => {
    const { database } = await restored("room-3.sql");
    const store = await sqlStore(database);
    const world = createRankedWorld({ rulebooks: [goose], queue: { game: "goose" }, store });
    onTestFinished(() => world.host.close());
    // Nulled ids would be those of the stored commands, so Ann's would count as repeats.
    const ann = world.client({ ...as("Ann"), ids: Ids.create() });
    expect(unwrap(await ann.quickMatch({ queue: "ranked" }))).toBe("f3ce024b388cdb11");
    expect(ann.now).toMatchObject({ seat: 0, match: { view: { positions: [0, 7] } } });
    unwrap(await ann.leave());
    expect(world.results).toEqual([
      { winners: ["id-Bo"], losers: ["id-Ann"], abandoned: false, queue: "ranked" },
    ]);
  });

  test("work alongside can bind booleans", async () => {
    const database = await connect();
    await sql`create table flags (name text, up boolean)`.execute(database.db);
    const alongside = (transaction) =>
      sql`insert into flags values ('a', ${true}), ('b', ${false})`.execute(transaction);
    await (await sqlStore(database)).append({ ...write("a", 1), alongside });
    await sql`insert into flags values ('c', ${true})`.execute(database.db);
    const { rows } = await sql`select name from flags where up and up = ${true}`.execute(
      database.db,
    );
    expect(rows).toEqual([{ name: "a" }, { name: "c" }]);
  });

  if (dialect !== "postgres") return;

  test("hosts that start at once make the tables once, and wake each other even after losing the line", async () => {
    const url = await emptyUrl();
    const databases = await Promise.all([connect(url), connect(url)]);
    const [writer, reader] = await Promise.all(databases.map(sqlStore));
    let [version, heard] = [0, 0];
    onTestFinished(writer.watch(() => {}));
    onTestFinished(reader.watch((_, newest) => (heard = newest)));
    const hearsAWrite = async () => {
      const before = version;
      const writeAndListen = async () => (await writer.append(write("a", ++version)), heard);
      await expect.poll(writeAndListen, { timeout: 60_000 }).toBeGreaterThan(before);
    };
    await hearsAWrite();
    const cut = await sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity
      where pid <> pg_backend_pid() and query ~ '^listen|pg_notify'`.execute(databases[0].db);
    expect(cut.rows).toHaveLength(2);
    await hearsAWrite();
  });
});
