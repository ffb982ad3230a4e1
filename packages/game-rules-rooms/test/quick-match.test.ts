import fc from "fast-check";
import { unwrap } from "game-rules-core";
import { expect, test } from "vitest";
import { createCluster } from "./cluster.js";
import { anyFates } from "./network.js";
import { codeOf, createWorld, namesSeenBy } from "./world.js";

const ask = (client, changes) =>
  client.quickMatch({ game: "secrets", name: "Ann", players: 2, ...changes });

test("seats those who ask for the same thing together, and starts when they are enough", async () => {
  const world = createWorld();
  const [ann, bo, cy, di] = [0, 1, 2, 3].map(() => world.client());
  const id = unwrap(await ask(ann, { players: 3, options: { goal: 5 } }));
  expect(unwrap(await ask(di, { players: 3 }))).not.toBe(id);
  unwrap(await ask(bo, { players: 3, options: { goal: 5 }, absence: "bot" }));
  expect(bo.now.room).toMatchObject({ id, phase: "lobby", waitingFor: 1, opener: null });
  unwrap(await ask(cy, { players: 3, options: { goal: 5 }, name: "Cy" }));
  expect(namesSeenBy(cy)).toEqual(["Ann", "Ann 2", "Cy"]);
  expect(cy.now.room).toMatchObject({ phase: "playing", waitingFor: null, awaySeconds: 60 });
});

test("lets nobody start early, seat a bot, or come in by the link", async () => {
  const world = createWorld();
  const [ann, friend] = [world.client(), world.client()];
  await friend.enter(unwrap(await ask(ann)));
  const calls = [ann.addBot(), ann.start(), ann.reopen(), friend.join("Bo")];
  expect(await Promise.all(calls.map(codeOf))).toEqual([
    ...Array(3).fill("not-the-opener"),
    "room-locked",
  ]);
});

test.each([[{ players: 5 }], [{ players: 2.5 }], [{ options: { gaol: 1 } }], [{ name: "" }]])(
  "refuses %j",
  async (changes) => {
    const world = createWorld();
    expect([await codeOf(ask(world.client(), changes)), await world.store.count()]).toEqual([
      "invalid",
      0,
    ]);
  },
);

test("does not match anybody with themselves, on a double tap or a second device", async () => {
  const world = createWorld();
  const anonymous = world.client();
  const [laptop, phone] = [0, 1].map(() => world.client({ as: { person: "bo", name: "Bo" } }));
  const first = ask(anonymous);
  await world.clock.advance(0);
  expect(await ask(anonymous)).toEqual(await first);
  await Promise.all([laptop, phone].map((device) => ask(device, { players: 3 })));
  expect([anonymous, laptop, phone].map(namesSeenBy)).toEqual([["Ann"], ["Bo"], ["Bo"]]);
});

test("passes over somebody who has left or vanished, who is matched again on coming back", async () => {
  const world = createWorld();
  const [ann, bo, cy, di] = [0, 1, 2, 3].map(() => world.client());
  unwrap(await ask(di, { name: "Di" }));
  unwrap(await di.leave());
  unwrap(await ask(ann));
  for (const client of [ann, di]) client.wire.simulateDrop();
  await world.clock.advance(0);
  unwrap(await ask(bo, { name: "Bo" }));
  unwrap(await ask(cy, { name: "Cy" }));
  await world.clock.advance(250);
  expect([cy, ann].map(namesSeenBy)).toEqual([["Bo", "Cy"], ["Ann"]]);
  expect([ann.now.room.waitingFor, di.now.seat]).toEqual([1, null]);
});

test.each(["leave", "close"])("seats nobody who calls %s before the answer", async (call) => {
  const world = createWorld({ allow: () => world.clock.wait(200) });
  const [ann, bo] = [world.client(), world.client()];
  void ask(ann);
  await world.clock.advance(1000);
  void ask(bo, { name: "Bo" });
  await world.clock.advance(100);
  void bo[call]();
  await world.clock.advance(1000);
  expect([namesSeenBy(ann), bo.now.status]).toEqual([["Ann"], "closed"]);
});

