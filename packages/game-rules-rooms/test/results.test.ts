import { unwrap } from "game-rules-core";
import { describe, expect, test } from "vitest";
import { READY, RESIGN, ROLL, secrets } from "./games.js";
import { as, createRankedWorld, DAY_MS } from "./ranked.js";
import { codeOf } from "./world.js";

const BO_WINS = { winners: ["id-Bo"], losers: ["id-Ann"] };
const NOBODY = { winners: [], losers: [], abandoned: true };

describe("a match with no turn clock that lies idle", () => {
  /** Ann is in turn. It gives the results once the room has been deleted. */
  async function resultsAfter(settings, deed) {
    const world = createRankedWorld({ limits: { idleMs: 600_000, idleMatchMs: 600_000 } });
    const people = ["Ann", "Bo"].map((name) => world.client(as(name)));
    const ask = { game: "secrets", players: 2, ...settings };
    for (const person of people) world.id = unwrap(await person.quickMatch(ask));
    await world.clock.advance(0);
    for (const person of people) unwrap(await person.move(READY));
    await deed(people, world.clock);
    await world.clock.advance(1_300_000);
    expect(await world.host.read(world.id)).toBe(undefined);
    return world.results;
  }
  const RESIGNS = { absence: "resign" };

  test("is lost by whoever kept the tab open and never moved", async () => {
    expect(await resultsAfter(RESIGNS, () => {})).toMatchObject([{ ...BO_WINS, abandoned: true }]);
  });

  test("is lost by whoever closed the tab first, though the other did 50 seconds later", async () => {
    const results = await resultsAfter(RESIGNS, async ([ann, bo], clock) => {
      ann.close();
      await clock.advance(50_000);
      bo.close();
    });
    expect(results).toMatchObject([BO_WINS]);
  });

  test("is lost by nobody where a bot stands in", async () => {
    expect(await resultsAfter({}, () => {})).toMatchObject([NOBODY]);
  });

  test("is kept for 90 days by default", async () => {
    const world = createRankedWorld();
    const people = await world.playing();
    for (const person of people) person.close();
    await world.clock.advance(0);
    const expiresAt = world.clock.now() + 90 * DAY_MS;
    expect(await world.store.due(expiresAt - 1)).toEqual([]);
    expect(await world.store.due(expiresAt)).toEqual([world.id]);
  });
});

test("a match has no winner if somebody who never moved runs out of time", async () => {
  const world = createRankedWorld();
  const [, bo] = await world.matched({ unready: true });
  unwrap(await bo.move(READY));
  await world.clock.advance(30_000);
  expect([world.results, bo.now.room.abandoned]).toMatchObject([[NOBODY], true]);
});

test("but somebody who has moved loses on time", async () => {
  const world = createRankedWorld();
  await world.matched();
  await world.clock.advance(30_000);
  expect(world.results).toMatchObject([{ ...BO_WINS, abandoned: false }]);
});

test("a winning move that alongside fails to take costs no time, and wins when it is sent again", async () => {
  const world = createRankedWorld({ queue: { options: { goal: 1 } } });
  const [ann] = await world.matched();
  await world.clock.advance(28_000);
  world.hook.isFailing = true;
  expect(await codeOf(ann.move(ROLL))).toBe("internal-error");
  await world.clock.advance(5000);
  world.hook.isFailing = false;
  await world.clock.advance(10_000);
  unwrap(await ann.move(ROLL));
  expect(world.results).toMatchObject([{ winners: ["id-Ann"], losers: ["id-Bo"] }]);
});

test("a host with older rules hands its people on, and the time is not charged to them", async () => {
  const newer = { ...secrets, create: (setup) => ({ ...secrets.create(setup), version: 2 }) };
  const world = createRankedWorld();
  const servers = [world.server, world.startHost({ rulebooks: [newer] })];
  let which = 1;
  const balancer = { simulateConnection: (request) => servers[which].simulateConnection(request) };
  const [ann, bo] = [world.client({ ...as("Ann"), server: balancer }), world.client(as("Bo"))];
  for (const person of [ann, bo]) unwrap(await person.quickMatch({ queue: "ranked" }));
  await world.clock.advance(0);
  for (const person of [ann, bo]) unwrap(await person.move(READY));

  // From here on, Ann's balancer sends her to the host that cannot run the match.
  which = 0;
  ann.wire.close();
  await world.clock.advance(43_000);
  expect([ann.now.status, world.results]).toEqual(["offline", []]);
  which = 1;
  await world.clock.advance(12_000);
  unwrap(await ann.move(ROLL));
});

test("an offer of a rematch lapses when its maker closes the tab", async () => {
  const world = createRankedWorld();
  const [ann, bo] = await world.matched();
  unwrap(await bo.move(RESIGN));
  unwrap(await ann.rematch());
  ann.close();
  await world.clock.advance(5000);
  unwrap(await bo.rematch());
  await world.clock.advance(120_000);
  expect(world.results).toMatchObject([{ winners: ["id-Ann"] }]);
});

test("host.end gives a match up once, with no winner", async () => {
  const world = createRankedWorld();
  const [ann] = await world.matched();
  for (let count = 0; count < 2; count++) unwrap(await world.host.end(world.id));
  expect(world.results).toMatchObject([NOBODY]);
  expect(await codeOf(ann.move(ROLL))).toBe("halted");
  expect(await codeOf(world.host.end("none"))).toBe("no-such-room");
});

test.each(["declines", "is silent"])(
  "a queue's three have no rematch as two, if one %s",
  async (how) => {
    const world = createRankedWorld({ queue: { players: 3 } });
    const people = ["Ann", "Bo", "Cy"].map((name) => world.client(as(name)));
    for (const person of people) world.id = unwrap(await person.quickMatch({ queue: "ranked" }));
    await world.clock.advance(0);
    unwrap(await world.host.end(world.id));
    for (const person of people.slice(0, 2)) unwrap(await person.rematch());
    if (how === "declines") unwrap(await people[2].declineRematch());
    await world.clock.advance(how === "declines" ? 0 : 30_000);
    expect(people[0].now).toMatchObject({
      room: { phase: "over", vote: null },
      match: { number: 1 },
    });
  },
);

test.each([
  ["whoever stalls loses it", true, { winners: ["id-Bo"], losers: ["id-Ann"] }],
  ["nobody loses it who never moved", false, { winners: [], losers: [] }],
])("when an untimed match expires, %s", async (_, hasMoved, result) => {
  const world = createRankedWorld({ limits: { idleMatchMs: 60_000 } });
  const [ann, bo] = ["Ann", "Bo"].map((name) => world.client(as(name)));
  unwrap(await bo.enter(unwrap(await ann.open({ game: "secrets", absence: "resign" }))));
  unwrap(await bo.join());
  unwrap(await ann.start());
  await world.clock.advance(0);
  for (const person of hasMoved ? [ann, bo] : [bo]) unwrap(await person.move(READY));
  await world.clock.advance(70_000);
  expect(world.results).toMatchObject([{ ...result, abandoned: true }]);
});
