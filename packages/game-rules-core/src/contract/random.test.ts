import fc from "fast-check";
import { expect, test } from "vitest";
import { randomStream, seededRandom } from "./random.js";

const draw = (random, count, min, max) => Array.from({ length: count }, () => random.int(min, max));

/** sfc32 once more, in BigInt, to hold the 32-bit arithmetic to the algorithm's definition. */
function* reference(a, b, c) {
  const word = (value) => BigInt.asUintN(32, value);
  for (let counter = 1n; ; counter++) {
    const output = word(a + b + counter);
    [a, b, c] = [b ^ (b >> 9n), word(c * 9n), word(((c << 21n) | (c >> 11n)) + output)];
    if (counter > 15n) yield Number(output >> 2n);
  }
}

test("the numbers that a seed gives never change", () => {
  expect(draw(seededRandom(0), 8, 1, 6)).toMatchInlineSnapshot(`
    [
      5,
      5,
      4,
      1,
      1,
      5,
      3,
      4,
    ]
  `);
  expect(draw(seededRandom(42), 3, 0, 999_999)).toMatchInlineSnapshot(`
    [
      791980,
      100403,
      548263,
    ]
  `);
  expect(draw(seededRandom(-(2 ** 40)), 2, 0, 2 ** 50)).toMatchInlineSnapshot(`
    [
      694402069301055,
      155510245794252,
    ]
  `);
  expect(draw(randomStream(42, 1), 3, 0, 999_999)).toMatchInlineSnapshot(`
    [
      543353,
      212172,
      406337,
    ]
  `);
});

test("the generator is sfc32", () => {
  const property = fc.property(fc.maxSafeNat(), fc.nat(), (seed, stream) => {
    const expected = reference(BigInt(stream), BigInt(seed) % 2n ** 32n, BigInt(seed) >> 32n);
    for (const value of draw(randomStream(seed, stream), 20, 0, 2 ** 30 - 1)) {
      expect(value).toBe(expected.next().value);
    }
  });
  fc.assert(property);
});

test("numbers are whole and in range, however wide the range", () => {
  const end = fc.integer({ min: -(2 ** 51), max: 2 ** 51 });
  const property = fc.property(fc.maxSafeInteger(), end, end, (seed, one, other) => {
    const [min, max] = [Math.min(one, other), Math.max(one, other)];
    const value = seededRandom(seed).int(min, max);
    return Number.isInteger(value) && value >= min && value <= max;
  });
  fc.assert(property, { numRuns: 1000 });
});

test.each([3 * 2 ** 28, 3 * 2 ** 51])("a range of %d does not favour its low third", (size) => {
  const low = draw(seededRandom(1), 20_000, 0, size - 1).filter((value) => value < size / 3);
  expect(low.length / 20_000).toBeCloseTo(1 / 3, 1.6);
});

test("the first numbers of neighbouring streams are fair and independent", () => {
  const pairs = Array(36).fill(0);
  for (let stream = 0; stream < 72_000; stream += 2) {
    pairs[6 * randomStream(1, stream).int(0, 5) + randomStream(1, stream + 1).int(0, 5)]++;
  }
  const chiSquared = pairs.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquared).toBeLessThan(66.6); // The 99.9th percentile, at 35 degrees of freedom.
});

test.each([NaN, 0.5, Infinity, "1", null, undefined])("%s is no seed and no bound", (value) => {
  expect(() => seededRandom(value)).toThrow(/seed must be/);
  expect(() => seededRandom(1).int(0, value)).toThrow(RangeError);
});

test("an empty range throws", () => {
  expect(() => seededRandom(1).int(2, 1)).toThrow("There is no range from 2 to 1.");
});
