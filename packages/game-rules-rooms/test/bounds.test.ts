import { unwrap } from "game-rules-core";
import { describe, expect, test } from "vitest";
import { createClient } from "../src/client/index.js";
import { memoryStore } from "../src/host/index.js";
import { restoreRoom } from "../src/index.js";
import { note, READY, RESIGN, ROLL, secrets, throwing } from "./games.js";
import { connectThrough } from "./network.js";
import { codeOf, createWorld, noticesSeenBy, typesSeenBy } from "./world.js";

const ENDLESS = { goal: 1e6 };
const NO_RATE = { messagesPerSecond: Infinity };
const versionOf = async (world) => (await world.host.read(world.id))?.version;

describe("only a person keeps a room alive", () => {
  test("when all have left, the bots stop and it expires", async () => {
    const world = createWorld({ limits: { idleMs: 60_000, idleMatchMs: Infinity } });
    const [ann] = await world.playing({ options: ENDLESS }, ["Ann"]);
    unwrap(await ann.leave());
    const version = await versionOf(world);
    await world.clock.advance(59_999);
    expect(await versionOf(world)).toBe(version);
    await world.clock.advance(1);
    expect(await world.store.count()).toBe(0);
  });

  test("whoever comes back to it has a whole turn", async () => {
    const world = createWorld();
    const [ann] = await world.playing({ turnSeconds: 10 }, ["Ann"]);
    unwrap(await ann.leave());
    await world.clock.advance(60_000);
    unwrap(await ann.returnToSeat());
    expect(ann.now.room.seats[0].deadline).toBe(world.clock.now() + 10_000);
  });

  test("once everybody has missed three turns, the moves that are made for them do not renew it", async () => {
    const world = createWorld({ limits: { idleMs: 60_000 } });
    await world.playing({ options: ENDLESS, turnSeconds: 5 });
    await world.clock.advance(84_000);
    expect(await world.store.count()).toBe(1);
    await world.clock.advance(1000);
    expect(await world.store.count()).toBe(0);
  });

  test("but a player may wait out another's turns, though each is longer than a room may idle", async () => {
    const world = createWorld({ limits: { idleMs: 10_000 } });
    const [ann] = await world.playing({ options: ENDLESS, turnSeconds: 60 }, ["Ann", "Bo", "Cy"]);
    unwrap(await ann.move(READY));
    await world.clock.advance(60_000);
    unwrap(await ann.move(ROLL));
    await world.clock.advance(179_000);
    unwrap(await ann.move(ROLL));
  });

  test("and may miss a turn, and make the next", async () => {
    const world = createWorld({ limits: { idleMs: 10_000 } });
    const [ann] = await world.playing({ options: ENDLESS, turnSeconds: 60 }, ["Ann"]);
    await world.clock.advance(119_000);
    unwrap(await ann.move(ROLL));
  });

  test("an untimed match is kept for idleMatchMs, and a lobby is not", async () => {
    const world = createWorld({ limits: { idleMs: 10_000, idleMatchMs: 60_000 } });
    await world.playing();
    await world.lobby();
    const counts = [];
    for (const ms of [9999, 1, 49_999, 1]) {
      await world.clock.advance(ms);
      counts.push(await world.store.count());
    }
    expect(counts).toEqual([2, 1, 1, 0]);
  });

  test("a match is halted at its most steps, whoever makes them, and can be reopened", async () => {
    const world = createWorld({ limits: { matchSteps: 20 } });
    const [ann] = await world.playing({ options: ENDLESS, turnSeconds: 5 }, ["Ann"]);
    await world.clock.advance(120_000);
    expect([ann.now.match.revision, ann.now.room.halted]).toEqual([20, "too-long"]);
    expect(await codeOf(ann.move(ROLL))).toBe("halted");
    unwrap(await ann.reopen());
    unwrap(await ann.start());
    unwrap(await ann.move(READY));
  });
});

