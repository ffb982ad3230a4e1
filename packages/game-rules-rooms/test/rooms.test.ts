import { unwrap } from "game-rules-core";
import { Clock } from "nullables";
import { WebStorage } from "nullables/browser";
import { describe, expect, test } from "vitest";
import { stepRoom } from "../src/index.js";
import { note, READY, RESIGN, ROLL, secrets } from "./games.js";
import { codeOf, createWorld, namesSeenBy, typesSeenBy } from "./world.js";

describe("the lobby", () => {
  test("people join by name, and the opener adds bots and starts", async () => {
    const world = createWorld();
    const [ann, bo] = await world.lobby({ options: { goal: 30 } });
    expect(await codeOf(bo.addBot())).toBe("not-the-opener");
    expect(await codeOf(bo.start())).toBe("not-the-opener");
    expect(await codeOf(ann.addBot("genius"))).toBe("invalid");
    for (const code of [undefined, undefined, "room-full"])
      expect(await codeOf(ann.addBot())).toBe(code);
    unwrap(await ann.remove("Bot 1"));
    unwrap(await ann.start());
    await world.clock.advance(0);
    expect(namesSeenBy(bo)).toEqual(["Ann", "Bo", "Bot 2"]);
    expect(bo.now).toMatchObject({
      seat: 1,
      room: { phase: "playing" },
      match: { view: { setup: { goal: 30, players: 3 } } },
    });
    expect(await codeOf(ann.start())).toBe("already-started");
  });

  test.each([
    [{ game: "chess" }, "unknown-game"],
    [{ options: { gaol: 3 } }, "invalid"],
    [{ turnSeconds: 4 }, "invalid"],
    [{ name: "\u200b" }, "invalid"],
    [{ name: "\u001b[2J" }, "invalid"],
    [{ name: "🎲".repeat(31) }, "invalid"],
    [{ name: "🎲".repeat(30) }, undefined],
  ])("opening with %j gives %s", async (changes, code) => {
    const ann = createWorld().client();
    expect(await codeOf(ann.open({ game: "secrets", name: "Ann", ...changes }))).toBe(code);
    expect([ann.now.status, ann.now.error?.code]).toEqual([code ? "closed" : "online", code]);
  });

  test("a name that looks like another is taken, and whoever is refused still watches", async () => {
    const world = createWorld();
    const [ann] = await world.lobby({}, ["Ann"]);
    expect(await codeOf(ann.start())).toBe("too-few-players");
    const other = world.client();
    await other.enter(world.id);
    expect(await codeOf(other.join(" ａnn\u200b"))).toBe("name-taken");
    expect(other.now).toMatchObject({ status: "online", seat: null, token: null });
    unwrap(await other.join(" <b>Bo</b> "));
    expect(namesSeenBy(other)).toEqual(["Ann", "<b>Bo</b>"]);
  });

  test("when the opener leaves, whoever came next can start", async () => {
    const [ann, bo] = await createWorld().lobby({}, ["Ann", "Bo", "Cy"]);
    unwrap(await ann.leave());
    unwrap(await bo.start());
    expect(namesSeenBy(bo)).toEqual(["Bo", "Cy"]);
    expect(await codeOf(ann.join("Ann"))).toBe("already-started");
  });
});

describe("a seat", () => {
  test("comes back by its token, from storage or on another device, and by no other", async () => {
    const world = createWorld();
    const storage = WebStorage.createNull();
    const ann = world.client({ storage });
    const id = unwrap(await ann.open({ game: "secrets", name: "Ann" }));
    const [reloaded, phone, stranger] = [world.client({ storage }), world.client(), world.client()];
    await Promise.all([
      reloaded.enter(id),
      phone.enter(id, ann.now.token),
      stranger.enter(id, "x".repeat(64)),
    ]);
    expect([reloaded, phone, stranger].map(({ now }) => now.seat)).toEqual([0, 0, null]);
    expect(await codeOf(stranger.move(RESIGN))).toBe("no-seat");
    expect((await world.store.read(id, 0)).join()).not.toContain(ann.now.token);
  });

  test("is away while none of its devices is connected", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing();
    const phone = world.client();
    await phone.enter(world.id, bo.now.token);
    const awayAfter = async (act) => {
      act();
      await world.clock.advance(0);
      return ann.now.room.seats[1].away;
    };
    expect(await awayAfter(bo.close)).toBe(false);
    expect(await awayAfter(() => phone.wire.simulateDrop())).toBe(true);
    expect(phone.now.status).toBe("offline");
    await world.clock.advance(250);
    expect([phone.now.status, ann.now.room.seats[1].away]).toEqual(["online", false]);
  });
});

