import { expect, test } from "vitest";
import { eventsSince, play, startMatch, unwrap } from "../index.js";
import { ghostDoor } from "./index.js";

const names = ["Ann"];
const setup = unwrap(ghostDoor.setupFor(names, { doors: 4, ghosts: 2, points: 1 }));
const open = (match, door, doors) =>
  unwrap(play(match, 0, { type: "open", door }, { outcome: { type: "haunt", doors } }));
const safe = open(startMatch(ghostDoor.create(setup), "manual"), 1, [2, 4]);
const told = (match, phrases) =>
  ghostDoor.narrate(eventsSince(match, 0, 0), { setup, names, phrases });

test("a game is told, in words that can be replaced or left out", () => {
  expect(told(safe)).toEqual([
    "Ann opens door 1.",
    "The ghosts are behind doors 2 and 4.",
    "Ann earns 1 point, and has 1.",
  ]);
  const quiet = { opened: () => "", haunted: () => "", scored: () => "Phew." };
  expect(told(open(safe, 2, [1, 2]), quiet)).toEqual(["Phew.", "Ann is caught, with 1 point."]);
});

test("whoever resigns keeps their score", () => {
  const match = unwrap(play(safe, 0, { type: "resign" }));
  expect(match.turn).toEqual({ kind: "over", winners: [], reason: "resignation", scores: [1] });
  expect(told(match).at(-1)).toBe("Ann stops, with 1 point.");
});

test.each([
  [["Ann", "Bo"], undefined, "names"],
  [["\u200b"], undefined, "names[0]"],
  [names, { ghosts: 3 }, "ghosts"],
])("%j with %j is refused, naming %s", (players, options, field) => {
  expect(ghostDoor.setupFor(players, options).error.field).toBe(field);
});
