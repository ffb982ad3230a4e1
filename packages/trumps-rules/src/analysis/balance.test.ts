import { simulate } from "game-rules-core";
import { expect, it } from "vitest";
import { bots } from "../bots/index.js";
import { createTrumps, rulesets } from "../index.js";
import { animals } from "../themes/index.js";
import { balanceReport } from "./index.js";

const cars = {
  name: "Cars",
  categories: [{ name: "Speed" }, { name: "Price", better: "lower" }] as const,
  cards: [
    { name: "Dream", values: [9, 1] },
    { name: "Racer", values: [9, 7] },
    { name: "Bargain", values: [3, 2] },
    { name: "Wreck", values: [1, 7] },
  ],
};

it("gives each card's strength and best category", () => {
  const { cards } = balanceReport(createTrumps({ theme: cars }), { games: 1 });
  expect(cards.map(({ beats }) => beats)).toEqual([
    [2, 3],
    [2, 0],
    [1, 2],
    [0, 0],
  ]);
  expect(cards[2]).toEqual({
    card: 2,
    name: "Bargain",
    beats: [1, 2],
    bestCategory: 1,
    strength: 2 / 3,
    averageStrength: 0.5,
  });
});

it("finds the cards that can never win or never lose", () => {
  expect(balanceReport(createTrumps({ theme: cars }), { games: 1 })).toMatchObject({
    neverWin: [3],
    neverLose: [0],
  });
  expect(balanceReport(createTrumps({ theme: animals }), { games: 1 })).toMatchObject({
    neverWin: [],
    neverLose: [],
  });
});

it("finds the whole advantage when the first to choose always wins", () => {
  const cards = [
    { name: "Racer", values: [9, 7] },
    { name: "Bargain", values: [3, 2] },
  ];
  expect(balanceReport(createTrumps({ theme: { ...cars, cards } }), { games: 20 })).toMatchObject({
    wins: [{ count: 20 }, { count: 0 }],
    firstPlayerAdvantage: { mean: 1, error: 0 },
    rounds: { mean: 1, shortest: 1, median: 1, longest: 1 },
  });
});

it("agrees with a simulation of a table", () => {
  const game = createTrumps({
    theme: animals,
    rules: { ...rulesets.table, maxRounds: 60 },
    players: 3,
  });
  const { wins, draws, rounds, roundLimit, firstPlayerAdvantage } = balanceReport(game, {
    games: 500,
  });
  const other = simulate(game, [bots.standard, bots.standard, bots.standard], { games: 500 });

  expect(Math.abs(rounds.mean - other.moves.mean)).toBeLessThan(
    4 * Math.hypot(rounds.error, other.moves.error),
  );
  expect(wins.reduce((sum, { count }) => sum + count, draws.count)).toBe(500);
  expect(firstPlayerAdvantage.mean).toBeCloseTo(wins[0].rate - (wins[1].rate + wins[2].rate) / 2);
  expect(rounds.longest).toBe(60);
  expect(roundLimit.count).toBeGreaterThan(0);
});

it("is plain data that depends on the seed and the bot alone", () => {
  const game = createTrumps({ theme: animals });
  const report = balanceReport(game, { games: 10, seed: 1 });
  expect(JSON.parse(JSON.stringify(balanceReport(game, { games: 10, seed: 1 })))).toEqual(report);
  expect(balanceReport(game, { games: 10, seed: 2 })).not.toEqual(report);
  expect(balanceReport(game, { games: 10, seed: 1, bot: bots.random })).not.toEqual(report);
});

it("reports progress, and refuses a count that is out of range", () => {
  const game = createTrumps({ theme: cars });
  const seen: number[] = [];
  balanceReport(game, { games: 3, onProgress: (played) => seen.push(played) });
  expect(seen).toEqual([1, 2, 3]);
  expect(() => balanceReport(game, { games: 0 })).toThrow("games");
});

it("plays the standard bot's games just as they go when it is given views", () => {
  const game = createTrumps({ theme: animals, rules: rulesets.table, players: 3, first: "random" });
  const throughCopies = (view) => bots.standard(structuredClone(view));
  expect(balanceReport(game, { games: 5 })).toEqual(
    balanceReport(game, { games: 5, bot: throughCopies }),
  );
});

it.each([1, "random"])("finds the first chooser's advantage with first: %j", (first) => {
  const theme = { ...cars, cards: cars.cards.slice(1, 3) };
  expect(
    balanceReport(createTrumps({ theme, first }), { games: 20 }).firstPlayerAdvantage.mean,
  ).toBe(1);
});
