import { expect, test } from "vitest";
import { formatValue } from "./format-number.js";

test.each([
  [5.5, "£", "£5.50", ""],
  [5, "€", "€5", ""],
  [-12000.125, "US$", "-US$12,000.125", ""],
  [1.5, "£m", "£1.5", "m"],
  [1.5, "$ a day", "$1.50", "a day"],
  [5.5, "kg", "5.5", "kg"],
  [5.5, undefined, "5.5", ""],
])("%d in %s is written %s", (value, unit, ...written) => {
  expect(formatValue(value, unit)).toEqual(written);
});
