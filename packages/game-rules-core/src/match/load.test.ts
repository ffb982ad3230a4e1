import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { repeat, ROLL, STEP, stored } from "../../test/moves.js";
import { createRace, loadRace } from "../../test/race.js";
import {
  eventsSince,
  loadMatch,
  ok,
  reuseGames,
  saveMatch,
  startMatch,
  undo,
  unwrap,
  viewOf,
} from "../index.js";
import { attempt, checkInteger, checkRecord } from "../kit/index.js";

const game = createRace({ goal: 200 });
const saved = stored(repeat(startMatch(game, { seed: 1 }), STEP, 2));

test("the layout of a saved match", () => {
  expect(saved).toEqual({
    format: 1,
    game: "race",
    rulesVersion: 1,
    setup: { goal: 200 },
    chance: { seed: 1 },
    revision: 3,
    actions: [
      { actor: "chance", action: { type: "charm", face: expect.any(Number) } },
      { actor: 0, action: STEP },
      { actor: 1, action: STEP },
    ],
  });
});

test("saving and loading, at any point among moves and undos, changes nothing", () => {
  const script = fc.array(fc.constantFrom("roll", "step", "undo", "reload"), { maxLength: 30 });
  const property = fc.property(fc.maxSafeInteger(), script, (seed, commands) => {
    const run = (reload) =>
      commands.reduce(
        (match, type) => {
          if (type === "reload") return reload(match);
          return type === "undo" ? (undo(match).value ?? match) : repeat(match, { type }, 1);
        },
        startMatch(game, { seed }),
      );
    const [unbroken, reloaded] = [
      run((match) => match),
      run((match) => unwrap(loadRace(stored(match)))),
    ];
    expect(stored(reloaded)).toEqual(stored(unbroken));
    expect(eventsSince(reloaded, 6, 1)).toEqual(eventsSince(unbroken, 6, 1));
  });
  fc.assert(property);
});

test("a match that had a Random takes one again, and keeps its past", () => {
  const before = stored(repeat(startMatch(game, { random: { int: () => 6 } }), ROLL, 1));
  const match = unwrap(loadRace(before, { random: { int: () => 2 } }));
  expect(viewOf(repeat(match, ROLL, 1), 0).squares).toEqual([6, 2]);
});

test("with no Random given, a loaded match goes on with dice that nobody can predict", () => {
  const before = stored(startMatch(createRace({ goal: 10_000 })));
  const played = () => stored(repeat(unwrap(loadRace(before)), ROLL, 100)).actions;
  expect(played()).not.toEqual(played());
});

test("a manual match loads still waiting for chance", () => {
  expect(unwrap(loadRace(stored(startMatch(game, "manual")))).turn.kind).toBe("chance");
});

const withLast = (entry) => ({ actions: saved.actions.with(2, entry) });

test.each([
  [{ format: 3, layout: "new" }, "unsupported-version", "format"],
  [{ format: undefined }, "invalid", "format"],
  [{ rulesVersion: 2 }, "unsupported-version", "rulesVersion"],
  [{ game: "chess" }, "wrong-game", "game"],
  [{ setup: { goal: -1 } }, "invalid", "setup.goal"],
  [{ chance: { seed: 0.5 } }, "invalid", "chance"],
  [{ chance: null }, "invalid", "chance"],
  [{ revision: 2 }, "invalid", "revision"],
  [{ revision: Number.MAX_SAFE_INTEGER }, "invalid", "revision"],
  [withLast({ actor: 1, action: STEP, revision: 2 ** 53 - 1 }), "invalid", "actions[2].revision"],
  [{ format: 2, viewerRevisions: [1] }, "invalid", "viewerRevisions"],
  [{ extra: 1 }, "unsupported-version", "extra"],
  [withLast({ actor: 1, action: STEP, at: 5 }), "unsupported-version", "actions[2].at"],
  [{ actions: {} }, "invalid", "actions"],
  [{ actions: Array(1_000_001) }, "invalid", "actions"],
  [withLast(null), "invalid", "actions[2]"],
  [withLast({ actor: "1", action: STEP }), "invalid", "actions[2].actor"],
  [withLast({ actor: 1, action: STEP, revision: 2 }), "invalid", "actions[2].revision"],
  [withLast({ actor: 0, action: STEP }), "illegal-action", "actions[2]"],
  [withLast({ actor: 1, action: { type: "fly" } }), "illegal-action", "actions[2]"],
])("damage %# is refused, naming the field", (change, code, field) => {
  const { error } = loadRace({ ...saved, ...change });
  expect(error).toMatchObject({
    code,
    field,
    message: expect.stringContaining(field.split(".")[0]),
  });
});

