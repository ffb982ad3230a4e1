import { describe, expect, it } from "vitest";
import { choiceLines } from "../terminal/text.js";
import { choiceOf, readAction } from "./choices.js";

const context = { names: ["Ann", "Bo"], setup: null, bySeat: [], piles: [] };
const choicesOf = (actions) => actions.map((action) => choiceOf(action, context));
const bid = (count, face) => ({ type: "bid", count, face });
const fire = (x, y) => ({ type: "fire", at: { x, y } });
const lay = (card) => ({ type: "lay", card });

describe("a typed action", () => {
  const choices = choicesOf([
    ...[bid(2, 6), bid(6, 2), fire(0, 0), fire(0, 9), lay("QS"), lay("TH")],
    { type: "challenge" },
  ]);

  it.each([
    ["2 6", bid(2, 6)],
    ["a1", fire(0, 0)],
    ["fire A10", fire(0, 9)],
    ["qs", lay("QS")],
    ["10♥", lay("TH")],
    ["ch", { type: "challenge" }],
    ['{"type":"other"}', { type: "other" }],
    ["2c", lay("2C")],
  ])("reads %s", (text, value) => expect(readAction(text, choices)).toEqual({ ok: true, value }));

  it.each([
    ["bid", "ambiguous"],
    ["dance", "no-match"],
    ["{oops", "not-json"],
  ])("refuses %s as %s", (text, code) => expect(readAction(text, choices).error.code).toBe(code));
});

it("lists many actions by the values of their fields, with numbers in order", () => {
  const higher = [4, 5, 6].flatMap((count) => [1, 2, 3].map((face) => bid(count, face)));
  expect(choiceLines(choicesOf([bid(3, 3), ...higher, lay("QS"), lay("TH")]))).toEqual([
    "bid count 3|4|5|6  face 1|2|3",
    "lay Q♠ | 10♥",
  ]);
});
