import { play, startMatch, stateOf, unwrap, viewOf } from "game-rules-core";
import { expect, it } from "vitest";
import { boards, createGoose } from "../index.js";
import { expectedTurns, solveGoose, winOdds } from "./index.js";

declare function structuredClone<T>(value: T): T;

const options = { players: ["Ann", "Bo"], board: boards.traditional };
const game = createGoose(options);
const table = unwrap(solveGoose(game));

function afterThrow(positions: number[], dice: number[]) {
  const start = startMatch(createGoose({ ...options, positions }), "manual");
  const rolled = unwrap(play(start, 0, { type: "roll" }));
  return stateOf(unwrap(play(rolled, "chance", { type: "dice", dice })));
}

it("gives the same odds while the dice are in the air", () => {
  const { state } = unwrap(game.apply(game.initial, 0, { type: "roll" }));
  expect(winOdds(table, state)).toEqual(winOdds(table, game.initial));
  expect(expectedTurns(table, state)).toBe(expectedTurns(table, game.initial));
});

it("is certain once a game is won", () => {
  const won = afterThrow([60, 3], [1, 2]);
  expect(winOdds(table, won)).toEqual({ wins: [1, 0], draw: 0 });
  expect(expectedTurns(table, won)).toBe(0);
});

it("is certain once a game is drawn", () => {
  expect(winOdds(table, afterThrow([28, 52], [1, 2]))).toEqual({ wins: [0, 0], draw: 1 });
});

it("serves a game that starts elsewhere, even on a goose", () => {
  const other = createGoose({ ...options, positions: [59, 59] });
  const { wins, draw } = winOdds(table, other.initial);
  expect(wins[0] + wins[1] + draw).toBeCloseTo(1, 9);
  expect(wins[0]).toBeGreaterThan(wins[1]);
});

it("survives the structured clone from a worker", () => {
  expect(winOdds(structuredClone(table), game.initial)).toEqual(winOdds(table, game.initial));
});

it.each([
  { players: ["Ann", "Bo", "Cy"] },
  { players: ["Ann", "Bo"], board: { ...boards.kata, goal: 80 }, positions: [63, 0] },
])("throws on a state that does not fit: %j", (other) => {
  const { initial } = createGoose(other);
  expect(() => winOdds(table, initial)).toThrow("another game");
  expect(() => expectedTurns(table, initial)).toThrow("another game");
});

it("gives a view the odds of its state, however its keys were stored", () => {
  const state = afterThrow([16, 40], [1, 2]);
  const view = game.view(state, 1);
  const board = Object.fromEntries(Object.entries(view.setup.board).reverse());
  const stored = { ...view, setup: { ...view.setup, board } };
  expect(winOdds(table, stored)).toEqual(winOdds(table, state));
  expect(expectedTurns(table, stored)).toBe(expectedTurns(table, state));
});

it.each([
  { board: boards.kata },
  { board: { ...boards.traditional, again: "doubles" } },
  { resting: [0, 3], positions: [0, 19] },
])("throws on a view of other rules: %j", (other) => {
  const view = viewOf(startMatch(createGoose({ ...options, ...other }), "manual"), 0);
  expect(() => winOdds(table, view)).toThrow("another game");
});

it("gives equal chances before a toss", () => {
  const { wins } = winOdds(table, createGoose({ ...options, first: "random" }).initial);
  expect(wins).toEqual([0, 1].map(() => expect.closeTo((0.3936251374 + 0.3799853121) / 2, 9)));
});
