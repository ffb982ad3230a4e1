import { expect, it } from "vitest";
import { startFrom, throwIn } from "../../test/table.js";
import { boards, play, unwrap, viewOf } from "../index.js";
import { estimateOdds, expectedTurns, solveGoose, winOdds } from "./index.js";

const family = { ...boards.snakesAndLadders, again: "highest", inns: [19, 44], innTurns: 3 };

it.each([
  ["with draws", throwIn(startFrom(boards.traditional, [16, 40]), [1, 2])],
  ["before a toss", startFrom(family, [90, 90, 19], { first: "random", resting: [0, 0, 2] })],
  ["after resigning", unwrap(play(startFrom(family, [70, 99, 85, 60]), 1, { type: "resign" }))],
])("agrees with the exact odds %s", (_, match) => {
  const [view, table] = [viewOf(match, "spectator"), unwrap(solveGoose(match.game))];
  const { wins, draw, error, turns, games } = estimateOdds(view);
  const exact = winOdds(table, view);
  const misses = [draw - exact.draw, ...wins.map((chance, seat) => chance - exact.wins[seat])];
  expect(Math.max(...misses.map(Math.abs))).toBeLessThan(4 * error);
  expect(Math.abs(turns.mean - expectedTurns(table, view))).toBeLessThan(4 * turns.error);
  expect([games, error]).toEqual([10_000, expect.closeTo(0.0048, 3)]);
});

it("depends on its seed alone", () => {
  const view = viewOf(startFrom(boards.kata, [0, 0, 0, 0]), 0);
  const [first, again, other] = [1, 1, 2].map((seed) => estimateOdds(view, { games: 200, seed }));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  expect(() => estimateOdds(view, { games: 0 })).toThrow("games");
});

it("claims no error only once the game is over", () => {
  const start = startFrom({ ...boards.kata, overshoot: "win" }, [62, 0]);
  expect(estimateOdds(viewOf(start, 0)).error).toBeGreaterThan(0);
  expect(estimateOdds(viewOf(throwIn(start, [1, 1]), 0))).toMatchObject({ wins: [1, 0], error: 0 });
});

it("gives up on games that hardly ever end, and says so in its error", () => {
  const jumps = Array.from({ length: 40 }, (_, index) => ({ from: 2 * index + 1, to: 0 }));
  const board = {
    goal: 80,
    dice: { count: 1, sides: 2 },
    overshoot: "stay",
    occupied: "share",
    jumps,
  };
  const estimate = estimateOdds(viewOf(startFrom(board, [0, 0]), 0), { games: 100 });
  expect(estimate).toMatchObject({ wins: [0, 0], error: 1, games: 2 });
});
