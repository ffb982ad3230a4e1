import { expect, test } from "vitest";
import { deckOf, formatCard, JOKER, parseCard, rankValue, standardDeck } from "./index.js";

test.each([
  ["2", 52],
  ["6", 36],
  ["7", 32],
  ["9", 24],
])("the deck from the %s has %d different cards", (lowest, size) => {
  expect([deckOf(lowest).length, new Set(deckOf(lowest)).size]).toEqual([size, size]);
});

test("a deck from no rank is refused", () => {
  expect(() => deckOf(7)).toThrow('lowest must be a rank like "7", not 7.');
});

test("ranks count from 2 to 14", () => {
  expect(["2C", "9D", "TH", "JS", "AS"].map(rankValue)).toEqual([2, 9, 10, 11, 14]);
});

test("every card is read back as it is stored, and as it is written", () => {
  for (const card of [...standardDeck, JOKER]) {
    expect([parseCard(card).value, parseCard(formatCard(card)).value]).toEqual([card, card]);
  }
});

test.each(["th", "10h", " 10 H\r\n", "h10", "10♥", "10♥\uFE0F", "♡T"])(
  "%j is the ten of hearts",
  (text) => {
    expect(parseCard(text)).toEqual({ ok: true, value: "TH" });
  },
);

test.each(["", "1h", "11h", "Q", "QX", "QS QH", null, 7])("%j is no card", (text) => {
  expect(parseCard(text).error.message).toMatch(/^A card must be a rank and a suit/);
});