test("any JSON at all is refused without a throw, and in printable words", () => {
  const document = fc.oneof(
    fc.jsonValue(),
    fc.string({ unit: "binary" }).map((key) => ({ ...saved, [`${key}\u001b`]: 1 })),
  );
  fc.assert(fc.property(document, (input) => !/\p{Cc}/u.test(loadRace(input).error.message)));
});

test("changing what was saved, or told, leaves the match as it was", () => {
  const match = repeat(startMatch(createRace(), { seed: 1 }), STEP, 2);
  const before = [stored(match), JSON.stringify(eventsSince(match, 0, 0))];
  const copy = saveMatch(match);
  copy.setup.goal = 1;
  copy.actions[0].action.face = 99;
  eventsSince(match, 0, 0)[1].by = 99;
  expect([stored(match), JSON.stringify(eventsSince(match, 0, 0))]).toEqual(before);
});

describe("when the rules have changed", () => {
  const first = { parseSetup: ok, create: createRace };
  const second = {
    name: "race",
    parseSetup: (input) => attempt(() => checkRecord(input, "", ["laps"])),
    create: ({ laps }) => ({ ...createRace({ goal: 10 * laps }), version: 2, setup: { laps } }),
    earlier: { 1: first },
  };

  test("an old match goes on under its own rules, and is saved under them", () => {
    const unbroken = repeat(unwrap(loadRace(saved)), ROLL, 5);
    expect(stored(repeat(unwrap(loadMatch(saved, second)), ROLL, 5))).toEqual(stored(unbroken));
  });

  test("a new match loads under the new rules", () => {
    const match = startMatch(second.create({ laps: 2 }), { seed: 1 });
    expect(unwrap(loadMatch(stored(match), second)).game.version).toBe(2);
  });

  test("a value that only reads like an unknown key does not blame a later release", () => {
    const parseSetup = ({ laps }) => attempt(() => checkInteger(laps, "laps", 1, 9));
    const damaged = { ...saved, rulesVersion: 2, setup: { laps: "not a known key" } };
    expect(loadMatch(damaged, { ...second, parseSetup }).error.code).toBe("invalid");
  });

  test("a key of the set-up that is not known blames a later release", () => {
    const later = { ...saved, rulesVersion: 2, setup: { laps: 2, wind: true } };
    expect(loadMatch(later, second).error).toMatchObject({
      code: "unsupported-version",
      field: "setup.wind",
    });
  });
});

test("a loader reuses the games that it has checked, and keeps only the recent ones", () => {
  const checked = [];
  const parseSetup = (setup) => (checked.push(setup.goal), ok(setup));
  const loader = reuseGames({ name: "race", parseSetup, create: createRace });
  const gameWith = (goal) => unwrap(loadMatch({ ...saved, setup: { goal } }, loader)).game;
  const kept = gameWith(100);
  expect(gameWith(101).setup).toEqual({ goal: 101 });
  expect(gameWith(100)).toBe(kept);
  expect(checked).toEqual([100, 101]);
  for (let goal = 200; goal < 232; goal++) gameWith(goal);
  expect(gameWith(100)).not.toBe(kept);
});
