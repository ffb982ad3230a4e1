import { refuse, unwrap } from "game-rules-core";
import { Clock, Ids, Random } from "nullables";
import { WebStorage } from "nullables/browser";
import { describe, expect, test } from "vitest";
import { createClient } from "../src/client/index.js";
import { createHost, memoryStore } from "../src/host/index.js";
import { hash } from "../src/host/person.js";
import { READY, RESIGN, ROLL, secrets } from "./games.js";
import { codeOf, createWorld, namesSeenBy, typesSeenBy } from "./world.js";

const ANN = { person: "user-1", name: "Ann", profile: { rating: 1200 } };
const BO = { person: "user-2", name: "Bo" };
const GAME = { game: "secrets" };

async function signedInLobby(world, opening, people = [ANN, BO]) {
  const clients = people.map((as) => world.client({ as }));
  world.id = unwrap(await clients[0].open({ ...GAME, ...opening }));
  for (const client of clients.slice(1)) {
    unwrap(await client.enter(world.id));
    unwrap(await client.join());
  }
  await world.clock.advance(0);
  return clients;
}

describe("a signed-in person", () => {
  test("has their seat on any device, with no token, under the app's name", async () => {
    const world = createWorld();
    const storage = WebStorage.createNull();
    const ann = world.client({ as: ANN, storage });
    const id = unwrap(await ann.open({ ...GAME, name: "Typed" }));
    const [phone, watcher] = [world.client({ as: ANN }), world.client()];
    await Promise.all([phone.enter(id), watcher.enter(id)]);
    expect([phone.now.seat, ann.now.token, storage.get(`rooms.v1.${id}`) ?? null]).toEqual([
      0,
      null,
      null,
    ]);
    expect(watcher.now.room.seats).toMatchObject([{ name: "Ann", profile: { rating: 1200 } }]);
    expect(watcher.received.join()).not.toContain("user-1");
  });

  test("cannot be posed as by a token", async () => {
    const world = createWorld();
    const token = "t".repeat(32);
    await signedInLobby(world, {}, [{ person: token, name: "Ann" }]);
    const poser = world.client();
    await poser.enter(world.id, token);
    expect(poser.now.seat).toBeNull();
    const hashed = world.client({ as: { person: hash(token), name: "Bo" } });
    expect((await hashed.enter(world.id)).error).toMatchObject({
      code: "invalid",
      field: "person",
    });
  });

  test("gets a seat though their name is long, or another's too", async () => {
    const name = "Maximiliana Wilhelmina von Hohenberg";
    const people = [ANN, BO].map((person) => ({ ...person, name }));
    const [ann] = await signedInLobby(createWorld(), {}, people);
    expect(namesSeenBy(ann)).toEqual([name.slice(0, 30), `${name.slice(0, 26)} 2`]);
  });

  test("with too large a profile is refused, and the app is told", async () => {
    const world = createWorld();
    const ann = world.client({ as: { ...ANN, profile: "x".repeat(1023) } });
    expect((await ann.open(GAME)).error).toMatchObject({ code: "invalid", field: "profile" });
    expect(world.errors.data).toMatchObject([{ message: "an identity was refused" }]);
  });
});

