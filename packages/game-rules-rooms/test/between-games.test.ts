import { unwrap } from "game-rules-core";
import { expect, test } from "vitest";
import { RESIGN } from "./games.js";
import { codeOf, createWorld, namesSeenBy } from "./world.js";

/** Three people whose match is over. Ann opened the room, with no settings. */
async function finished(opening) {
  const world = createWorld();
  const people = await world.playing(opening, ["Ann", "Bo", "Cy"]);
  for (const person of people.slice(1)) unwrap(await person.move(RESIGN));
  await world.clock.advance(0);
  return [world, ...people];
}

test("one tap on rematch deals nobody in, and shows who is awaited until when", async () => {
  const [world, ann, bo] = await finished();
  unwrap(await bo.rematch());
  await world.clock.advance(0);
  const vote = { awaited: [0, 2], deadline: world.clock.now() + 30_000 };
  expect(ann.now.room).toMatchObject({ phase: "over", vote });
});

test("if everybody says no, they all stay, and the opener picks another game", async () => {
  const [world, ...people] = await finished();
  for (const person of people) unwrap(await person.declineRematch());
  unwrap(await people[0].reopen({ options: { goal: 5 } }));
  await world.clock.advance(0);
  expect([people[2].now.room.phase, namesSeenBy(people[2])]).toEqual([
    "lobby",
    ["Ann", "Bo", "Cy"],
  ]);
});

test("an opener who walks off holds up neither the rematch nor, after it, a new game", async () => {
  const [world, ann, bo, cy] = await finished();
  for (const person of [bo, cy]) unwrap(await person.rematch());
  expect(cy.now.room.nextOpener).toEqual({ seat: 1, at: world.clock.now() + 30_000 });
  await world.clock.advance(30_000);
  expect([bo.now.room.phase, namesSeenBy(bo).sort(), ann.now.seat]).toEqual([
    "playing",
    ["Bo", "Cy"],
    null,
  ]);
  unwrap(await cy.move(RESIGN));
  unwrap(await bo.reopen());
  expect(bo.now.room.opener).toBe(bo.now.seat);
});

test("nor one who walks off when the others want another game, and no rematch", async () => {
  const [world, , bo, cy] = await finished();
  for (const person of [bo, cy]) unwrap(await person.declineRematch());
  expect(cy.now.room.vote?.awaited).toEqual([0]);
  await world.clock.advance(30_000);
  unwrap(await bo.reopen());
});

test("reopen does not hand the lobby back to an opener who has gone", async () => {
  const [world, ann, bo] = await finished({ awaySeconds: 25 });
  ann.close();
  await world.clock.advance(25_000);
  unwrap(await bo.reopen());
  unwrap(await bo.start());
});

test("a lock and a removal outlast reopen", async () => {
  const world = createWorld();
  const [ann, bo, cy] = await world.lobby({}, ["Ann", "Bo", "Cy"]);
  for (const deed of [() => ann.remove("Cy"), () => ann.lock(true), ann.start])
    unwrap(await deed());
  await world.clock.advance(0);
  unwrap(await bo.move(RESIGN));
  unwrap(await ann.reopen());
  expect(ann.now.room.locked).toBe(true);
  unwrap(await ann.lock(false));
  expect(await codeOf(cy.join("Cy"))).toBe("removed");
});

test("a watcher asks for a seat, the players see that, and the rematch has them", async () => {
  const [world, ...people] = await finished();
  const di = world.client();
  unwrap(await di.enter(world.id));
  unwrap(await di.askForSeat("Di"));
  await world.clock.advance(0);
  expect(people[0].now.room.wantSeats).toEqual(["Di"]);
  for (const person of people) unwrap(await person.rematch());
  await world.clock.advance(0);
  expect([di.now.room.phase, di.now.seat]).toEqual(["playing", 3]);
});

test("a phone that locks costs nothing while its owner's clock has time", async () => {
  const world = createWorld();
  const [ann, bo] = await world.playing({ turnSeconds: 120, awaySeconds: 20 });
  ann.close();
  await world.clock.advance(119_000);
  expect(bo.now.room.seats[0]).toMatchObject({ away: true, left: false });
  expect(bo.now.match.events).toEqual([]);
});

test("an opener who says no has until the deadline to pick another game, and keeps a seat in the next", async () => {
  const [world, ann, bo, cy] = await finished();
  for (const person of [bo, cy]) unwrap(await person.rematch());
  unwrap(await ann.declineRematch());
  await world.clock.advance(29_000);
  expect(bo.now.room).toMatchObject({ phase: "over", vote: { awaited: [] } });
  await world.clock.advance(1000);
  expect([bo.now.room.phase, ann.now.seat]).toEqual(["playing", null]);

  unwrap(await bo.move(RESIGN));
  unwrap(await bo.reopen());
  await world.clock.advance(0);
  expect(ann.now.seat).not.toBeNull();
});

test("a later answer does not put a vote's deadline off, and the vote ends when its offer is taken back", async () => {
  const [world, ann, bo, cy] = await finished();
  unwrap(await ann.rematch());
  const { deadline } = ann.now.room.vote;
  await world.clock.advance(10_000);
  unwrap(await cy.declineRematch());
  await world.clock.advance(0);
  expect(bo.now.room.vote).toEqual({ awaited: [1], deadline });
  unwrap(await ann.declineRematch());
  await world.clock.advance(0);
  expect(bo.now.room.vote).toBeNull();
});

test('under rematch: "any", saying no starts nothing, and that person is not dealt in', async () => {
  const [, ann, , cy] = await finished({ rematch: "any" });
  unwrap(await cy.declineRematch());
  expect(cy.now.room.phase).toBe("over");
  unwrap(await ann.rematch());
  expect(ann.now.room.seats.map(({ name }) => name)).toEqual(["Bo", "Ann"]);
});
