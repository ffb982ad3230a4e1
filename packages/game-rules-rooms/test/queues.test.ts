import { unwrap } from "game-rules-core";
import { expect, test } from "vitest";
import { RESIGN } from "./games.js";
import { as, createRankedWorld, RANKED } from "./ranked.js";
import { codeOf, createWorld, namesSeenBy, noticesSeenBy } from "./world.js";

const QUEUE = { queue: "ranked" };

test("a queue's room has its settings and its name, whatever a client asks for", async () => {
  const world = createRankedWorld();
  const [ann, bo] = ["Ann", "Bo"].map((name) => world.client(as(name)));
  const bent = { ...QUEUE, game: "secrets", players: 2, options: { goal: 1 }, turnSeconds: 999 };
  for (const person of [ann, bo]) unwrap(await person.quickMatch(bent));
  await world.clock.advance(0);
  const settings = { options: null, turnSeconds: 30, absence: "resign" };
  expect(ann.now.room).toMatchObject({ ...QUEUE, ...settings, phase: "playing", opener: null });
  unwrap(await ann.move(RESIGN));
  expect(world.results).toEqual([
    { ...QUEUE, winners: ["id-Bo"], losers: ["id-Ann"], abandoned: false },
  ]);
});

test("a client that asks for the same settings by itself does not get into the queue", async () => {
  const world = createRankedWorld();
  const [ann, bo] = ["Ann", "Bo"].map((name) => world.client(as(name)));
  expect(unwrap(await ann.quickMatch(QUEUE))).not.toBe(unwrap(await bo.quickMatch(RANKED)));
  expect(bo.now.room.queue).toBe(null);
  expect(await codeOf(bo.quickMatch({ queue: "constructor" }))).toBe("unknown-queue");
});

test.each([
  [{ turnSeconds: undefined }, "It needs turnSeconds"],
  [{ game: "chess" }, "no game called"],
  [{ players: 9 }, "players must be 2 to 4"],
  [{ options: { goal: 0 } }, "goal must be"],
])("a host with the queue %j does not start", (fault, message) => {
  expect(() => createWorld({ queues: { ranked: { ...RANKED, ...fault } } })).toThrow(message);
});

test("after an opponent leaves, there is no rematch, no lobby and no seat for a friend", async () => {
  const world = createRankedWorld();
  const [ann, bo] = await world.matched();
  unwrap(await bo.leave());
  unwrap(await ann.rematch());
  expect([ann.now.room.phase, noticesSeenBy(ann).at(-1)]).toEqual(["over", "noRematch null"]);
  expect(await codeOf(ann.reopen())).toBe("not-the-opener");
  const friend = world.client(as("Cy"));
  unwrap(await friend.enter(world.id));
  expect([await codeOf(friend.join()), await codeOf(friend.askForSeat())]).toEqual([
    "room-locked",
    "room-locked",
  ]);
  expect(world.results).toHaveLength(1);
});

test("a person waits once, and has one match, over all their devices", async () => {
  const world = createRankedWorld();
  const [phone, laptop, tablet, bo, cy] = ["Ann", "Ann", "Ann", "Bo", "Cy"].map((name) =>
    world.client(as(name)),
  );
  const id = unwrap(await phone.quickMatch(QUEUE));
  expect(unwrap(await laptop.quickMatch(QUEUE))).toBe(id);
  expect([laptop.now.room.waitingFor, world.host.stats().waiting]).toEqual([1, 1]);
  unwrap(await bo.quickMatch(QUEUE));
  const other = unwrap(await cy.quickMatch(QUEUE));
  expect([unwrap(await tablet.quickMatch(QUEUE)), other === id]).toEqual([id, false]);
});

test("two tabs of one guest do not play each other", async () => {
  const world = createRankedWorld();
  const storage = new Map();
  const tabs = [0, 1].map(() => world.client({ storage }));
  for (const tab of tabs) unwrap(await tab.quickMatch({ ...QUEUE, name: "Ann" }));
  await world.clock.advance(5000);
  expect(tabs.map(namesSeenBy)).toEqual([["Ann"], ["Ann"]]);
});

test("a rematch cannot give somebody a second match from the queue", async () => {
  const world = createRankedWorld();
  const [ann, bo] = await world.matched();
  unwrap(await ann.move(RESIGN));
  unwrap(await ann.rematch());
  unwrap(await world.client(as("Ann")).quickMatch(QUEUE));
  await bo.rematch();
  await world.clock.advance(60_000);
  expect(bo.now.room.phase).toBe("over");
});

test("somebody who waited on a host that was killed is not matched", async () => {
  const world = createRankedWorld();
  const ann = world.client(as("Ann"));
  const id = unwrap(await ann.quickMatch(QUEUE));
  // A killed host writes no goodbye, and looks alive until its heartbeat runs out.
  const presence = { type: "presence", host: "killed", people: ["id-Ann"] };
  await world.store.heartbeat("killed", world.clock.now(), world.clock.now() + 15_000);
  unwrap(await world.host.submit(id, [presence]));
  ann.close();
  const bo = world.client(as("Bo"));
  unwrap(await bo.quickMatch(QUEUE));
  await world.clock.advance(3000);
  expect([bo.now.room.phase, namesSeenBy(bo)]).toEqual(["lobby", ["Bo"]]);
});

test("bots fill the seats after botsAfterSeconds, and are no winners or losers", async () => {
  const world = createRankedWorld({ queue: { botsAfterSeconds: 10 } });
  const ann = world.client(as("Ann"));
  unwrap(await ann.quickMatch(QUEUE));
  await world.clock.advance(9999);
  expect(ann.now.room.phase).toBe("lobby");
  await world.clock.advance(1);
  expect(ann.now.room.seats.map(({ bot }) => bot)).toEqual([null, "plain"]);
  unwrap(await ann.move(RESIGN));
  expect(world.results).toMatchObject([{ winners: [], losers: ["id-Ann"] }]);
});
