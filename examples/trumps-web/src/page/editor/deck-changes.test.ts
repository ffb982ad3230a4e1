import { parseDeck } from "trumps-rules/decks";
import { expect, test } from "vitest";
import { PHOTO } from "../../../test/sample-themes.js";
import { asPlayed } from "../own-decks/own-deck.js";
import {
  addCard,
  changeCard,
  changeCategory,
  fill,
  keepCategories,
  newDeck,
} from "./deck-changes.js";

const table = (text) => parseDeck(text, { name: "Pets" }).value.theme;
const PETS = table("Pet,Legs,Age\nRex,4,7\nZed,8,2");
const pets = changeCard(fill(newDeck, PETS), 0, { image: PHOTO, special: "super" });
const played = (deck) => asPlayed(deck).theme;

test("a file fills a new deck, and leaves no blank card or category", () => {
  const deck = fill(newDeck, PETS);
  expect([played(deck), deck.cards.length, deck.categories.length]).toEqual([PETS, 2, 2]);
});

test("a removed category takes its numbers with it", () => {
  const { categories, cards } = played(keepCategories(pets, (index) => index !== 0));
  expect([categories, cards[1].values]).toEqual([[{ name: "Age" }], [2]]);
});

test.each([
  ["name", "Pet,Legs,Age\nZed,8,2\nRexy,4,7", { name: "Rexy", values: [4, 7] }],
  ["number", "Pet,Age,Legs\nZed,2,8\nRex,9,4", { name: "Rex", values: [4, 9] }],
])("a card whose %s is corrected in the file keeps its photo and its mark", (_, text, card) => {
  expect(played(fill(pets, table(text))).cards).toEqual([
    { ...card, image: PHOTO, special: "super" },
    PETS.cards[1],
  ]);
});

test("a file keeps what was typed: names, a unit, which wins, and cards that it lacks", () => {
  const typed = changeCategory({ ...pets, name: "Zoo" }, 1, { unit: "years", better: "lower" });
  const deck = addCard(typed, { name: "Tom", values: ["3", "5"] });
  expect(played(fill(deck, PETS))).toEqual(played(deck));
});

test("a category that is renamed in the file is still one category", () => {
  const { categories } = fill(pets, table("Pet,Feet,Age\nRex,4,7\nZed,8,2\nTom,3,5"));
  expect(categories.map(({ name }) => name)).toEqual(["Feet", "Age"]);
});

test("two cards of one name each keep their own photo", () => {
  const twins = changeCard(fill(newDeck, table("Pet,Legs\nRex,4\nRex,8")), 1, { image: PHOTO });
  const { cards } = played(fill(twins, table("Pet,Legs\nRex,8\nRex,3")));
  expect(cards).toEqual([
    { name: "Rex", values: [3] },
    { name: "Rex", image: PHOTO, values: [8] },
  ]);
});

test("there is one Super Trump, after choosing another and after filling from a copy", () => {
  const moved = changeCard(pets, 1, { special: "super" });
  const marks = ({ cards }) => cards.map(({ special }) => special);
  expect(marks(moved)).toEqual([undefined, "super"]);
  expect(marks(fill(moved, played(pets)))).toEqual(["super", undefined]);
});

test("a copy's photo takes the place of the deck's, but a picture's file name does not", () => {
  const photoAfter = (image) =>
    fill(pets, { ...PETS, cards: [{ ...PETS.cards[0], image }] }).cards[0].image;
  expect([`${PHOTO}BBBB`, "rex.jpg"].map(photoAfter)).toEqual([`${PHOTO}BBBB`, PHOTO]);
});
