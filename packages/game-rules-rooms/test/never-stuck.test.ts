import fc from "fast-check";
import { unwrap } from "game-rules-core";
import { expect, test } from "vitest";
import { createCluster } from "./cluster.js";
import { note, READY, ROLL, throwing } from "./games.js";
import { anyFates } from "./network.js";

const NAMES = ["Ann", "Bo", "Cy"];

/** Enough for a match to the goal in which all but one let every clock run out, and one outage's grace. */
const BOUND_MS = 20 * 60_000;

/** What a room may hold beyond one record for each step of its match. */
const SPARE_RECORDS = 257;

const DEEDS = {
  move: (person) => person.move(person.getSnapshot().match?.view.begun ? ROLL : READY),
  note: (person) => person.move(note(1)),
  join: (person, which) => person.join(NAMES[which]),
  remove: (person, which) => person.remove(NAMES[(which + 1) % NAMES.length]),
  lock: (person) => person.lock(true),
  reopen: (person) => person.reopen(),
  start: (person) => person.start(),
  leave: (person) => person.leave(),
  returnToSeat: (person) => person.returnToSeat(),
  rematch: (person) => person.rematch(),
  vanish: (person) => person.close(),
  spoil(person) {
    for (let count = 0; count < 40; count++) void (person.leave(), person.returnToSeat());
  },
};
const EVENTS = ["move", "move", "move", "start", "comeBack", "comeBack", "kill", "outage", "break"];

const anyRun = fc.record({
  script: fc.array(
    fc.tuple(
      fc.constantFrom(...Object.keys(DEEDS), ...EVENTS),
      fc.nat(NAMES.length - 1),
      fc.constantFrom(0, 40, 500, 500, 2000, 9990, 25_000),
    ),
    { minLength: 10, maxLength: 40 },
  ),
  fates: anyFates,
  absence: fc.constantFrom("bot", "resign"),
  rematch: fc.constantFrom("any", "agreed"),
  last: fc.nat(NAMES.length - 1),
});

/** Does what one person alone can to finish a match, and says how it ended. */
async function bringToAnEnd(person, { done, clock }) {
  for (const start = clock.now(); clock.now() < start + BOUND_MS; await clock.advance(2000)) {
    const { room, seat, match } = person.getSnapshot();
    if (room.phase === "over" || room.halted) return room.halted ?? "over";
    // Whoever has no seat and can get none is held up by nobody.
    if (seat === null && !(await done(person.join("Last"))).ok) return "watching";
    if (seat === null) continue;
    if (room.seats[seat].left) await done(person.returnToSeat());
    else if (match) await done(DEEDS.move(person));
    else if (room.opener === seat && !(await done(person.start())).ok) await done(person.addBot());
  }
  return "stuck";
}

test("whatever the others do, whoever is still there can end the game, and its records are bounded", async () => {
  const endings = [];
  const property = fc.asyncProperty(anyRun, async ({ script, fates, last, ...settings }) => {
    let broken = false;
    const rulebooks = [throwing((part) => broken && part === "apply")];
    const cluster = createCluster({ fates, rulebooks });
    const { clock, done } = cluster;
    const people = NAMES.map((name) => cluster.client({ person: name, name }));
    const opening = { game: "secrets", turnSeconds: 10, awaySeconds: 20, ...settings };
    const id = unwrap(await done(people[0].open(opening)));
    for (const person of people.slice(1)) {
      unwrap(await done(person.enter(id)));
      unwrap(await done(person.join()));
    }

    cluster.stormy = true;
    for (const [what, which, ms] of script) {
      if (what === "kill") cluster.restart(which);
      else if (what === "outage") await cluster.outage(40_000);
      else if (what === "break") broken = !broken;
      else if (what === "comeBack") void people[which].enter(id);
      else void DEEDS[what](people[which], which);
      await clock.advance(ms);
    }

    // A room's rules must work for it to be loaded, so they break for good only once it has been.
    const breaks = broken;
    [cluster.stormy, broken] = [false, false];
    for (const person of people) person.close();
    await clock.advance(20_000);
    unwrap(await done(people[last].enter(id)));
    broken = breaks;
    const ending = await bringToAnEnd(people[last], cluster);
    expect(ending).not.toBe("stuck");
    endings.push(ending);

    broken = false;
    const { match } = await cluster.read(id);
    const { length } = await cluster.store.read(id, 0);
    expect(length).toBeLessThanOrEqual(SPARE_RECORDS + (match?.revision ?? 0));
  });
  await fc.assert(property, { numRuns: 25 });
  expect(endings).toEqual(expect.arrayContaining(["over", "failed"]));
});
