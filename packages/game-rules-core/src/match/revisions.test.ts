import fc from "fast-check";
import { describe, expect, test } from "vitest";
import format2 from "../../test/fixtures/saved-match-2.json";
import { repeat, ROLL, STEP, stored } from "../../test/moves.js";
import { createRace } from "../../test/race.js";
import { loadWhispers, whispers } from "../../test/whispers.js";
import {
  catchUp,
  defineGame,
  eventsSince,
  play,
  playAt,
  revisionOf,
  startMatch,
  undo,
  unwrap,
  viewOf,
} from "../index.js";

const VIEWERS = [0, 1, "spectator"];
const start = startMatch(whispers, "manual");
const revisions = (match) => VIEWERS.map((viewer) => revisionOf(match, viewer));

const step = (match, [seat, type]) =>
  (type === "undo" ? undo(match, seat) : play(match, seat, { type, number: 5 })).value ?? match;
const run = (...script) => script.reduce(step, start);
const anyScript = fc.array(
  fc.tuple(
    fc.constantFrom(0, 1),
    fc.constantFrom("note", "note", "mumble", "wave", "undo", "done"),
  ),
  { maxLength: 25 },
);

test("a revision rises for an event, a change of view or one's own move, and for nothing else", () => {
  expect(revisions(run([0, "note"], [0, "mumble"]))).toEqual([2, 0, 0]);
  expect(revisions(run([0, "note"], [0, "wave"], [1, "done"]))).toEqual([3, 2, 2]);
});

test("where nothing is hidden, every viewer's revision is the match's, and saves stay in format 1", () => {
  const match = repeat(
    unwrap(undo(repeat(startMatch(createRace(), { seed: 1 }), ROLL, 2))),
    STEP,
    1,
  );
  expect(revisions(match)).toEqual([match.revision, match.revision, match.revision]);
  expect(stored(match).format).toBe(1);
});

test("both sides can move from revision 0, though they see each other finish", () => {
  const first = unwrap(playAt(start, 0, { type: "done" }, 0));
  expect(unwrap(playAt(first, 1, { type: "done" }, 0)).turn.kind).toBe("over");
});

test("a move is stale after one's own, after a turn of another's, and after an undo", () => {
  expect(playAt(run([0, "note"]), 0, { type: "wave" }, 0).error.code).toBe("stale-revision");
  const race = startMatch(createRace(), { seed: 1 });
  const stepped = repeat(race, STEP, 1);
  expect(playAt(stepped, 1, STEP, revisionOf(race, 1)).error.code).toBe("stale-revision");
  expect(playAt(stepped, 1, STEP, revisionOf(stepped, 1)).ok).toBe(true);
  const redone = repeat(unwrap(undo(stepped)), STEP, 1);
  expect(playAt(redone, 1, STEP, revisionOf(stepped, 1)).error.code).toBe("stale-revision");
});

test.each([1, -1, NaN, "0", null, undefined])("%s is not the revision 0", (revision) => {
  expect(playAt(start, 0, { type: "wave" }, revision).error.code).toBe("stale-revision");
});

test("only a seat can play at a revision", () => {
  expect(playAt(start, "chance", { type: "wave" }, 0).error.code).toBe("unknown-actor");
});

test("hidden steps, undone or not, change nothing that another viewer is told", () => {
  const hidden = fc.array(
    fc.constantFrom(
      [[0, "note"]],
      [[0, "mumble"]],
      [
        [0, "note"],
        [0, "undo"],
      ],
    ),
  );
  const own = fc.constantFrom("note", "wave", "undo");
  fc.assert(
    fc.property(fc.array(fc.tuple(hidden, own), { maxLength: 8 }), (rounds) => {
      const plain = run(...rounds.map(([, type]) => [1, type]));
      const mixed = run(...rounds.flatMap(([steps, type]) => [...steps.flat(), [1, type]]));
      for (const viewer of [1, "spectator"]) {
        for (let revision = 0; revision <= revisionOf(plain, viewer) + 1; revision++) {
          expect(catchUp(mixed, revision, viewer)).toEqual(catchUp(plain, revision, viewer));
        }
      }
    }),
  );
});

