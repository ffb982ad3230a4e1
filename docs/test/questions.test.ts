import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { createSearch } from "../site/search/ranking.js";
import { answers, reported, setAside, tuning } from "./questions.js";

const window = {};
const script = new URL("../dist/assets/search-sections.js", import.meta.url);
runInNewContext(readFileSync(script, "utf8"), { window });
const sections = window.searchSections;
const search = createSearch(sections);

/** The questions that none of some sections answers. */
const unanswered = (questions, sectionsFor) =>
  questions
    .filter((question) => !sectionsFor(question[0]).some((section) => answers(question, section)))
    .map(([words]) => words);

const firstThree = (words) =>
  search(words)
    .slice(0, 3)
    .map(({ section }) => section);

test("the docs answer every question somewhere", () => {
  expect(unanswered([...tuning, ...setAside, ...reported], () => sections)).toEqual([]);
});

test("each wording that once failed has its answer among the first three", () => {
  expect(unanswered(reported, firstThree)).toEqual([]);
});

test.each(["bot is too slow", "how do users log in"])(
  "%j finds a page for users first",
  (words) => {
    expect(firstThree(words).map(({ page }) => page)).not.toContainEqual(
      expect.stringMatching(/^(Contributing|Releasing)$/),
    );
  },
);

test.each([
  ["for tuning", tuning],
  ["set aside", setAside],
])("nine in ten of the questions %s have their answer among the first three", (_, questions) => {
  const missed = unanswered(questions, firstThree);
  expect(missed.length, missed.join("; ")).toBeLessThanOrEqual(questions.length / 10);
});
