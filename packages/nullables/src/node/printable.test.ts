import { expect, test } from "vitest";
import { printable } from "./printable";

test("spells out what a terminal would obey, and keeps lines only if asked", () => {
  const text = "Zoë\u001b[2J\u202e\r\n🎲";
  expect(printable(text)).toBe("Zoë\\u001b[2J\\u202e\\u000d\\u000a🎲");
  expect(printable(text, { multiline: true })).toBe("Zoë\\u001b[2J\\u202e\\u000d\n🎲");
});
