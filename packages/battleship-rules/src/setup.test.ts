import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyRules, playableRules } from "../test/arbitraries.js";
import { fits, isLegalFleet } from "../test/oracle.js";
import {
  createBattleship,
  loadBattleshipMatch,
  parseBattleshipRules,
  parseBattleshipSetup,
  randomFleet,
  rulesets,
  saveMatch,
  seededRandom,
  startMatch,
  unwrap,
} from "./index.js";

const { standard } = rulesets;
const fleetOf = (length, count) => [{ name: "Boat", length, count }];

test.each([
  [{ width: 27 }, "width", /1 to 26/],
  [{ height: null }, "height", /not null/],
  [{ fleet: [] }, "fleet", /list of 1 to 200/],
  [{ fleet: fleetOf(2.5, 1) }, "fleet[0].length", /not 2.5/],
  [{ fleet: fleetOf(2, NaN) }, "fleet[0].count", /not NaN/],
  [{ fleet: [...fleetOf(2, 1), ...fleetOf(3, 1)] }, "fleet[1].name", /repeats "Boat"/],
  [{ fleet: [...standard.fleet, ...fleetOf(1, 200)] }, "fleet", /limit is 200/],
  [{ fleet: fleetOf(11, 1) }, "fleet", /cannot all fit/],
  [{ height: 6 }, "fleet", /cannot all fit on a sea of 10 x 6/],
  [{ touching: true }, "touching", /"none" or "corners" or "any"/],
  [{ salvo: true }, "salvo", /not a known key/],
])("case %# is refused, naming the field and the cause", (changes, field, cause) => {
  const rules = { ...standard, ...changes };
  expect(parseBattleshipRules(rules).error).toMatchObject({
    field,
    message: expect.stringMatching(cause),
  });
  expect(parseBattleshipSetup(changes)).toEqual(parseBattleshipRules(rules));
  expect(() => createBattleship(changes)).toThrow(cause);
});

test("a set-up takes what it leaves out from the standard rules", () => {
  const options = { width: 12, shots: "one", sinking: undefined };
  const game = createBattleship(options);
  expect(game.setup).toEqual({ ...standard, width: 12, shots: "one" });
  expect(unwrap(parseBattleshipSetup(options))).toEqual(game.setup);
  expect(game.view(game.initial, 0)).toMatchObject({ setup: game.setup, rules: game.setup });
  expect(createBattleship({}).setup).toEqual(standard);
  expect(parseBattleshipSetup("classic").error.message).toMatch(/must be an object/);
});

test("a whole rule set, as in a saved match, gets no defaults", () => {
  const { sinking, ...setup } = standard;
  const saved = saveMatch(startMatch(createBattleship(), { seed: 1 }));
  expect(parseBattleshipRules(setup).error.message).toMatch(/sinking is missing/);
  expect(loadBattleshipMatch({ ...saved, setup }).error.message).toMatch(/sinking is missing/);
});

test("rules are accepted exactly when trying every layout finds one", () => {
  const property = fc.property(
    anyRules(4),
    (rules) => parseBattleshipRules(rules).ok === fits(rules),
  );
  fc.assert(property, { numRuns: 400 });
});

describe("randomFleet", () => {
  const dense = [
    { ...standard, height: 7 },
    { ...standard, width: 26, height: 26, fleet: fleetOf(1, 169) },
    { ...standard, touching: "any", fleet: fleetOf(5, 20) },
    { ...standard, touching: "corners", fleet: fleetOf(1, 50) },
  ];

  test("gives a legal fleet under any rules that can be played", () => {
    const rules = fc.oneof(playableRules, fc.constantFrom(...Object.values(rulesets)));
    const property = fc.property(rules, fc.integer(), (rules, seed) =>
      isLegalFleet(rules, unwrap(randomFleet(rules, seededRandom(seed)))),
    );
    fc.assert(property);
  });

  test.each(dense)("places dense fleet %#", (rules) => {
    expect(isLegalFleet(rules, unwrap(randomFleet(rules, seededRandom(1))))).toBe(true);
  });

  test.each([(min) => min, (_, max) => max, () => NaN, () => -1, () => 1e9, () => 0.5])(
    "ends with a legal fleet even if its Random is %s",
    (int) => expect(isLegalFleet(dense[0], unwrap(randomFleet(dense[0], { int })))).toBe(true),
  );
});