describe("allow", () => {
  test("is asked before each opening, entry and command, and refuses with the app's own code", async () => {
    const asked = [];
    const allow = async ({ type, person, signedIn, room }) => {
      asked.push([type, signedIn && person, room?.meta]);
      if (!signedIn) return refuse("sign-in", "Sign in first.");
      return type === "addBot" ? { code: "ranked", message: "No bots." } : undefined;
    };
    const world = createWorld({ allow, meta: ({ person }) => ({ by: person }) });
    const [ann] = await signedInLobby(world);
    expect(await codeOf(ann.addBot())).toBe("ranked");
    expect(await codeOf(world.client().enter(world.id))).toBe("sign-in");
    expect(await codeOf(world.client().quickMatch({ ...GAME, name: "Cy", players: 2 }))).toBe(
      "sign-in",
    );
    const meta = { by: "user-1" };
    expect(asked).toEqual([
      ["open", "user-1", undefined],
      ["enter", "user-2", meta],
      ["join", "user-2", meta],
      ["addBot", "user-1", meta],
      ["enter", false, meta],
      ["quickMatch", false, undefined],
    ]);
    expect(namesSeenBy(ann)).toEqual(["Ann", "Bo"]);
  });

  test.each([
    ["throws", () => JSON.parse("")],
    ["rejects", async () => JSON.parse("")],
    ["never answers", () => new Promise(() => {})],
    ["gives false", () => false],
    ["gives null", () => null],
  ])("refuses if it %s", async (_, allow) => {
    const world = createWorld({ allow });
    const opened = world.client().open({ ...GAME, name: "Ann" });
    await world.clock.advance(5000);
    expect([await codeOf(opened), await world.store.count()]).toEqual(["internal-error", 0]);
    expect(world.errors.data).toMatchObject([{ message: "a hook failed" }]);
  });

  test("cannot be passed by using an old command's id just as the room forgets it", async () => {
    const kept = memoryStore();
    const store = { ...kept };
    const allow = ({ type }) => (type === "reopen" ? refuse("ranked", "No.") : undefined);
    const world = createWorld({ store, allow, limits: { messagesPerSecond: Infinity } });
    const [ann] = await signedInLobby(world);
    const phone = world.client({ as: ANN });
    await phone.enter(world.id);
    for (let count = 0; count < 32; count++) unwrap(await ann.lock(count % 2 === 0));
    const [id] = (await world.host.read(world.id)).members[0].recentIds;
    store.append = (write) => world.clock.wait(10).then(() => kept.append(write));
    void ann.lock(true);
    await world.clock.advance(1);
    phone.wire.send(JSON.stringify({ type: "reopen", id }));
    await world.clock.advance(100);
    expect(ann.now.room.locked).toBe(true);
  });

  test("judges an entry by the room as it is stored, though this host's copy is behind", async () => {
    const store = { ...memoryStore(), watch: () => () => {} };
    const allow = ({ room }) => (room?.meta === "closed" ? refuse("closed", "Closed.") : undefined);
    const world = createWorld({ store, allow });
    await world.lobby();
    const stale = world.server;
    world.startHost();
    unwrap(await world.host.submit(world.id, [{ type: "setMeta", meta: "closed" }]));
    expect(await codeOf(world.client({ server: stale }).enter(world.id))).toBe("closed");
  });

  test("is not asked again of a command that was stored before its answer was lost", async () => {
    let bots = 0;
    const allow = ({ type }) => (type === "addBot" && bots++ ? refuse("one-bot", "") : undefined);
    const world = createWorld({ allow });
    const [ann] = await world.lobby({}, ["Ann"]);
    const stop = world.host.subscribe(world.id, () => (stop(), ann.wire.simulateDrop()));
    const added = ann.addBot();
    await world.clock.advance(250);
    expect([await codeOf(added), namesSeenBy(ann)]).toEqual([undefined, ["Ann", "Bot 1"]]);
  });
});

test("meta is stored with the room, set on the server alone, and sent to nobody", async () => {
  const world = createWorld({ meta: async () => ({ league: "Hidden league" }) });
  const [ann] = await world.lobby({ meta: { league: "Forged" }, listed: true });
  expect((await world.host.read(world.id)).meta).toEqual({ league: "Hidden league" });
  const setMeta = (meta) => world.host.submit(world.id, [{ type: "setMeta", meta }]);
  unwrap(await setMeta({ league: "Hidden cup" }));
  expect((await setMeta("x".repeat(16_383))).error).toMatchObject({
    code: "invalid",
    field: "meta",
  });
  unwrap(await ann.list());
  expect(ann.received.join()).not.toContain("Hidden");
  world.startHost();
  expect((await world.host.read(world.id)).meta).toEqual({ league: "Hidden cup" });
});