describe("a move", () => {
  test("is refused to its sender alone, and cannot be chance's", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing();
    const heard = bo.received.length;
    expect(await codeOf(ann.move(ROLL))).toBe("wrong-phase");
    expect(await codeOf(ann.move({ type: "die", face: 6 }))).toBe("wrong-actor");
    await world.clock.advance(0);
    expect(bo.received).toHaveLength(heard);
  });

  test("counts once on a double tap, but two players can move at once", async () => {
    const [ann, bo] = await createWorld().playing();
    const answers = [ann.move(note(1)), ann.move(note(1)), bo.move(READY)];
    expect(ann.now.busy).toBe(true);
    expect(await Promise.all(answers.map(codeOf))).toEqual([
      undefined,
      "stale-revision",
      undefined,
    ]);
    expect(ann.now.busy).toBe(false);
  });

  test("that is hidden sends nothing to anybody else, and moves no deadline", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing({ turnSeconds: 10 });
    const [heard, snapshot] = [bo.received.length, bo.now];
    await world.clock.advance(3000);
    unwrap(await ann.move(note(7)));
    await world.clock.advance(0);
    expect([ann.now.match.view.note, bo.received.length]).toEqual([7, heard]);
    expect(bo.now).toBe(snapshot);
  });

  test("brings neither the set-up nor the legal actions with it, even after a lost connection", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing();
    ann.wire.simulateDrop();
    unwrap(await bo.move(READY));
    await world.clock.advance(250);
    unwrap(await ann.move(READY));
    expect(ann.received.join().match(/"goal"/g)).toHaveLength(1);
    expect(typesSeenBy(ann)).toEqual(["ready", "ready"]);
    expect(ann.received.join()).not.toContain("roll");
    expect([unwrap(await ann.legalActions()), unwrap(await bo.legalActions())]).toEqual([
      [ROLL],
      [],
    ]);
  });

  test("is stored as one record, which does not grow with the match", async () => {
    const world = createWorld({ limits: { messagesPerSecond: Infinity } });
    const [ann] = await world.playing();
    const before = (await world.store.read(world.id, 0)).length;
    for (let count = 0; count < 300; count++) unwrap(await ann.move(note(1)));
    const sizes = (await world.store.read(world.id, before)).map(({ length }) => length);
    expect(sizes).toHaveLength(300);
    expect(Math.max(...sizes)).toBeLessThan(sizes[0] + 10);
  });
});

