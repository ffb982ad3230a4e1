import { expect, test } from "vitest";
import { attempt, checkName, checkText, describe } from "./index.js";

test("a limit on text counts code points", () => {
  expect(checkText("🎲".repeat(100), "name")).toHaveLength(200);
  for (const long of ["🎲".repeat(101), "a".repeat(101), `${"🎲".repeat(100)}a`]) {
    expect(() => checkText(long, "name")).toThrow(/1 to 100 characters/);
  }
  expect(describe("🎲".repeat(41))).toBe(`"${"🎲".repeat(40)}..."`);
});

test.each(["\u200b", "\u2800", "\u3164", " \u200d\ufe0f ", "\u0301"])(
  "%j is no name, though a stored set-up may hold it",
  (blank) => {
    expect(attempt(() => checkName(blank, "name")).error.message).toMatch(/can be seen/);
    expect(checkText(blank, "name")).toBe(blank);
  },
);

test.each(["Zoë", "👩‍🚀", "李", "-"])("%s is a name", (name) => {
  expect(checkName(name, "name")).toBe(name);
});
