import { expect, test } from "vitest";
import { excerptOf } from "../site/search/excerpt.js";
import { createSearch } from "../site/search/ranking.js";

const section = (page, heading, text, part = "manual") => ({ page, heading, text, part, code: "" });
const search = createSearch([
  section("Dice", undefined, "Dice have faces. A throw is refused as not-your-turn."),
  section("Dice", "Throwing", "Each player throws in turn."),
  section("Cards", "Shuffling", "Chance puts the deck in order."),
  section("Cards", "Dealing", "Each player gets a hand, with dealHands."),
  section("shuffle", undefined, "Shuffles a deck.", "api"),
  section(
    "Contributing",
    "Shuffling tests",
    "Shuffle them to find a shuffling fault.",
    "repository",
  ),
]);
const found = (query) => search(query).map(({ section }) => section.heading ?? section.page);

test.each([
  ["words that are nowhere", "how do I quickly deal to my friends?", "Dealing"],
  ["another form of a word", "shuffled decks", "Shuffling"],
  ["a typo", "shufling", "Shuffling"],
  ["two letters swapped", "chnace", "Shuffling"],
  ["a typo in its ending", "dealign", "Dealing"],
  ["a word that is not finished", "thro", "Throwing"],
  ["a code", "not-your-turn", "Dice"],
  ["a name in small letters", "dealhands", "Dealing"],
  ["a page's name", "shuffle()", "shuffle"],
])("a query with %s finds its section first", (_, query, first) => {
  expect(found(query)[0]).toBe(first);
});

test("a page about working on the repository comes after one for users", () => {
  expect(found("shuffling").filter((name) => /Shuffling/.test(name))).toEqual([
    "Shuffling",
    "Shuffling tests",
  ]);
});

test.each(["", "  ", "how do I", "?!", "constructor", "z".repeat(100_000)])(
  "nothing answers query %#",
  (query) => {
    expect(found(query)).toEqual([]);
  },
);

test("an excerpt is the stretch with the most of the terms", () => {
  const text = `A deck. ${"Then more. ".repeat(20)}Shuffle the deck. ${"And so on. ".repeat(20)}`;
  const pieces = excerptOf(text, ["shuffl", "deck"]);
  expect(pieces.filter((_, at) => at % 2 === 1)).toEqual(["Shuffle", "deck"]);
  expect(pieces.join("")).toMatch(/^… .* Shuffle the deck\. .*…$/);
  expect(excerptOf("`Short.`", [])).toEqual(["`Short.`"]);
});
