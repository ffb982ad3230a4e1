import { expect, test } from "vitest";
import { expectCounterToAgree } from "../test/dense-fleets.js";
import { isLegalFleet } from "../test/oracle.js";
import { countLayouts } from "./analysis/index.js";
import { parseBattleshipRules, randomFleet, rulesets, seededRandom, unwrap } from "./index.js";

const { standard } = rulesets;
const withFleet = (width, height, touching, lengths) => ({
  ...standard,
  width,
  height,
  touching,
  fleet: lengths.map((length, index) => ({ name: `Ship ${index}`, length, count: 1 })),
});

test("the search of a small sea finds a layout exactly when the counter counts one", () => {
  expectCounterToAgree(30, 200);
});

test.each([
  { ...standard, width: 8, height: 8 },
  withFleet(10, 10, "any", Array(25).fill(4)),
  withFleet(10, 10, "none", [5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 3]),
  withFleet(10, 10, "corners", Array(17).fill(3)),
  withFleet(7, 14, "any", [10, 10, 10, 10, 9, 9, 8, 8, 7, 5, 5, 4]),
])("dense fleet %# cannot fit, and the refusal says what to change", (rules) => {
  expect(parseBattleshipRules(rules).error.message).toMatch(/cannot all fit.* a larger sea/);
  expect(randomFleet(rules, seededRandom(1)).error.code).toBe("fleet-cannot-fit");
});

test.each([
  [5, 11],
  [11, 5],
])("one of the standard fleet's two layouts on %i x %i is found", (width, height) => {
  const rules = { ...standard, width, height, touching: "corners" };
  expect(countLayouts(rules).value).toBe(2n);
  expect(parseBattleshipRules(rules).ok).toBe(true);
  expect(isLegalFleet(rules, unwrap(randomFleet(rules, seededRandom(1))))).toBe(true);
});

test("a large sea may be too dense to tell, and the refusal says what to change", () => {
  // Ships of 4 cannot tile 26 x 26, but only a colouring argument shows it.
  const rules = withFleet(26, 26, "any", Array(169).fill(4));
  expect(parseBattleshipRules(rules).error.message).toMatch(/too dense to tell.* a larger sea/);
  expect(randomFleet(rules, seededRandom(1)).error.code).toBe("search-gave-up");
});
