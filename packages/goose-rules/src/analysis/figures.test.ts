import { unwrap } from "game-rules-core";
import { expect, it } from "vitest";
import { boards, createGoose, type Board } from "../index.js";
import { expectedTurns, solveGoose, winOdds } from "./index.js";

function solve(board: Board, seats: number) {
  const game = createGoose({
    players: ["Ann", "Bo", "Cy", "Di"].slice(0, seats),
    minPlayers: 1,
    board,
  });
  const table = unwrap(solveGoose(game));
  return { ...winOdds(table, game.initial), turns: expectedTurns(table, game.initial) };
}

// The traditional board is that of Groote, Wiedijk and Zantema, SIAM Review 58(1), 2016.
// Three players on it take too long for a test, so they are in the benchmarks.
it.each([
  ["traditional", boards.traditional, [0.3936251374, 0.3799853121], 0.2263895505],
  ["kata", boards.kata, [0.5117917476, 0.4882082524], 0],
  [
    "kata without the prank",
    { ...boards.kata, occupied: "share" },
    [0.5173976546, 0.4826023454],
    0,
  ],
] as const)("gives the known odds for two players on %s", (_, board, wins, draw) => {
  expect(solve(board, 2)).toMatchObject({
    wins: wins.map((chance) => expect.closeTo(chance, 9)),
    draw: expect.closeTo(draw, 9),
  });
});

it("gives one player's expected turns on the kata board", () => {
  expect(solve(boards.kata, 1).turns).toBeCloseTo(19.8410565568, 9);
});

it("gives Althoen, King and Schilling's length of Chutes and Ladders", () => {
  expect(solve(boards.snakesAndLadders, 1).turns).toBeCloseTo(39.2251223, 7);
});

it.each([
  [{}, [0.2600788392, 0.253224657, 0.2465745325, 0.2401219712]],
  [{ again: "highest" }, [0.5093265372, 0.4906734628]],
  [{ startOn: [6] }, [0.5073527325, 0.4926472675]],
  [{ overshoot: "win" }, [0.5087844061, 0.4912155939]],
  [
    { dice: { count: 2, sides: 6 }, overshoot: "bounce", again: "doubles" },
    [0.5119205283, 0.4880794717],
  ],
  [{ inns: [19, 44], innTurns: 2 }, [0.507577697, 0.492422303]],
] as const)("gives the known odds of Snakes and Ladders with %j", (rules, wins) => {
  const board = { ...boards.snakesAndLadders, ...rules };
  const known = wins.map((chance) => expect.closeTo(chance, 9));
  expect(solve(board, wins.length).wins).toEqual(known);
  // Nobody can stand at the foot of a ladder to be blocked there, but it rules out the quicker method.
  const shared = Array.from({ length: 100 }, (_, at) => at).filter((at) => at !== 1);
  if (wins.length === 2)
    expect(solve({ ...board, occupied: "block", shared }, 2).wins).toEqual(known);
});
