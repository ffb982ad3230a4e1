import fc from "fast-check";
import { gameLaws } from "game-rules-core/testing";
import { describe, expect, test } from "vitest";
import saved from "../test/fixtures/saved-match-1.json";
import {
  createGhostDoor,
  eventsSince,
  loadGhostDoorMatch,
  parseGhostDoorSetup,
  play,
  playBots,
  saveMatch,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "./index.js";

const anyGame = fc
  .tuple(fc.integer({ min: 2, max: 9 }), fc.nat(), fc.integer({ min: 1, max: 100 }))
  .map(([doors, some, points]) =>
    createGhostDoor({ doors, ghosts: 1 + (some % (doors - 1)), points }),
  );

const open = (door) => ({ type: "open", door });
const haunt = (...doors) => ({ outcome: { type: "haunt", doors } });
const start = startMatch(createGhostDoor(), "manual");
const playOut = (match) => playBots(match, [() => open(2)], seededRandom(0));

describe.each([
  ["the default", createGhostDoor()],
  ["the largest", createGhostDoor({ doors: 1000, ghosts: 500 })],
  ["a generated", anyGame],
])("in %s game", (_, game) => {
  for (const law of gameLaws({ game, redraw: "none", runs: 10 })) test(law.name, law.check);
});

test("a safe door earns the points, and a ghost ends the game", () => {
  const safe = unwrap(play(start, 0, open(2), haunt(3)));
  expect(viewOf(safe, 0)).toMatchObject({ score: 5, opened: null, turn: { seats: [0] } });
  const caught = unwrap(play(safe, 0, open(3), haunt(3)));
  expect(caught.turn).toEqual({ kind: "over", winners: [], reason: "ghost", scores: [5] });
});

test("a door that does not exist is refused, and so never scores", () => {
  const property = fc.property(anyGame, fc.integer({ min: -3, max: 12 }), (game, door) => {
    const exists = door >= 1 && door <= game.setup.doors;
    const result = game.apply(game.initial, 0, open(door));
    expect(result.error?.code).toBe(exists ? undefined : "no-such-door");
  });
  fc.assert(property);
  expect(play(start, 0, open(4)).error.message).toBe("There is no door 4: the doors are 1 to 3.");
});

test("every door is as likely as another to hide a ghost, as listed and as drawn", () => {
  const game = createGhostDoor({ doors: 5, ghosts: 2 });
  const { state } = unwrap(game.apply(game.initial, 0, open(1)));
  const random = seededRandom(1);
  const drawn = Array.from({ length: 10_000 }, () => game.sampleChance(state, random));
  for (const door of [1, 2, 3, 4, 5]) {
    expect(
      game.chanceOutcomes(state).filter(({ action }) => action.doors.includes(door)),
    ).toHaveLength(4);
    expect(drawn.filter(({ doors }) => doors.includes(door)).length / 10_000).toBeCloseTo(0.4, 1.5);
  }
});

test.each([[[]], [[1]], [[1, 1]], [[0, 1]], [[1, 4]], [[1, 2, 3]]])(
  "two ghosts cannot be at %j",
  (doors) => {
    const match = startMatch(createGhostDoor({ ghosts: 2 }), "manual");
    expect(play(match, 0, open(1), haunt(...doors)).error.code).toBe("impossible-haunting");
  },
);

test.each([
  [{ ghosts: 0 }, "ghosts"],
  [{ ghosts: 3 }, "ghosts"],
  [{ doors: 1001 }, "doors"],
  [{ doors: null }, "doors"],
  [{ points: 0.5 }, "points"],
  [{ points: NaN }, "points"],
  [JSON.parse('{ "__proto__": 1 }'), "__proto__"],
  [null, ""],
])("the set-up %j is refused, naming %j", (setup, field) => {
  const { error } = parseGhostDoorSetup(setup);
  expect(error.field).toBe(field);
  expect(() => createGhostDoor(setup)).toThrow(error.message);
});

test("a whole game", async () => {
  const events = eventsSince(playOut(startMatch(createGhostDoor(), { seed: 3 })), 0, 0);
  const transcript = events.map((event) => `${Object.values(event).join(" ")}\n`).join("");
  await expect(transcript).toMatchFileSnapshot("../test/golden/default.txt");
});

test("a match saved in format 1 opens whole, and goes on with the same ghosts", () => {
  const match = unwrap(loadGhostDoorMatch(saved));
  expect(saveMatch(match).actions).toEqual(saved.actions);
  expect([viewOf(match, 0).score, viewOf(playOut(match), 0).score].join()).toMatchInlineSnapshot(
    `"10,15"`,
  );
});