describe("no sequence of commands makes a room grow, or stay full", () => {
  async function sizeOf(world) {
    const records = await world.store.read(world.id, 0);
    expect(restoreRoom(undefined, records, [secrets])).toMatchObject({
      version: await versionOf(world),
      members: JSON.parse(JSON.stringify((await world.host.read(world.id)).members)),
    });
    return records.length;
  }

  test("joining and leaving", async () => {
    const world = createWorld({ limits: NO_RATE });
    const [ann, bo] = await world.lobby();
    const far = world.client({ server: world.startHost() });
    await far.enter(world.id);
    for (let round = 0; round < 1001; round++) {
      unwrap(await bo.leave());
      unwrap(await bo.join("Bo"));
    }
    expect(await sizeOf(world)).toBeLessThanOrEqual(257);
    unwrap(await far.join("Cy"));
    unwrap(await ann.start());
    expect(ann.now.room.seats.map(({ colour }) => colour)).toEqual([0, 1, 2]);
  });

  test("rematches, and leaving and returning in mid-match", async () => {
    const world = createWorld({ limits: NO_RATE });
    const [ann, bo] = await world.playing({ rematch: "any" });
    for (let round = 0; round < 150; round++) {
      unwrap(await ann.move(RESIGN));
      unwrap(await ann.rematch());
    }
    unwrap(await ann.move(note(7)));
    for (let round = 0; round < 150; round++) await Promise.all([bo.leave(), bo.returnToSeat()]);
    expect(await sizeOf(world)).toBeLessThanOrEqual(258);
    await world.host.close();
    world.startHost();
    await world.clock.advance(250);
    unwrap(await ann.move(READY));
    expect(ann.now.match).toMatchObject({ number: 151, view: { note: 7 } });
  });

  test("a store that keeps every record still gives the room", async () => {
    const kept = memoryStore();
    const append = (write) => kept.append({ ...write, replacesEarlier: false });
    const world = createWorld({ limits: NO_RATE, store: { ...kept, append } });
    const [ann] = await world.lobby();
    for (let round = 0; round < 300; round++) unwrap(await ann.lock(round % 2 === 0));
    expect(await sizeOf(world)).toBe(302);
  });

  test("a command that changes nothing stores nothing", async () => {
    const world = createWorld();
    const [ann] = await world.lobby();
    const version = await versionOf(world);
    for (const call of [
      ann.returnToSeat,
      () => ann.lock(false),
      ann.reopen,
      () => ann.join("Ann"),
    ]) {
      unwrap(await call());
    }
    expect(await versionOf(world)).toBe(version);
  });
});

describe("a client's options", () => {
  const wide = { ...secrets, seats: { min: 2, max: 20 } };

  test.each([
    [{ goal: 5 }, undefined, 1],
    [{ goal: -5 }, "invalid", 2],
  ])("%j are not checked for every number of seats", async (options, code, expected) => {
    let checks = 0;
    const setupFor = (_, given) => (checks++, secrets.setupFor(["Ann", "Bo"], given));
    const ann = createWorld({ rulebooks: [{ ...wide, setupFor }] }).client();
    expect(await codeOf(ann.open({ game: "secrets", name: "Ann", options }))).toBe(code);
    expect(checks).toBe(expected);
  });

  test("may suit only some number in between", async () => {
    const setupFor = (names) =>
      names.length === 3
        ? secrets.setupFor(names)
        : { ok: false, error: { code: "invalid", message: `It is for 3, not ${names.length}.` } };
    const world = createWorld({ rulebooks: [{ ...secrets, setupFor }] });
    const [ann] = await world.lobby();
    expect(await codeOf(ann.start())).toBe("invalid");
    unwrap(await ann.addBot());
    unwrap(await ann.start());
  });

  test("that are nested deeply are refused, and say why", async () => {
    const world = createWorld();
    const options = JSON.parse(`{"goal":${"[".repeat(3000)}${"]".repeat(3000)}}`);
    const { error } = await world.client().open({ game: "secrets", name: "Ann", options });
    expect([error.message, world.errors.data]).toEqual([
      "options is nested more than 64 deep.",
      [],
    ]);
  });
});

