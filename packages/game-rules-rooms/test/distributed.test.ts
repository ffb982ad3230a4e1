import fc from "fast-check";
import { eventsSince, saveMatch, unwrap, viewOf } from "game-rules-core";
import { expect, test } from "vitest";
import { createCluster } from "./cluster.js";
import { note, READY, ROLL } from "./games.js";
import { anyFates } from "./network.js";

const PLAYERS = 3;
const WATCHER = PLAYERS;

/** Three players, a bot and a watcher on two hosts. Faults begin once the match has. */
async function simulate({
  script,
  fates = [1],
  absence = "bot",
  instant = false,
  secretOf = (number) => number,
}) {
  const cluster = createCluster({ fates, instant });
  const { clock, store, done } = cluster;
  const people = Array.from({ length: PLAYERS + 1 }, () => ({ ...cluster.client(), sent: [] }));
  const opening = { game: "secrets", name: "P0", turnSeconds: 20, absence, options: { goal: 12 } };
  const id = unwrap(await done(people[0].open(opening)));
  for (let seat = 1; seat <= PLAYERS; seat++) {
    unwrap(await done(people[seat].enter(id)));
    if (seat !== WATCHER) unwrap(await done(people[seat].join(`P${seat}`)));
  }
  unwrap(await done(people[0].addBot()));
  unwrap(await done(people[0].start()));

  cluster.stormy = true;
  for (const [what, which, ms] of script) {
    const person = people[which];
    if (what === "kill") {
      cluster.restart(which);
    } else if (what === "leave" || what === "returnToSeat") {
      void person[what]();
    } else {
      const { begun } = person.getSnapshot().match.view;
      const action = begun
        ? ROLL
        : what === "note"
          ? note(secretOf(1000 + person.sent.length, which))
          : READY;
      const entry = { action };
      person.sent.push(entry);
      void person.move(action).then((answer) => (entry.answer = answer));
    }
    await clock.advance(ms);
  }

  // Calm returns, and the clock plays the match out.
  cluster.stormy = false;
  await clock.advance(20_000);
  // Bots do not play in a room that all have left.
  unwrap(await done(people[0].returnToSeat()));
  let room;
  do {
    await clock.advance(40_000);
    room = await cluster.read(id);
  } while (room.match.turn.kind !== "over");
  await clock.advance(40_000);
  return {
    people,
    match: room.match,
    records: (await store.read(id, 0)).map((text) => JSON.parse(text)),
  };
}

const anyScript = fc.array(
  fc.tuple(
    fc.constantFrom(
      "note",
      "note",
      "move",
      "move",
      "move",
      "move",
      "kill",
      "leave",
      "returnToSeat",
    ),
    fc.nat(PLAYERS - 1),
    // Some of these land a move just as its deadline comes.
    fc.constantFrom(0, 0, 3, 40, 40, 500, 2000, 19_900, 19_997),
  ),
  { minLength: 10, maxLength: 40 },
);
const anyRun = fc.record({
  script: anyScript,
  fates: anyFates,
  absence: fc.constantFrom("bot", "resign"),
});

test("whatever fails, every client ends with its seat's view, and each acknowledged move counts once", async () => {
  const tally = { accepted: 0, refused: 0, reconnections: 0 };
  const property = fc.asyncProperty(anyRun, async (run) => {
    const { people, match, records } = await simulate(run);
    const { actions } = saveMatch(match);
    people.forEach(({ getSnapshot, sent, heard }, seat) => {
      const viewer = seat === WATCHER ? "spectator" : seat;
      const snapshot = getSnapshot();
      expect(snapshot).toMatchObject({ status: "online", busy: false });
      expect(snapshot.match.view).toEqual(viewOf(match, viewer));
      expect(snapshot.match.events).toEqual(eventsSince(match, 0, viewer));
      expect(snapshot.room.seats.filter(({ away }) => away)).toEqual([]);

      const accepted = sent.filter(({ answer }) => answer.ok).map(({ action }) => action);
      const isNote = ({ type }) => type === "note";
      const own = actions.filter(({ actor }) => actor === seat).map(({ action }) => action);
      expect(own.filter(isNote)).toEqual(accepted.filter(isNote));
      // A record of a person's own move, unlike a stand-in's, counts one of their commands.
      const byHand = records.filter(
        ({ moves, facts }) =>
          moves?.[0].actor === seat &&
          moves[0].action.type !== "resign" &&
          facts.members[seat].commands,
      );
      expect(byHand).toHaveLength(accepted.length);

      tally.accepted += accepted.length;
      tally.refused += sent.length - accepted.length;
      tally.reconnections += heard.filter(([, text]) => text.startsWith('{"n":1,')).length - 1;
    });
  });
  await fc.assert(property, { numRuns: 30 });
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(30);
});

test("whatever fails, nothing that a client receives depends on another's secrets", async () => {
  const property = fc.asyncProperty(anyRun, async (run) => {
    const one = await simulate(run);
    const other = await simulate({
      ...run,
      secretOf: (number, seat) => (seat === 0 ? -number : number),
    });
    for (let seat = 1; seat <= WATCHER; seat++)
      expect(other.people[seat].heard).toEqual(one.people[seat].heard);
    const noted = one.people[0].sent.some(
      ({ action, answer }) => action.type === "note" && answer.ok,
    );
    if (noted) expect(other.people[0].heard).not.toEqual(one.people[0].heard);
  });
  await fc.assert(property, { numRuns: 8 });
});

// On one host whose store takes no time, since a write that waits for another comes a moment later.
test("nor on whether another has made hidden moves at all", async () => {
  const steps = fc.array(fc.tuple(fc.nat(3), fc.constantFrom(1, 2)), {
    minLength: 1,
    maxLength: 6,
  });
  const property = fc.asyncProperty(steps, async (rounds) => {
    const scriptWith = (hidden) =>
      rounds.flatMap(([count, seat]) => [
        ["note", seat, 100 + (hidden ? 0 : 100 * count)],
        ...Array(hidden ? count : 0).fill(["note", 0, 100]),
      ]);
    const [plain, mixed] = [
      await simulate({ script: scriptWith(false), instant: true }),
      await simulate({ script: scriptWith(true), instant: true }),
    ];
    for (let seat = 1; seat <= WATCHER; seat++)
      expect(mixed.people[seat].heard).toEqual(plain.people[seat].heard);
  });
  await fc.assert(property, { numRuns: 4 });
});
