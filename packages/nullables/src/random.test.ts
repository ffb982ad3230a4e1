import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random, ResponsesExhaustedError } from "./index";
import { uniformBelow } from "./uniform-int";

describe.each([
  ["real", Random.create()],
  ["nulled", Random.createNull()],
  ["seeded", Random.createNull({ seed: 1 })],
])("Random, %s", (_twin, random) => {
  test("stays within any range", () => {
    const end = fc.integer({ min: 1 - 2 ** 52, max: 2 ** 52 });
    fc.assert(
      fc.property(end, end, (a, b) => {
        const [min, max] = [Math.min(a, b), Math.max(a, b)];
        const value = random.int(min, max);
        return Number.isInteger(value) && min <= value && value <= max;
      }),
    );
  });

  test.each([
    [2, 1],
    [0.5, 1.5],
    [0, NaN],
    [0, 2 ** 53],
    [-(2 ** 52), 2 ** 52],
  ])("refuses the range from %d to %d", (min, max) => {
    expect(() => random.int(min, max)).toThrow(RangeError);
  });
});

// By luck, each of these two fails less than once in 10^70 runs.
test("the real one reaches both ends", () => {
  const faces = Array.from({ length: 1000 }, () => Random.create().int(-2, 3));
  expect(new Set(faces)).toEqual(new Set([-2, -1, 0, 1, 2, 3]));
});

test("the real one varies in all 53 bits", () => {
  const draws = Array.from({ length: 300 }, () => BigInt(Random.create().int(0, 2 ** 53 - 1)));
  expect(draws.reduce((a, b) => a | b)).toBe(2n ** 53n - 1n);
  expect(draws.reduce((a, b) => a & b)).toBe(0n);
});

test("exactly the draws that would favour low results are thrown away", () => {
  // 2^53 leaves 2 when divided by 6.
  const draws = [2 ** 53 - 1, 2 ** 53 - 2, 2 ** 53 - 3];
  expect(uniformBelow(6, () => draws.shift())).toBe(5);
  expect(draws).toEqual([]);
});

test("the nulled one gives the lowest, or its script", () => {
  expect(Random.createNull().int(3, 9)).toBe(3);
  const random = Random.createNull({ ints: [5, 7] });
  expect(random.int(1, 6)).toBe(5);
  expect(() => random.int(1, 6)).toThrow("The nulled Random cannot give 7 for int(1, 6).");
  expect(() => random.int(1, 6)).toThrow(ResponsesExhaustedError);
});

describe("a seed", () => {
  const rolls = (seed, length) => {
    const random = Random.createNull({ seed });
    return Array.from({ length }, () => random.int(1, 6));
  };

  test("gives the same values for good, and another seed gives others", () => {
    expect(rolls(7, 8)).toEqual([2, 5, 1, 3, 6, 6, 1, 5]);
    expect(new Set([0, 1, 2 ** 32, 0.5, "", "a"].map((seed) => `${rolls(seed, 20)}`)).size).toBe(6);
  });

  test("spreads its values evenly", () => {
    const counts = [0, 0, 0, 0, 0, 0];
    for (const roll of rolls(0, 6000)) counts[roll - 1]++;
    // Four standard deviations.
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(116);
  });

  test("excludes a script", () => {
    expect(() => Random.createNull({ seed: 1, ints: 1 })).toThrow(/not both/);
  });
});
