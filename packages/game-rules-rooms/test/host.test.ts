import { revisionOf, saveMatch, unwrap, viewOf } from "game-rules-core";
import { describe, expect, test } from "vitest";
import { memoryStore } from "../src/host/index.js";
import { restoreRoom } from "../src/index.js";
import { note, READY, RESIGN, secrets } from "./games.js";
import { codeOf, createWorld } from "./world.js";

const TOKEN = "t".repeat(32);

/** A connection with no client behind it, that sends what it is given. */
async function raw(world, ...messages) {
  const wire = await world.server.simulateConnection();
  const heard = { messages: [] };
  wire.onMessage((text) => heard.messages.push(JSON.parse(text)));
  wire.onClose(({ code }) => (heard.closed = code));
  for (const message of messages) {
    wire.send(typeof message === "string" ? message : JSON.stringify(message));
    await world.clock.advance(0);
  }
  return heard;
}

describe("a client that misbehaves", () => {
  const enter = (room, token = TOKEN) => ({ type: "enter", protocol: 1, token, room });

  test.each([
    ["{", "malformed-message"],
    ["null", "malformed-message"],
    [{ type: "undo", id: "1" }, "malformed-message"],
    [{ type: "standIn", id: "1", seat: 0, action: RESIGN }, "malformed-message"],
    [{ type: "move", id: "1", action: RESIGN }, "malformed-message"],
    [enter("a", "short"), "malformed-message"],
    [{ type: "hello", protocol: 2 }, "unsupported-protocol"],
    [enter("no\u0000room"), "no-such-room"],
    [enter("nowhere"), "no-such-room"],
    [JSON.stringify({ pad: "é".repeat(33_000) }), "message-too-large"],
  ])("is told why it is closed, and disturbs nobody: case %#", async (message, code) => {
    const world = createWorld();
    const [ann] = await world.playing();
    expect(await raw(world, message)).toMatchObject({
      messages: [{ error: { code } }],
      closed: 1008,
    });
    unwrap(await ann.move(READY));
    expect(world.errors.data).toEqual([]);
  });

  test("cannot name another person, seat or outcome", async () => {
    const world = createWorld();
    const [, bo] = await world.playing();
    const [{ person }] = (await world.host.read(world.id)).members;
    const at = { match: 1, revision: 0 };
    await raw(world, enter(world.id, bo.now.token), {
      type: "move",
      id: "1",
      action: RESIGN,
      at,
      person,
      seat: 0,
    });
    expect(bo.now.match.turn.winners).toEqual([0]);
  });

  test("is closed if it sends too often, or never greets", async () => {
    const world = createWorld();
    await world.lobby();
    const pings = (count) => Array(count).fill({ type: "ping", id: "" });
    expect((await raw(world, enter(world.id), ...pings(39))).closed).toBeUndefined();
    expect((await raw(world, enter(world.id), ...pings(40))).closed).toBe(1013);
    const silent = await raw(world);
    await world.clock.advance(10_000);
    expect(silent.closed).toBe(1013);
  });

  test("is dropped if it does not read, and catches up when it returns", async () => {
    const world = createWorld({ limits: { unsentBytes: 100 } });
    const [ann, bo] = await world.playing({ options: { goal: 1000 }, turnSeconds: 5 });
    unwrap(await bo.leave());
    const { wire } = bo;
    wire.simulateStall();
    await world.clock.advance(6000);
    expect(ann.now.room.seats[1].away || bo.wire !== wire).toBe(true);
    await world.clock.advance(30_000);
    expect(bo.now.match.events).toEqual(ann.now.match.events);
  });
});

test("rooms, watchers and connections stop at their limits", async () => {
  const world = createWorld({ limits: { rooms: 1, watchers: 1, connections: 4 } });
  const [ann] = await world.playing();
  expect(await codeOf(world.client().open({ game: "secrets", name: "Cy" }))).toBe("too-many-rooms");
  expect(await codeOf(world.client().enter(world.id))).toBeUndefined();
  expect(await codeOf(world.client().enter(world.id))).toBe("room-crowded");
  expect(await codeOf(world.client().enter(world.id, ann.now.token))).toBeUndefined();
  expect((await raw(world, "{}")).closed).toBe(1013);
});

