import fc from "fast-check";
import { expect } from "vitest";
import { countLayouts } from "../src/analysis/index.js";
import { unwrap } from "../src/index.js";
import { packSmallSea } from "../src/pack-small-sea.js";
import { isLegalFleet } from "./oracle.js";

/** A fleet that nearly fills a sea of up to so many squares, so that it may or may not fit. */
export const denseRules = (maxSquares) =>
  fc
    .record({
      width: fc.integer({ min: 2, max: 20 }),
      touching: fc.constantFrom("none", "corners", "any"),
      lengths: fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 2, maxLength: 5 }),
      slack: fc.nat(4),
    })
    .map(({ width, touching, lengths, slack }) => {
      const height = Math.min(Math.floor(maxSquares / width), 26);
      const squares = width * height;
      const margin = touching === "none" ? 1 : 0;
      const rooms = { none: (width + 1) * (height + 1), corners: squares + 6, any: 2 * squares };
      let room = rooms[touching] / 2 - slack;
      const fleet = [];
      for (let turn = 0; turn < 100; turn++) {
        const length = lengths[turn % lengths.length];
        if (length + margin > room) continue;
        room -= length + margin;
        fleet.push({ name: `Ship ${turn}`, length, count: 1 });
      }
      return { width, height, fleet, touching, shots: "one", sinking: "name" };
    });

export function expectCounterToAgree(maxSquares, numRuns) {
  let fitting = 0;
  const property = fc.property(denseRules(maxSquares), (rules) => {
    const found = packSmallSea(rules);
    if (unwrap(countLayouts(rules)) === 0n) expect(found).toBe("fleet-cannot-fit");
    else expect(isLegalFleet(rules, found)).toBe(true);
    if (Array.isArray(found)) fitting++;
  });
  fc.assert(property, { numRuns });
  expect(Math.min(fitting, numRuns - fitting)).toBeGreaterThan(numRuns / 10);
}