describe("what an app's code throws", () => {
  function worldWith(options) {
    const broken = new Set();
    const rulebooks = [throwing((part) => broken.has(part))];
    const limits = { idleMs: 60_000, idleMatchMs: 60_000 };
    return Object.assign(createWorld({ rulebooks, limits, ...options }), { broken });
  }

  async function expectContained(world, ...people) {
    expect(world.errors.data[0]).toMatchObject({ cause: "A secret." });
    await world.clock.advance(10_000);
    for (const person of people) {
      expect([person.now.status, person.now.busy]).toEqual(["online", false]);
      expect(person.received.join()).not.toContain("A secret");
      unwrap(await person.leave());
    }
    await world.clock.advance(61_000);
    expect(await world.store.count()).toBe(0);
  }

  test.each([
    ["apply", "bot"],
    ["apply", "resign"],
    ["view", "bot"],
    ["view", "resign"],
    ["viewEvent", "resign"],
  ])(
    "in %s, with absence %s, is one refusal; all can leave, and the room expires",
    async (part, absence) => {
      const world = worldWith();
      const [ann, bo] = await world.playing({ absence });
      world.broken.add(part);
      expect(await codeOf(ann.move(READY))).toBe("internal-error");
      await expectContained(world, ann, bo);
    },
  );

  test("in legalActions", async () => {
    const world = worldWith();
    const [ann, bo] = await world.playing();
    world.broken.add("legalActions");
    expect(await codeOf(ann.legalActions())).toBe("internal-error");
    await expectContained(world, ann, bo);
  });

  test("in setupFor, on opening and on starting", async () => {
    const world = worldWith();
    const [ann, bo] = await world.lobby();
    world.broken.add("setupFor");
    const opened = world.client().open({ game: "secrets", name: "Cy" });
    expect([await codeOf(opened), await codeOf(ann.start())]).toEqual(
      Array(2).fill("internal-error"),
    );
    await expectContained(world, ann, bo);
  });

  test.each(["at once", "in its work"])("in alongside, %s", async (when) => {
    const fail = () => {
      throw new Error("A secret.");
    };
    const alongside = (_, { abandoned }, events) => {
      const isPlayedOut = !abandoned && events.some(({ type }) => type === "over");
      if (!isPlayedOut && !events.some(({ type }) => type === "expired")) return undefined;
      return when === "at once" ? fail() : async () => fail();
    };
    const world = worldWith({ alongside });
    const [ann, bo] = await world.playing();
    expect(await codeOf(ann.move(RESIGN))).toBe("internal-error");
    await expectContained(world, ann, bo);
  });

  test("in alongside keeps nobody in or out, though leaving means resigning", async () => {
    const alongside = (_, __, events) =>
      events.some(({ type }) => type === "over") ? JSON.parse("") : undefined;
    const world = worldWith({ alongside });
    const [ann, bo] = await world.playing({ absence: "resign", awaySeconds: 10 });
    bo.close();
    await world.clock.advance(20_000);
    unwrap(await ann.enter(world.id, ann.now.token));
    unwrap(await ann.leave());
    expect(ann.now.room).toMatchObject({ halted: null, seats: [{ left: true }, { left: true }] });
  });

  test("in viewEvent does not wedge a room that is owed time for a restart", async () => {
    const world = worldWith();
    const [ann, bo] = await world.playing({ turnSeconds: 30 });
    unwrap(await ann.move(READY));
    await world.host.close();
    await world.clock.advance(10_000);
    world.broken.add("viewEvent");
    world.startHost();
    await world.clock.advance(31_000);
    await expectContained(world, ann, bo);
  });

  test("for a bot halts the match, says so, and lets a mended host go on with it", async () => {
    const world = worldWith();
    const [ann] = await world.playing({}, ["Ann"]);
    world.broken.add("apply");
    await world.clock.advance(30_000);
    expect([ann.now.room.halted, noticesSeenBy(ann).at(-1)]).toEqual(["failed", "halted null"]);
    expect(world.errors.data).toHaveLength(1);
    await world.host.close();
    world.startHost({ rulebooks: [secrets] });
    await world.clock.advance(2000);
    expect([ann.now.room.halted, typesSeenBy(ann)]).toEqual([null, ["ready"]]);
  });

  test("while a room is loaded turns people away, and it expires all the same", async () => {
    const world = worldWith();
    const [ann] = await world.playing();
    unwrap(await ann.move(READY));
    await world.host.close();
    world.broken.add("apply");
    world.startHost();
    await world.clock.advance(59_000);
    expect([ann.now.error.code, await world.store.count()]).toEqual(["internal-error", 1]);
    await world.clock.advance(3000);
    expect(await world.store.count()).toBe(0);
  });

  test("for a watcher's view alone turns that watcher away, and halts nothing", async () => {
    const rulebooks = [throwing((part, viewer) => part === "view" && viewer === "spectator")];
    const world = createWorld({ rulebooks });
    const [ann] = await world.playing();
    expect(await codeOf(world.client().enter(world.id))).toBe("internal-error");
    unwrap(await ann.move(READY));
  });
});