test("onEvent and alongside get each event once, though two hosts have the room", async () => {
  const [heard, committed] = [[], []];
  const brief = ({ room, ...event }) => Object.values(event).join(" ");
  const world = createWorld({
    limits: { idleMs: 60_000 },
    onEvent: (event) => {
      heard.push(brief(event));
      throw new Error("The mail failed.");
    },
    alongside: (_, __, events) => async () => void committed.push(...events.map(brief)),
  });
  const [ann, bo] = await signedInLobby(world, { options: { goal: 1000 } });
  await world.client({ server: world.startHost() }).enter(world.id);
  unwrap(await ann.start());
  for (const [person, action] of [
    [ann, READY],
    [bo, READY],
    [ann, ROLL],
    [bo, RESIGN],
  ]) {
    await world.clock.advance(0);
    unwrap(await person.move(action));
  }
  await world.clock.advance(70_000);
  const turns = ["turn user-1 0", "turn user-2 1"];
  const expected = ["opened", "started", ...turns, ...turns, "over user-1 user-2 false", "expired"];
  expect([heard, committed]).toEqual([expected, expected]);
  expect(world.errors.data).toHaveLength(expected.length);
});

test("a match's end is an event, though the same step begins the next", async () => {
  const types = [];
  const world = createWorld({ onEvent: ({ type }) => type === "turn" || types.push(type) });
  const [ann] = await signedInLobby(world, { rematch: "any" });
  unwrap(await ann.start());
  const inputs = [{ type: "move", action: RESIGN }, { type: "rematch" }];
  unwrap(
    await world.host.submit(
      world.id,
      inputs.map((input) => ({ ...input, person: ANN.person })),
    ),
  );
  expect(types).toEqual(["opened", "started", "over", "started"]);
});

describe("the directory", () => {
  const other = { ...secrets, name: "other" };
  const idsOf = async (answer) => unwrap(await answer).rooms.map(({ id }) => id);

  test("lists the lobbies that can be joined, newest first, in pages and by game", async () => {
    const world = createWorld({ rulebooks: [secrets, other] });
    const ids = [];
    for (let count = 0; count < 25; count++) {
      await world.lobby({ listed: true, game: count === 3 ? "other" : "secrets" }, ["Ann"]);
      ids.unshift(world.id);
      await world.lobby({}, ["Unlisted"]);
      await world.clock.advance(1);
    }
    const { list } = world.client();
    const first = unwrap(await list());
    const second = unwrap(await list({ after: first.next }));
    expect([...first.rooms, ...second.rooms].map(({ id }) => id)).toEqual(ids);
    expect([first.rooms.length, second.next]).toEqual([20, null]);
    expect(unwrap(await list({ game: "other" })).rooms).toEqual([
      {
        ...{ id: ids[21], game: "other", phase: "lobby", turnSeconds: null, freeSeats: 3 },
        ...{ seats: [{ name: "Ann", bot: null }], seat: null, myTurn: false },
      },
    ]);
  });

  test.each([
    ["starts", ([ann]) => ann.start()],
    ["is locked", ([ann]) => ann.lock(true)],
    ["is full", ([ann]) => Promise.all([ann.addBot(), ann.addBot()])],
    ["is reopened unlisted", ([ann]) => ann.reopen({ listed: false })],
    ["is left by all", (people) => Promise.all(people.map(({ leave }) => leave()))],
    ["has nobody there", (people) => people.forEach(({ close }) => close())],
    ["expires", (_, { clock }) => clock.advance(10_000)],
  ])("drops a lobby that %s", async (_, change) => {
    const world = createWorld({ limits: { idleMs: 10_000 } });
    const people = await world.lobby({ listed: true, awaySeconds: 20 });
    const { list } = world.client();
    expect(await idsOf(list())).toEqual([world.id]);
    await change(people, world);
    await world.clock.advance(0);
    expect(await idsOf(list())).toEqual([]);
  });

  test("gives a person's rooms, and in which it is their turn", async () => {
    const world = createWorld();
    const [ann, bo] = await signedInLobby(world);
    const playing = world.id;
    unwrap(await ann.start());
    unwrap(await ann.move(READY));
    await world.clock.advance(1);
    await signedInLobby(world, {}, [ANN]);
    expect(unwrap(await ann.mine()).rooms).toMatchObject([
      { id: world.id, phase: "lobby", seat: 0, myTurn: false },
      { id: playing, phase: "playing", seat: 0, myTurn: false },
    ]);
    expect(unwrap(await bo.mine()).rooms).toMatchObject([{ id: playing, seat: 1, myTurn: true }]);
    expect(bo.received.join()).not.toContain("user-1");
    unwrap(await bo.leave());
    expect(await idsOf(bo.mine())).toEqual([]);
    expect(await codeOf(world.client().mine())).toBe("not-signed-in");
  });

  test("keeps the game of a player who was away too long among their rooms", async () => {
    const world = createWorld();
    const [ann, bo] = await signedInLobby(world, { awaySeconds: 5 });
    unwrap(await ann.start());
    bo.close();
    await world.clock.advance(5000);
    expect(ann.now.room.seats[1].gone).toBe(true);
    expect(unwrap(await world.client({ as: BO }).mine()).rooms).toMatchObject([{ id: world.id }]);
  });

  test("lets a browser peek at the rooms of its own tokens, without being there", async () => {
    const world = createWorld();
    const [ann] = await world.lobby({}, ["Ann"]);
    const bo = world.client({ storage: WebStorage.createNull() });
    const own = world.id;
    await bo.enter(own);
    unwrap(await bo.join("Bo"));
    unwrap(await ann.start());
    bo.close();
    await world.lobby();
    const { rooms } = unwrap(await bo.peek([own, world.id, "expired"]));
    expect(rooms).toMatchObject([{ id: own, seat: 1, myTurn: true }]);
    expect(ann.now.room.seats[1].away).toBe(true);
  });

  test("is refused clearly by a store without one, and when offline", async () => {
    const { find, ...store } = memoryStore();
    const world = createWorld({ store });
    const ann = world.client({ as: ANN });
    const calls = [ann.list(), ann.mine(), ann.quickMatch({ ...GAME, players: 2 })];
    expect(await Promise.all(calls.map(codeOf))).toEqual(Array(3).fill("no-directory"));
    await world.host.close();
    expect(await codeOf(ann.list())).toBe("offline");
  });
});