test("lets a person give up on one of their devices for all", async () => {
  const world = createWorld();
  const devices = [0, 1].map(() => world.client({ as: { person: "bo", name: "Bo" } }));
  for (const device of devices) unwrap(await ask(device));
  unwrap(await devices[0].leave());
  await world.clock.advance(0);
  devices[1].wire.simulateDrop();
  await world.clock.advance(2000);
  expect(devices.map(namesSeenBy)).toEqual([[], []]);
});

test("shows a newcomer nothing of somebody who waited before", async () => {
  const world = createWorld({ meta: ({ name }) => name });
  const [ann, bo] = [world.client(), world.client()];
  await ask(ann, { chat: true });
  await Promise.all([ann.say("Anybody?"), ann.leave()]);
  const { meta } = await world.host.read(unwrap(await ask(bo, { chat: true, name: "Bo" })));
  expect([bo.now.chat, bo.now.notices.map(({ name }) => name), meta]).toEqual([[], ["Bo"], "Bo"]);
});

test("keeps the app's pools apart", async () => {
  const world = createWorld({ pool: async ({ name }) => name[0] });
  const people = ["Ann", "Bo", "Al"].map((name) => [world.client(), name]);
  for (const [client, name] of people) unwrap(await ask(client, { name }));
  expect(namesSeenBy(people[2][0])).toEqual(["Ann", "Al"]);
});

const PEOPLE = 7;

const anyRun = fc.record({
  script: fc.array(
    fc.tuple(
      fc.constantFrom("ask", "ask", "ask", "ask", "vanish", "kill"),
      fc.nat(PEOPLE - 1),
      fc.constantFrom(0, 0, 0, 2, 5, 40, 500, 20_000),
    ),
    { minLength: 10, maxLength: 30 },
  ),
  fates: anyFates,
  players: fc.constantFrom(2, 3),
  signedIn: fc.boolean(),
});

test("whatever fails, nobody is stranded or seated twice", async () => {
  let started = 0;
  const property = fc.asyncProperty(anyRun, async ({ script, fates, players, signedIn }) => {
    const cluster = createCluster({ fates });
    const people = Array.from({ length: PEOPLE }, (_, which) => {
      const name = `P${which}`;
      return { ...cluster.client(signedIn && { person: name, name }), name };
    });
    cluster.stormy = true;
    for (const [what, which, ms] of script) {
      const person = people[which];
      const isWaiting = person.getSnapshot().room?.waitingFor !== null;
      if (what === "kill") cluster.restart(which);
      else if (what === "vanish") [person.vanished] = [true, person.close()];
      else if (!person.vanished && isWaiting)
        person.asked = ask(person, { name: person.name, players });
      await cluster.clock.advance(ms);
    }
    cluster.stormy = false;
    await cluster.clock.advance(50_000);

    const rooms = await Promise.all((await cluster.store.due(Infinity)).map(cluster.read));
    const names = rooms.flatMap(({ members }) => members.map(({ name }) => name));
    expect(names).toEqual([...new Set(names)]);
    expect(rooms.filter(({ gathering }) => gathering).length).toBeLessThanOrEqual(1);
    for (const { match, members } of rooms) expect(members.length === players).toBe(match !== null);
    for (const { asked, vanished, getSnapshot, name } of people) {
      if (!asked || vanished) continue;
      unwrap(await asked);
      const { status, room, seat } = getSnapshot();
      expect([status, rooms.find(({ id }) => id === room.id).members[seat].name]).toEqual([
        "online",
        name,
      ]);
    }
    started += rooms.filter(({ match }) => match).length;
  });
  await fc.assert(property, { numRuns: 40 });
  expect(started).toBeGreaterThan(20);
});