test("rooms that bots are playing stay in memory, however many they are", async () => {
  const store = memoryStore();
  let loads = 0;
  const read = (room, after) => ((loads += Number(after === 0)), store.read(room, after));
  const { host, clock } = createWorld({ store: { ...store, read }, limits: { cachedRooms: 2 } });
  const ann = { person: "ann" };
  for (const room of "abcde") {
    const opening = { game: "secrets", name: "Ann", options: ENDLESS, turnSeconds: 5 };
    const rest = ["addBot", "addBot", "start"].map((type) => ({ type, ...ann }));
    unwrap(await host.submit(room, [{ type: "open", room, ...ann, ...opening }, ...rest]));
  }
  await clock.advance(10_000);
  loads = 0;
  await clock.advance(60_000);
  expect([loads, (await host.read("a")).match.revision > 50]).toEqual([0, true]);
});

describe("a client", () => {
  test.each([20, 2])(
    "paces 60 commands that it queued while offline, at %i a second",
    async (rate) => {
      const kept = memoryStore();
      const append = (write) => world.clock.wait(3).then(() => kept.append(write));
      const store = { ...kept };
      const world = createWorld({ store, limits: { messagesPerSecond: rate } });
      const [ann] = await world.lobby({}, ["Ann"]);
      store.append = append;
      ann.wire.simulateDrop();
      await world.clock.advance(0);
      const answers = Array.from({ length: 60 }, (_, count) => ann.lock(count % 2 === 0));
      await world.clock.advance(60_000 / rate + 500);
      expect(ann.now.busy).toBe(false);
      (await Promise.all(answers)).forEach(unwrap);
      expect(ann.received.filter((text) => text.startsWith('{"n":1,'))).toHaveLength(2);
    },
  );

  test("retries at other moments than its neighbours", async () => {
    const { clock, ids } = createWorld();
    const moments = new Set();
    const connect = () => (moments.add(clock.now()), Promise.reject(new Error("Refused.")));
    for (let count = 0; count < 10; count++) void createClient({ connect, clock, ids }).enter("a");
    await clock.advance(250);
    expect(moments.size).toBe(1 + 10);
  });

  test("gives up a handshake that it has abandoned", async () => {
    const { clock, ids } = createWorld();
    const signals = [];
    const connect = ({ signal }) => (signals.push(signal), new Promise(() => {}));
    const client = createClient({ connect, clock, ids });
    void client.enter("a");
    await clock.advance(9000);
    expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
    client.close();
    expect(signals[1].aborted).toBe(true);
  });

  test.each(["checkConnection", "leave"])("finds a silent cut within 10 s of %s", async (call) => {
    const { clock, ids, host } = createWorld();
    let fate = 0;
    const connect = async () => connectThrough(host.accept, clock, () => fate).connection;
    const client = createClient({ connect, clock, ids });
    void client.open({ game: "secrets", name: "Ann" });
    await clock.advance(100);
    expect(client.getSnapshot().status).toBe("online");
    fate = "drop";
    void client[call]();
    await clock.advance(9999);
    expect(client.getSnapshot().status).toBe("offline");
  });

  test("that is offline tries at once when it is told to check", async () => {
    const world = createWorld();
    const [ann] = await world.lobby();
    await world.host.close();
    await world.clock.advance(60_000);
    world.startHost();
    ann.checkConnection();
    await world.clock.advance(0);
    expect(ann.now.status).toBe("online");
  });
});
