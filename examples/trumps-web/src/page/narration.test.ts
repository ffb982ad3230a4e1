import { initialsOf } from "drawings/trumps";
import { expect, test } from "vitest";
import { formatScore } from "./narration.js";

test.each([
  [1240, "1240"],
  [0.1 + 0.2, "0.3"],
  [12345.678, "12,346"],
  [999_999.5, "1M"],
  [38_412_000, "38.4M"],
  [2e18, "2E18"],
])("the score %d is shown as %s", (score, shown) => expect(formatScore(score)).toBe(shown));

test.each([
  ["(Sir) Dragon", "SD"],
  ["“Big” - Bob", "BB"],
  ["#1 e\u0301clair", "1E\u0301"],
  ["🐉!", "🐉"],
  ["???", "★"],
])("the initials of %s are %s", (name, initials) => expect(initialsOf(name)).toBe(initials));
