// What an operator does with a host, and what keeps one room from hurting the others.
import { unwrap } from "game-rules-core";
import { goose } from "goose-rules/rulebook";
import { describe, expect, onTestFinished, test } from "vitest";
import { createClient } from "../src/client/index.js";
import { sqlStore } from "../src/sql/index.js";
import { onEachDatabase, openForTest } from "./databases.js";
import { note, READY, RESIGN, secrets } from "./games.js";
import { as, createRankedWorld, DAY_MS } from "./ranked.js";
import { codeOf, createWorld, namesSeenBy, unreliable } from "./world.js";

const GAME = { game: "secrets" };

test("a host needs a store, and the error names both", () => {
  expect(() => createWorld().startHost({ store: undefined })).toThrow(/sqlStore.*memoryStore/);
});

test("with no log, a failure is written to the console", async () => {
  const [written, { error }] = [[], console];
  console.error = (...line) => written.push(line);
  onTestFinished(() => void (console.error = error));
  const database = unreliable();
  const world = createWorld({ store: database.store, log: undefined });
  database.down = true;
  await world.clock.advance(0);
  expect(written).toMatchObject([["the store failed", { cause: "The database went away." }]]);
});

describe("limits", () => {
  test("a player can fill only their own share of a match's storage, and can still resign", async () => {
    const world = createWorld({ limits: { matchBytes: 10_000, messagesPerSecond: Infinity } });
    const [ann, bo] = await world.playing();
    let code;
    for (let count = 0; !code && count < 100; count++) code = await codeOf(ann.move(note(count)));
    expect(code).toBe("too-many-moves");
    expect((await world.store.read(world.id, 0)).join("").length).toBeLessThan(10_000);
    unwrap(await bo.move(READY));
    unwrap(await ann.move(RESIGN));
  });

  test("a room that is too large to load is set aside and logged once, and the host goes on", async () => {
    const world = createWorld();
    const record = JSON.stringify({ format: 1, padding: "x".repeat(25_000_000) });
    await world.store.append({ room: "huge", version: 1, record, due: 0 });
    await world.clock.advance(30_000);
    expect(await codeOf(world.client().enter("huge"))).toBe("internal-error");
    expect(world.errors.data).toMatchObject([{ message: "a room cannot be loaded" }]);
    expect([world.host.stats().haltedRooms, (await world.playing()).length]).toEqual([1, 2]);
  });

  test("finished rooms do not count against limits.rooms, and reaching it is logged", async () => {
    const world = createWorld({ limits: { rooms: 1 } });
    const [ann] = await world.playing();
    const open = () => codeOf(world.client().open({ ...GAME, name: "Cy" }));
    expect(await open()).toBe("too-many-rooms");
    expect(JSON.stringify(world.errors.data)).toContain("limits.rooms is 1.");
    unwrap(await ann.move(RESIGN));
    expect(await open()).toBe(undefined);
  });

  test("nor do matches that have lain idle for a day", async () => {
    const world = createWorld({ limits: { rooms: 1 } });
    for (const person of await world.playing()) person.close();
    await world.host.close();
    await world.clock.advance(DAY_MS + 1);
    world.startHost();
    expect(await codeOf(world.client().open({ ...GAME, name: "Cy" }))).toBe(undefined);
  });

  test("one person can open a hundred unfinished rooms, and keeps nobody else from opening one", async () => {
    const world = createWorld();
    const open = (name) => codeOf(world.client(as(name)).open(GAME));
    const codes = await Promise.all(Array.from({ length: 101 }, () => open("Ann")));
    expect([codes.filter(Boolean), await open("Bo")]).toEqual([["too-many-rooms"], undefined]);
  });
});

test("host.rooms finds rooms by person, game and phase, and mine can leave out finished ones", async () => {
  const world = createRankedWorld({ rulebooks: [secrets, goose] });
  const [ann] = await world.matched();
  unwrap(await ann.move(RESIGN));
  await world.clock.advance(1);
  const lobby = unwrap(await world.client(as("Ann")).open({ game: "goose" }));
  const idsIn = ({ rooms }) => rooms.map(({ id }) => id);
  const filters = [{}, { person: "id-Bo" }, { game: "goose" }, { person: "id-Ann", phase: "over" }];
  const pages = await Promise.all(filters.map((filter) => world.host.rooms(filter)));
  expect(pages.map(idsIn)).toEqual([[lobby, world.id], [world.id], [lobby], [world.id]]);
  expect(idsIn(unwrap(await ann.mine({ finished: false })))).toEqual([lobby]);
});

test("host.disconnect closes a person's connections on every host, and nobody else's", async () => {
  const world = createRankedWorld();
  const people = await world.matched();
  const closed = [];
  people.forEach(({ wire }, seat) => wire.onClose(() => closed.push(seat)));
  world.startHost();
  await world.host.disconnect("id-Bo");
  await world.clock.advance(3000);
  expect(closed).toEqual([1]);
});

describe("a client that cannot connect", () => {
  function dialling(error) {
    const { clock, ids } = createWorld();
    const tries = [];
    const connect = () => (tries.push(clock.now()), Promise.reject(error));
    return { clock, tries, client: createClient({ connect, clock, ids }) };
  }

  test("because the app refuses it says unauthorized, and stops dialling", async () => {
    const { clock, tries, client } = dialling(Object.assign(new Error("No."), { status: 401 }));
    expect(await codeOf(client.open({ ...GAME, name: "Ann" }))).toBe("unauthorized");
    await clock.advance(60_000);
    expect([tries.length, client.getSnapshot().error.code]).toEqual([1, "unauthorized"]);
  });

  test("for another reason shows that reason while it tries again", async () => {
    const { clock, tries, client } = dialling(new Error("There is no WebSocket here."));
    void client.open({ ...GAME, name: "Ann" });
    await clock.advance(60_000);
    expect(client.getSnapshot().error.message).toContain("There is no WebSocket here.");
    expect(tries.length).toBeGreaterThan(3);
  });
});

onEachDatabase((emptyUrl) => {
  test("host.erase leaves no trace of a person in any table, and the other plays on", async () => {
    const database = await openForTest(await emptyUrl());
    const world = createWorld({ rulebooks: [goose], store: await sqlStore(database) });
    onTestFinished(() => world.host.close());
    const zed = world.client({ as: { person: "id-secret", name: "Zedekiah", profile: "avatar" } });
    const bo = world.client(as("Bo"));
    const id = unwrap(await bo.open({ game: "goose", chat: true }));
    for (const deed of [() => zed.enter(id), zed.join, () => zed.say("Private words"), bo.start]) {
      unwrap(await deed());
    }
    unwrap(await zed.open({ game: "goose" }));
    zed.close();

    await world.host.erase("id-secret");
    const tables = await database.db.introspection.getTables();
    const rows = [];
    for (const { name } of tables)
      rows.push(await database.db.selectFrom(name).selectAll().execute());
    expect(JSON.stringify(rows)).toContain("id-Bo");
    expect(JSON.stringify(rows)).not.toMatch(/id-secret|Zedekiah|avatar|Private words/);
    const again = world.client(as("Bo"));
    unwrap(await again.enter(id));
    expect(namesSeenBy(again)).toEqual(["Bo", "Player 1"]);
    unwrap(await again.move({ type: "roll" }));
  });
});
