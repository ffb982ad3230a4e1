import fc from "fast-check";
import { expect, test } from "vitest";
import { playableRules } from "../test/arbitraries.js";
import { crowded, deploy } from "../test/matches.js";
import {
  createBattleship,
  finishFleet,
  legalActionsOf,
  play,
  rulesets,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "./index.js";

const start = (rules) => startMatch(createBattleship(rules), "manual");
const shipsOf = (match) => viewOf(match, 0).fleets[0];

test("nine ships can leave no room for the tenth, and then one of them moves", () => {
  const placed = shipsOf(unwrap(play(start(rulesets.standard), 0, deploy(...crowded))));
  expect(finishFleet(rulesets.standard, placed).moved).toHaveLength(1);
  expect(finishFleet(rulesets.standard, placed.slice(0, 5)).moved).toEqual([]);
});

/** Tries every place for every missing ship, through the rules themselves. */
function canBeFinished(match) {
  const { ready, toDeploy } = viewOf(match, 0);
  return (
    ready[0] ||
    legalActionsOf(match, 0).some(
      (action) =>
        action.ships?.[0].name === toDeploy[0].name &&
        canBeFinished(unwrap(play(match, 0, action))),
    )
  );
}

/** Places all but `missing` ships anywhere, or fewer if no room is left. */
function begin(rules, missing, random) {
  let match = start(rules);
  const size = rules.fleet.reduce((sum, { count }) => sum + count, 0);
  for (let ship = missing; ship < size; ship++) {
    const places = legalActionsOf(match, 0).filter(({ type }) => type === "deploy");
    if (places.length > 0) match = unwrap(play(match, 0, places[random.int(0, places.length - 1)]));
  }
  return match;
}

test("the fleet is legal, and keeps every ship that it does not list as moved", () => {
  fc.assert(
    fc.property(playableRules, fc.nat(), fc.integer({ min: 1, max: 3 }), (rules, seed, missing) => {
      const placed = shipsOf(begin(rules, missing, seededRandom(seed)));
      const { ships, moved } = finishFleet(rules, placed, seededRandom(seed));
      expect(viewOf(unwrap(play(start(rules), 0, deploy(...ships))), 0).ready[0]).toBe(true);
      const kept = placed.filter((ship) => !moved.includes(ship));
      expect(ships.slice(0, kept.length)).toEqual(kept);
    }),
  );
});

test.each(["any", "corners", "none"])(
  "a ship moves only if the rest cannot fit, touching %s",
  (touching) => {
    const fleet = [
      { name: "Long", length: 3, count: touching === "any" ? 5 : 2 },
      { name: "Short", length: 2, count: touching === "none" ? 1 : 2 },
    ];
    const rules = { ...rulesets.classic, width: 5, height: 4, touching, fleet };
    const answers = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const match = begin(rules, 2, seededRandom(seed));
      const fits = canBeFinished(match);
      expect(finishFleet(rules, shipsOf(match), seededRandom(seed)).moved.length === 0).toBe(fits);
      answers.add(fits);
    }
    expect(answers.size).toBe(2);
  },
);
