import { expect, test } from "vitest";
import { ladder, largest } from "../../../test/sample-themes.js";
import {
  addCard,
  addCategory,
  changeCard,
  changeCategory,
  newDeck,
} from "../editor/deck-changes.js";
import { asPlayed, deckOf, needOf, readNumber } from "./own-deck.js";

test.each([
  ["18", 18],
  [" 4.5 ", 4.5],
  ["4,5", 4.5],
  ["0,125", 0.125],
  ["1.125", 1.125],
  ["−63", -63],
  ["１２", 12],
  ["1e-7", 1e-7],
  ["1,200", "Is that 1200 or 1.200? Type one of those."],
  ["1e16", "That number is too big."],
  ...["", " ", "-", "0x10", "4 kg", "1.2.3", "Infinity"].map((text) => [
    text,
    "Type only a number, like 1200 or 3.5.",
  ]),
])("%j is read as %j", (typed, expected) => expect(readNumber(typed)).toBe(expected));

test("any theme is played as it came", () => {
  for (const theme of [ladder(), largest]) {
    const { cards } = asPlayed(deckOf(theme)).theme;
    expect(cards).toEqual(theme.cards);
  }
});

test("a deck from nothing is played once it has a category and two finished cards", () => {
  let deck = changeCategory(newDeck, 0, { name: "Legs " });
  deck = changeCard(deck, 0, { name: "Rex ", values: ["4"] });
  expect(asPlayed(deck).theme).toBeUndefined();
  deck = changeCard(deck, 1, { name: "Zed", values: ["8"] });
  expect(asPlayed(deck).theme).toEqual({
    name: "My deck",
    categories: [{ name: "Legs" }],
    cards: [
      { name: "Rex", values: [4] },
      { name: "Zed", values: [8] },
    ],
  });
});

test("what is only begun waits, and the rest still plays", () => {
  const begun = addCategory(addCard(addCard(deckOf(ladder()), { name: "Half" })));
  const needs = ["", "Up", "Age"].map((name) => {
    const deck = changeCategory(begun, 2, { name });
    expect(asPlayed(deck)).toEqual({ theme: ladder(), unfinished: [begun.cards[6]] });
    return needOf(deck, 2);
  });
  expect(needs).toEqual(["a name", "a name of its own", "numbers on the cards"]);
});
