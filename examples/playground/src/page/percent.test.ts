import fc from "fast-check";
import { expect, it } from "vitest";
import { percents } from "./percent.js";

const tenths = (text) =>
  ({ "<0.1%": 0, ">99.9%": 1000 })[text] ?? Math.round(10 * parseFloat(text));

it("rounds chances to a sum of 100, each by less than a tenth", () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 2, maxLength: 7 });
  fc.assert(
    fc.property(weights, (weights) => {
      const total = weights.reduce((sum, weight) => sum + weight);
      const chances = weights.map((weight) => weight / total);
      const shown = percents(chances).map(tenths);
      expect(shown.reduce((sum, share) => sum + share)).toBe(1000);
      shown.forEach((share, index) =>
        expect(Math.abs(share - 1000 * chances[index])).toBeLessThan(1),
      );
    }),
  );
});

it("shows certainty only where there is some", () => {
  expect(percents([0.99999, 0.00001, 0])).toEqual([">99.9%", "<0.1%", "0.0%"]);
  expect(percents([1 - 1e-12, 0])).toEqual(["100.0%", "0.0%"]);
});
