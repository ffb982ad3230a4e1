import fc from "fast-check";
import { expect, test } from "vitest";
import { denseRules, expectCounterToAgree } from "../test/dense-fleets.js";
import { isLegalFleet } from "../test/oracle.js";
import { findLayout } from "./find-layout.js";

test("the search agrees with the counter on seas of up to 42 squares", () => {
  expectCounterToAgree(42, 200);
});

test("no dense fleet on a sea of about 100 squares is too dense to tell", () => {
  const property = fc.property(denseRules(100), (rules) => {
    const found = findLayout(rules);
    if (found.ok) expect(isLegalFleet(rules, found.value)).toBe(true);
    else expect(found.error.code).toBe("fleet-cannot-fit");
  });
  fc.assert(property, { numRuns: 300 });
});
