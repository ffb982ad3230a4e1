import fc from "fast-check";
import { expect, test } from "vitest";
import { describe } from "./describe.js";

test("any value is described briefly, in characters that are safe to print", () => {
  const anything = fc.anything({ withBigInt: true, withNullPrototype: true, stringUnit: "binary" });
  fc.assert(fc.property(anything, (value) => /^\P{Cc}{1,250}$/u.test(describe(value))));
});

test.each([
  ["\u001b[2J\u009b\u202e", '"\\u001b[2J\\u009b\\u202e"'],
  ["x".repeat(1000), `"${"x".repeat(40)}..."`],
  [Symbol("s"), "a symbol"],
  [[1, 2], "a list of 2"],
  [NaN, "NaN"],
])("case %#", (value, words) => expect(describe(value)).toBe(words));
