import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { repeat, ROLL, STEP, stored } from "../../test/moves.js";
import { createRace } from "../../test/race.js";
import {
  eventsSince,
  legalActionsOf,
  play,
  startMatch,
  stateOf,
  unwrap,
  viewOf,
} from "../index.js";

const game = createRace({ goal: 100 });
const sixes = { int: () => 6 };
const die = (face) => ({ type: "die", face });

describe("sources of chance", () => {
  test("a seed draws the opening chance, and gives the same match again", () => {
    const played = (seed) => stored(repeat(startMatch(game, { seed }), ROLL, 10)).actions;
    expect(startMatch(game, { seed: 1 })).toMatchObject({ revision: 1, turn: { seats: [0] } });
    expect(played(1)).toEqual(played(1));
    expect(played(1)).not.toEqual(played(2));
  });

  test("with none, every match has dice of its own, and no seed to find", () => {
    const played = () => stored(repeat(startMatch(createRace({ goal: 10_000 })), ROLL, 300));
    const { chance, actions } = played();
    expect(chance).toBe("random");
    expect(actions).not.toEqual(played().actions);
    const faces = actions.flatMap(({ action }) => action.face ?? []);
    expect(new Set(faces)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });

  test("a Random is asked", () => {
    expect(viewOf(repeat(startMatch(game, { random: sixes }), ROLL, 3), 0).squares).toEqual([
      12, 6,
    ]);
  });

  test("a manual match waits for chance", () => {
    const start = startMatch(game, "manual");
    expect(play(start, 0, ROLL).error.code).toBe("not-your-turn");
    const rolled = repeat(unwrap(play(start, "chance", { type: "charm", face: 1 })), ROLL, 1);
    expect(rolled.turn).toEqual({ kind: "chance" });
    expect(viewOf(unwrap(play(rolled, "chance", die(4))), 0).squares).toEqual([4, 0]);
  });

  test.each([{ seed: 1 }, { random: sixes }])("a move can bring its own outcome: %j", (source) => {
    const match = unwrap(play(startMatch(game, source), 0, ROLL, { outcome: die(2) }));
    expect(viewOf(match, 0).squares).toEqual([2, 0]);
  });

  test("an outcome that is impossible, or not called for, refuses the whole move", () => {
    const match = startMatch(game, { seed: 1 });
    expect(play(match, 0, ROLL, { outcome: die(7) }).error.code).toBe("malformed-action");
    expect(play(match, 0, ROLL, { outcome: null }).error.code).toBe("malformed-action");
    expect(play(match, 0, STEP, { outcome: die(2) }).error.code).toBe("unexpected-outcome");
  });

  test.each([null, 7, {}, "seeded", { random: {} }, { seed: 1, random: sixes }])(
    "%j is no source",
    (source) => expect(() => startMatch(game, source)).toThrow(/chance must be/),
  );

  test("a Random that breaks its promise is named", () => {
    expect(() => startMatch(game, { random: { int: () => 9 } })).toThrow(/The Random gave/);
  });
});

describe("play", () => {
  const start = startMatch(game, { seed: 1 });

  test("leaves the earlier match as it was, so that it can branch", () => {
    const before = stored(start);
    const [stepped, rolled] = [repeat(start, STEP, 3), repeat(start, ROLL, 3)];
    expect(stored(start)).toEqual(before);
    expect([stepped.revision, rolled.revision]).toEqual([4, 7]);
  });

  test("refuses a move made on another revision", () => {
    expect(play(start, 0, STEP, { revision: 1 }).ok).toBe(true);
    for (const revision of [0, 2, NaN, null, "1"]) {
      expect(play(start, 0, STEP, { revision }).error.code).toBe("stale-revision");
    }
  });

  test("keeps its own copy of an action, without what does not belong in it", () => {
    const action = { type: "step", smuggled: "text" };
    const match = unwrap(play(start, 0, action));
    action.type = "roll";
    expect(stored(match).actions[1]).toEqual({ actor: 0, action: STEP });
  });

  test("says whose turn it is, and that a stranger is no actor", () => {
    expect(play(start, 1, STEP).error.message).toBe("It is the turn of seat 0, not of seat 1.");
    expect(play(start, "__proto__", STEP).error.code).toBe("unknown-actor");
    expect(play(repeat(start, ROLL, 1000), 0, STEP).error.code).toBe("game-over");
  });

  test("stops at a million actions, so that every match can be loaded", () => {
    const full = repeat(startMatch(createRace({ goal: 1e6 }), { seed: 1 }), STEP, 999_999);
    expect(play(full, 1, STEP).error.code).toBe("match-too-long");
  });
});

describe("what a match gives out", () => {
  const start = startMatch(game, { seed: 987654321 });
  const match = repeat(start, STEP, 2);
  const types = (revision, viewer) => eventsSince(match, revision, viewer).map(({ type }) => type);

  test("events come after a revision, as the viewer may see them", () => {
    expect(types(0, 0)).toEqual(["charmed", "moved", "moved"]);
    expect(types(0, 1)).toEqual(["moved", "moved"]);
    expect(types(2, "spectator")).toEqual(["moved"]);
    expect(types(match.revision, 0)).toEqual([]);
  });

  test("views, legal actions and the state", () => {
    expect(viewOf(match, 0).charm).toBe(stateOf(match).charm);
    expect(viewOf(match, 1).charm).toBeNull();
    expect([legalActionsOf(match, 0), legalActionsOf(match, 1)]).toEqual([[STEP, ROLL], []]);
  });

  test.each([2, -1, 0.5, "0", "chance", null, undefined])("%s is no viewer", (viewer) => {
    expect(() => viewOf(match, viewer)).toThrow(/viewer must be/);
    expect(() => eventsSince(match, 0, viewer)).toThrow(/viewer must be/);
  });

  test.each([-1, NaN, "1", undefined])("%s is no revision", (revision) => {
    expect(() => eventsSince(match, revision, 0)).toThrow(/revision must be/);
  });

  test("a match that is logged or sent by mistake shows no secret", () => {
    for (const text of [JSON.stringify(match), inspect(match, { depth: null, showHidden: true })]) {
      expect(text).not.toMatch(/987654321|charm"?: ?\d|face/);
    }
  });
});

test("unwrap throws a refusal as the cause of an error", () => {
  const refused = play(startMatch(game, { seed: 1 }), 1, STEP);
  expect(() => unwrap(refused)).toThrow(expect.objectContaining({ cause: refused.error }));
});