describe("time", () => {
  test("a deadline is given by the client's own clock", async () => {
    const world = createWorld();
    await world.playing({ turnSeconds: 10 });
    const watcher = world.client({ clock: Clock.createNull({ now: 5 }) });
    await watcher.enter(world.id);
    expect(watcher.now.room.seats.map(({ deadline }) => deadline)).toEqual([10_005, 10_005]);
  });

  test("a bot moves once for a late player, who then plays on", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing({ turnSeconds: 10 });
    unwrap(await ann.move(READY));
    await world.clock.advance(9999);
    expect(typesSeenBy(bo)).toEqual(["ready"]);
    await world.clock.advance(1);
    unwrap(await ann.move(ROLL));
    await world.clock.advance(9999);
    unwrap(await bo.move(ROLL));
  });

  test("or the late player resigns, however late the host notices", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing({ turnSeconds: 10, absence: "resign" });
    unwrap(await ann.move(READY));
    const room = await world.host.read(world.id);
    const move = { type: "move", person: room.members[1].person, action: READY };
    const late = { rulebooks: [secrets], now: world.clock.now() + 10_000, botPaceMs: 0 };
    expect(stepRoom(room, [move], late).error.code).toBe("too-late");
    await world.clock.advance(10_000);
    expect(bo.now.match.turn).toMatchObject({ kind: "over", winners: [0] });
  });

  test("bots move a step at a time, and go on after a restart with nobody connected", async () => {
    const world = createWorld();
    const [ann] = await world.playing({ turnSeconds: 5 }, ["Ann"]);
    unwrap(await ann.move(READY));
    await world.clock.advance(1000);
    unwrap(await ann.move(ROLL));
    await world.clock.advance(999);
    expect(typesSeenBy(ann)).toEqual(["ready", "ready", "roll", "die"]);
    await world.clock.advance(1);
    expect(typesSeenBy(ann).slice(4)).toEqual(["roll", "die"]);
    ann.close();
    await world.host.close();
    world.startHost();
    await world.clock.advance(60_000);
    expect((await world.host.read(world.id)).match.turn.kind).toBe("over");
  });

  test("an idle room expires, and its people are told", async () => {
    const world = createWorld({ limits: { idleMs: 60_000 } });
    const [ann] = await world.lobby();
    await world.clock.advance(59_000);
    unwrap(await ann.addBot());
    await world.clock.advance(59_000);
    expect(await world.store.count()).toBe(1);
    await world.clock.advance(1000);
    expect([await world.store.count(), ann.now.error.code]).toEqual([0, "no-such-room"]);
  });
});

describe("leaving", () => {
  test("gives the seat to a bot, until it is taken back", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing();
    unwrap(await ann.leave());
    expect(await codeOf(ann.move(READY))).toBe("has-left");
    await world.clock.advance(1000);
    unwrap(await ann.returnToSeat());
    unwrap(await bo.move(READY));
    await world.clock.advance(60_000);
    expect(typesSeenBy(ann)).toEqual(["ready", "ready"]);
    unwrap(await ann.move(ROLL));
  });

  test("and returning does not restart one's clock", async () => {
    const world = createWorld({ botPaceMs: 60_000 });
    const [ann] = await world.playing({ turnSeconds: 30 });
    const { deadline } = ann.now.room.seats[0];
    await world.clock.advance(20_000);
    unwrap(await ann.leave());
    unwrap(await ann.returnToSeat());
    expect(ann.now.room.seats[0].deadline).toBe(deadline);
  });

  test("or resigns; and a rematch that then lacks players goes back to the lobby", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing({ absence: "resign" });
    unwrap(await ann.leave());
    unwrap(await bo.rematch());
    expect(bo.now).toMatchObject({ seat: 0, match: null, room: { phase: "lobby", opener: 0 } });
    world.startHost();
    expect((await world.host.read(world.id)).match).toBeNull();
  });
});

test('under "any", one tap starts a rematch, with another starter, once however many ask', async () => {
  const world = createWorld();
  const [ann, bo] = await world.playing({ rematch: "any" });
  expect(await codeOf(bo.rematch())).toBe("not-over");
  unwrap(await ann.move(RESIGN));
  expect(await Promise.all([ann.rematch(), bo.rematch()].map(codeOf))).toEqual([
    undefined,
    "not-over",
  ]);
  expect(namesSeenBy(ann)).toEqual(["Bo", "Ann"]);
  expect(ann.now).toMatchObject({ seat: 1, room: { opener: 1 }, match: { number: 2, events: [] } });
});

test.each([
  ["throws", () => JSON.parse("")],
  ["moves illegally", () => ({ type: "fly" })],
  ["never answers", () => new Promise(() => {})],
])("a bot that %s does not freeze its room", async (_, runBot) => {
  const world = createWorld({ runBot });
  const [ann] = await world.playing({}, ["Ann"]);
  await world.clock.advance(2000);
  unwrap(await ann.move(READY));
  await world.clock.advance(10_000);
  expect(ann.now.match.view.begun).toBe(true);
  expect(world.errors.data).toMatchObject([{ message: "a bot failed", room: world.id }]);
});
