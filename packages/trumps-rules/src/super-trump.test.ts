import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGame } from "../test/arbitraries.js";
import { balanceReport } from "./analysis/index.js";
import { bots } from "./bots/index.js";
import {
  createTrumps,
  loadTrumpsMatch,
  parseTheme,
  parseTrumpsSetup,
  play,
  rulesets,
  saveMatch,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "./index.js";

const rules = { ...rulesets.table, superTrump: true };

/** "5s" is a super card of value 5, and "5a" an ace. */
const themeOf = (cards) => ({
  name: "Numbers",
  categories: [{ name: "Size" }],
  cards: cards.split(" ").map((name) => {
    const special = { s: "super", a: "ace" }[name.at(-1)];
    return { name, values: [parseInt(name)], ...(special && { special }) };
  }),
});

function dealt(options, order = [...options.theme.cards.keys()]) {
  return unwrap(
    play(startMatch(createTrumps(options), "manual"), "chance", { type: "deal", order }),
  );
}
const choose = (match, category = 0) => unwrap(play(match, 0, { type: "choose", category }));
const showdownOf = (match, category?) => viewOf(choose(match, category), 0).lastShowdown;

test.each([
  ["1s 9", 0, 0, "super"],
  ["9s 1a", 1, 0, "ace"],
  ["9 1a", 0, 16, undefined],
  ["9 8s 1a", 2, 0, "ace"],
  ["9 2s 5s", 2, 6, "super"],
  ["9 8s 3a 1a", 2, 4, "ace"],
  ["9 8s 3a 3a", null, 0, "ace"],
  ["9 3s 3s", null, 0, "super"],
  ["9 9 9s", 2, 0, "super"],
])("of %s, seat %s wins and scores %s", (cards, winner, points, special) => {
  const theme = themeOf(cards);
  const showdown = showdownOf(dealt({ theme, rules, players: theme.cards.length }));
  expect([showdown.winner, showdown.points, showdown.special]).toEqual([winner, points, special]);
  expect(showdown.tied).toBe(winner === null);
});

test("without the rule a mark means nothing, and the set-up is as it was", () => {
  const match = dealt({ theme: themeOf("1s 9"), rules: { superTrump: false } });
  expect(showdownOf(match)).toMatchObject({ winner: 1, points: 16 });
  expect(match.game.setup.rules).toEqual(rulesets.duel);
  const setup = parseTrumpsSetup({ theme: themeOf("1s 9"), rules: { superTrump: "yes" } });
  expect(setup.error.field).toBe("rules.superTrump");
});

test("a saved match keeps the rule and the marks", () => {
  const saved = JSON.stringify(saveMatch(choose(dealt({ theme: themeOf("1s 9"), rules }))));
  expect(unwrap(loadTrumpsMatch(JSON.parse(saved))).turn.winners).toEqual([0]);
});

test("a numbered theme can mark a card too", () => {
  const cards = [{ name: "A", special: "ace", values: { 1: 4 } }];
  const theme = parseTheme({ theme: "Old", categories: { 1: "Size" }, cards });
  expect(unwrap(theme).cards[0].special).toBe("ace");
});

test("the balance report and the standard bot agree with playing every pair of cards", () => {
  const property = fc.property(anyGame, ({ setup: { theme } }) => {
    const cards = [...theme.cards.keys()];
    const pair = (one, other) => dealt({ theme, rules }, [...new Set([one, other, ...cards])]);
    const beaten = cards.map((one) =>
      theme.categories.map((_, category) =>
        cards.filter(
          (other) => other !== one && showdownOf(pair(one, other), category).winner === 0,
        ),
      ),
    );
    const report = balanceReport(createTrumps({ theme, rules: { ...rules, maxRounds: 1 } }), {
      games: 1,
    });
    expect(report.cards.map(({ beats }) => beats)).toEqual(
      beaten.map((lists) => lists.map(({ length }) => length)),
    );
    expect(report.neverWin).toEqual(cards.filter((card) => beaten[card].flat().length === 0));
    expect(report.neverLose).toEqual(cards.filter((card) => !beaten.flat(2).includes(card)));
    for (const { card, bestCategory } of report.cards) {
      const view = viewOf(pair(card, card), 0);
      for (const seen of [view, structuredClone(view)])
        expect(bots.standard(seen, seededRandom(0)).category).toBe(bestCategory);
    }
  });
  fc.assert(property, { numRuns: 20 });
});

test("at a table of three, the expert picks a category that does best over every deal", () => {
  const sized = anyGame.filter(({ setup }) => [5, 6, 7].includes(setup.theme.cards.length));
  const property = fc.property(sized, ({ setup: { theme } }) => {
    const others = [...theme.cards.keys()].slice(1);
    const deals = others.flatMap((one) =>
      others
        .filter((other) => other !== one)
        .map((other) =>
          dealt({ theme, rules, players: 3 }, [...new Set([0, one, other, ...others])]),
        ),
    );
    // A win is worth three times a tie that the expert's card is part of.
    const worth = ({ winner, cards, special }) => {
      if (winner !== null) return winner === 0 ? 3 : 0;
      const competing = cards.filter(
        ({ card }) => !special || theme.cards[card].special === special,
      );
      const equals = competing.filter(({ value }) => value === cards[0].value);
      return competing[0].seat === 0 && equals.length > 1 ? 1 : 0;
    };
    const totals = theme.categories.map((_, category) =>
      deals.reduce((sum, match) => sum + worth(showdownOf(match, category)), 0),
    );
    const { category } = bots.expert(viewOf(deals[0], 0), seededRandom(0));
    expect(totals[category]).toBe(Math.max(...totals));
  });
  fc.assert(property, { numRuns: 60 });
});