test("host.connect plays with no server, and stats counts what happened", async () => {
  const [clock, ids, random] = [
    Clock.createNull(),
    Ids.createNull(),
    Random.createNull({ seed: 1 }),
  ];
  const host = createHost({ rulebooks: [secrets], store: memoryStore(), clock, ids, random });
  const client = createClient({ connect: host.connect, clock, ids });
  unwrap(await client.open({ ...GAME, name: "Ann" }));
  await Promise.all([client.start(), client.addBot(), client.start()]);
  unwrap(await client.move(READY));
  await clock.advance(1000);
  expect(typesSeenBy({ now: client.getSnapshot() })).toEqual(["ready", "ready"]);
  const counts = { cachedRooms: 1, commands: 4, refusals: 1, records: 5, errors: 0 };
  const idle = { haltedRooms: 0, waiting: 0, commitMs: 0, botMs: 0 };
  expect(host.stats()).toEqual({ connections: 1, botMoves: 1, ...counts, ...idle });
  client.close();
  await clock.advance(0);
  expect(host.stats().connections).toBe(0);
});

test("watchers share one view, however many they are", async () => {
  let views = 0;
  const create = (setup) => {
    const game = secrets.create(setup);
    return { ...game, view: (...args) => (views++, game.view(...args)) };
  };
  async function viewsPerMove(count) {
    const world = createWorld({ rulebooks: [{ ...secrets, create }] });
    const [ann] = await world.playing();
    const watchers = Array.from({ length: count }, () => world.client());
    for (const watcher of watchers) await watcher.enter(world.id);
    views = 0;
    unwrap(await ann.move(READY));
    await world.clock.advance(0);
    for (const watcher of watchers) expect(typesSeenBy(watcher)).toEqual(["ready"]);
    return views;
  }
  expect(await viewsPerMove(20)).toBe(await viewsPerMove(1));
});