test("a viewer who catches up at any moments, across saves, ends with the match's view and events", () => {
  fc.assert(
    fc.property(
      anyScript,
      fc.infiniteStream(fc.boolean()),
      fc.constantFrom(...VIEWERS),
      (script, coin, viewer) => {
        let [match, revision, events] = [start, 0, []];
        for (const command of script) {
          const before = match;
          match = step(match, command);
          if (coin.next().value) match = unwrap(loadWhispers(stored(match)));
          expect(revisionOf(match, viewer)).toBeGreaterThanOrEqual(revisionOf(before, viewer));
          if (revisionOf(match, viewer) === revisionOf(before, viewer)) {
            expect(viewOf(match, viewer)).toEqual(viewOf(before, viewer));
          }
          if (coin.next().value) continue;
          const update = catchUp(match, revision, viewer);
          [revision, events] = [
            update.revision,
            [...(update.undone ? [] : events), ...update.events],
          ];
          expect(events).toEqual(eventsSince(match, 0, viewer));
        }
      },
    ),
  );
});

test("catching up reports an undo to those who saw what it dropped", () => {
  const seen = run([1, "done"], [0, "note"]);
  const undone = unwrap(undo(seen));
  const told = VIEWERS.map((viewer) => catchUp(undone, revisionOf(seen, viewer), viewer));
  expect(told.map(({ undone, events }) => [undone, events.length])).toEqual([
    [true, 1],
    [false, 0],
    [false, 0],
  ]);
});

test("an earlier match, and a branch from it, keep their own revisions", () => {
  const trunk = run([0, "note"]);
  expect(revisions(step(trunk, [0, "wave"]))).toEqual([2, 1, 1]);
  expect(revisions(step(trunk, [1, "note"]))).toEqual([1, 1, 0]);
  expect(revisions(trunk)).toEqual([1, 0, 0]);
});

test("a match saved in format 2 opens whole", () => {
  const match = unwrap(loadWhispers(format2));
  expect(revisions(match)).toEqual([3, 4, 1]);
  expect(stored(match)).toEqual(format2);
  const script = [
    [0, "wave"],
    [0, "note"],
    [0, "undo"],
    [1, "mumble"],
    [1, "note"],
    [1, "undo"],
  ];
  expect(stored(run(...script))).toEqual(format2);
});

describe("a move that crosses another's", () => {
  // Each question is put to some seats at once. The first word from any of them leads to the next.
  const asking = (...questions) =>
    startMatch(
      defineGame({
        name: "questions",
        setup: null,
        seats: 3,
        initial: 0,
        turn: (at) => ({ kind: "players", seats: questions[at]?.seats ?? [0] }),
        actions: { pass: {}, block: {}, challenge: {} },
        legalActions: (at) => [{ type: "pass" }, { type: questions[at]?.about }],
        play: (at) => ({ state: at + 1, events: [] }),
        view: "public",
      }),
    );
  const block = (...seats) => ({ seats, about: "block" });
  const latePass = (...questions) => {
    let match = asking(...questions);
    for (const { seats } of questions.slice(0, -1)) {
      match = unwrap(play(match, seats[0], { type: "pass" }));
    }
    return playAt(match, 1, { type: "pass" }, 0).error?.code ?? "accepted";
  };

  test("is accepted while its question stands", () => {
    expect(latePass(block(0, 1), block(1))).toBe("accepted");
    expect(latePass(block(0, 2, 1), block(2, 1), block(1))).toBe("accepted");
  });

  test("is stale once the seat has other choices, even if the first ones come back", () => {
    const challenge = (...seats) => ({ seats, about: "challenge" });
    expect(latePass(block(0, 1), challenge(1))).toBe("stale-revision");
    expect(latePass(block(0, 1), challenge(0, 1), block(1))).toBe("stale-revision");
  });

  test("is stale once somebody has come into turn, or the seat has been out of it", () => {
    expect(latePass(block(0, 1), block(1, 2))).toBe("stale-revision");
    expect(latePass(block(0, 1), block(0), block(1))).toBe("stale-revision");
  });

  test("gets the same answer whatever hidden steps came between", () => {
    const answer = (...script) => playAt(run(...script), 1, { type: "wave" }, 0).error;
    expect(answer([0, "note"], [0, "mumble"], [0, "wave"])).toBeUndefined();
    expect(answer([0, "note"], [1, "wave"], [0, "note"])).toEqual(answer([1, "wave"]));
  });
});
