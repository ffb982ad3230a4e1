import { expect, test } from "vitest";
import cover from "../../test/fixtures/fleet-cover.json";
import { battle, fireAt, square } from "../../test/matches.js";
import {
  createBattleship,
  play,
  rulesets,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "../index.js";
import { heatMap } from "./index.js";

const opening = (rules) => viewOf(startMatch(createBattleship(rules), { seed: 1 }), 0);

test.each(["standard", "classic", "russian"])("begins at the exact cover of %s", (name) => {
  const map = heatMap(opening(rulesets[name]), seededRandom(1), { samples: 20_000 });
  const errors = map.flatMap((row, y) => row.map((chance, x) => chance - cover[name][y][x]));
  expect(errors).toHaveLength(100);
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.02);
});

test("does not guess which hits belonged to a ship that sank", () => {
  // The Boat sinks at C1, between two hits: the Cruiser runs down from B1 or from D1, or on to F1.
  const fleet = [
    { name: "Cruiser", length: 3, count: 1 },
    { name: "Boat", length: 2, count: 1 },
  ];
  const rules = { ...rulesets.classic, width: 6, height: 3, fleet, shots: "until-miss" };
  const ships = [
    { at: square("B1"), length: 3, direction: "down" },
    { at: square("C1"), length: 2, direction: "across" },
  ];
  let match = startMatch(createBattleship(rules), "manual");
  match = unwrap(play(match, 1, { type: "deploy", ships }));
  match = unwrap(
    play(match, 0, { type: "deploy", ships }, { outcome: { type: "toss", first: 0 } }),
  );
  for (const target of ["B1", "D1", "C1"]) match = unwrap(play(match, 0, fireAt(target)));

  const third = expect.closeTo(1 / 3, 1);
  expect(heatMap(viewOf(match, 0), seededRandom(1))).toEqual([
    [0, 1, 1, 1, third, third],
    [0, third, 0, third, 0, 0],
    [0, third, 0, third, 0, 0],
  ]);
});

test("maps a sea from public shots alone, whoever asks", () => {
  const match = battle({}, "A1", "A4", "E3");
  const map = heatMap(viewOf(match, 0), seededRandom(1));
  expect([map[0][0], map[3][0]]).toEqual([1, 0]);
  expect(heatMap(viewOf(match, 1), seededRandom(1), { sea: 1 })).toEqual(map);
  expect(heatMap(viewOf(match, "spectator"), seededRandom(1), { sea: 1 })).toEqual(map);
});

test("gives chances even for a fleet that no sample can pack", () => {
  const fleet = [{ name: "Boat", length: 2, count: 200 }];
  const map = heatMap(
    opening({ ...rulesets.classic, width: 20, height: 20, fleet }),
    seededRandom(1),
    { samples: 2 },
  );
  expect(map.flat().filter((chance) => chance > 0 && chance <= 1)).toHaveLength(400);
});

test("names the option that is wrong", () => {
  const [match, random] = [battle({}), seededRandom(1)];
  expect(() => heatMap(viewOf(match, "spectator"), random)).toThrow(/sea is missing/);
  expect(() => heatMap(viewOf(match, 0), random, { sea: 2 })).toThrow(/sea must be/);
  expect(() => heatMap(viewOf(match, 0), random, { samples: 0 })).toThrow(RangeError);
});