describe("an app with players of its own", () => {
  const open = (room) => ({
    type: "open",
    room,
    person: "ann",
    name: "Ann",
    game: "secrets",
    turnSeconds: 5,
    absence: "resign",
  });
  const START = { type: "start", person: "ann" };
  const JOIN = { type: "join", person: "bo", name: "Bo" };
  const move = (person, action) => ({ type: "move", person, action });

  test("can start with a seat held, and no clock runs until it is taken", async () => {
    const { host, clock } = createWorld();
    unwrap(await host.submit("a", [open("a"), { type: "holdSeat" }, START, move("ann", READY)]));
    await clock.advance(60_000);
    unwrap(await host.submit("a", [{ type: "join", person: "bo", name: "Bo" }]));
    await clock.advance(4999);
    expect((await host.read("a")).match.turn.seats).toEqual([1]);
    await clock.advance(1);
    expect((await host.read("a")).match.turn.winners).toEqual([0]);
  });

  test("can wait for a bot's reply, and go on from a saved match", async () => {
    const { host } = createWorld({ botPaceMs: 0 });
    const withBot = (room) => [open(room), { type: "addBot", person: "ann" }];
    unwrap(await host.submit("a", [...withBot("a"), START, move("ann", note(3))]));
    const { match } = await host.runDue("a");
    expect(match.turn.seats).toEqual([0]);
    const { room } = unwrap(
      await host.submit("b", [...withBot("b"), { type: "resume", saved: saveMatch(match) }]),
    );
    expect([viewOf(room.match, 0).note, revisionOf(room.match, 1)]).toEqual([3, 1]);
  });

  test("can let what is due come first", async () => {
    const { host } = createWorld({ botPaceMs: 0 });
    unwrap(await host.submit("a", [open("a"), { type: "addBot", person: "ann" }, START]));
    const { before } = unwrap(await host.submit("a", [move("ann", note(3))], { dueFirst: true }));
    expect(before.match.turn.seats).toEqual([0]);
  });

  test("commits its own work with a move, or neither", async () => {
    let healthy = false;
    const ranked = [];
    const rank = async ({ match }) => (healthy ? ranked.push(match.turn.winners) : JSON.parse(""));
    const alongside = (_, after) =>
      after.match?.turn.kind === "over" ? () => rank(after) : undefined;
    const { host } = createWorld({ alongside });
    unwrap(await host.submit("a", [open("a"), { type: "holdSeat" }, START]));
    await expect(host.submit("a", [move("ann", RESIGN)])).rejects.toThrow();
    healthy = true;
    unwrap(await host.submit("a", [move("ann", RESIGN)]));
    expect(ranked).toEqual([[1]]);
  });

  test("is never refused on a copy that another host has overtaken", async () => {
    const world = createWorld();
    const first = world.host;
    unwrap(await first.submit("a", [open("a"), { type: "holdSeat" }]));
    world.startHost();
    unwrap(await world.host.submit("a", [START]));
    unwrap(await first.submit("a", [move("ann", READY)]));
  });

  test("keeps only so many rooms in memory, and their deadlines still come", async () => {
    const store = memoryStore();
    const loads = [];
    const read = (room, after) => (after === 0 && loads.push(room), store.read(room, after));
    const { host, clock } = createWorld({ store: { ...store, read }, limits: { cachedRooms: 2 } });
    for (const id of "abc")
      unwrap(await host.submit(id, [open(id), JOIN, START, move("bo", READY)]));
    loads.length = 0;
    for (const id of "cba") await host.read(id);
    expect(loads).toEqual(["a"]);
    await clock.advance(8000);
    for (const id of "abc") expect((await host.read(id)).match.turn.winners).toEqual([1]);
  });
});

describe("a stored room", () => {
  async function damaged(change) {
    const world = createWorld();
    const [ann] = await world.playing();
    unwrap(await ann.move(note(424242)));
    const records = await world.store.read(world.id, 0);
    return () => restoreRoom(undefined, records.with(-1, change(records.at(-1))), [secrets]);
  }

  test.each([
    [
      (text) => text.replace('"format":1', '"format":3'),
      "A stored room has format 3, and this release reads 1 and 2.",
    ],
    [(text) => text.slice(0, -1), "A stored room does not load: a record is not JSON."],
    [(text) => text.replace("424242", '"424242"'), "A stored room does not load: illegal-action."],
  ])("that cannot be read says why, and tells no secret: case %#", async (change, message) => {
    expect(await damaged(change)).toThrow(new Error(message));
  });
});
