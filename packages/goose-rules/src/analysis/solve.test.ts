import fc from "fast-check";
import { simulate, unwrap } from "game-rules-core";
import { describe, expect, it } from "vitest";
import { anyBoard, anyGameOn } from "../../test/arbitraries.js";
import { everyState } from "../../test/states.js";
import { boards, createGoose, type Board } from "../index.js";
import { expectedTurns, solveGoose, winOdds } from "./index.js";

const NAMES = ["Ann", "Bo", "Cy", "Di"];
const roll = () => ({ type: "roll" }) as const;
const gameOn = (board: Board, seats: number) =>
  createGoose({ players: NAMES.slice(0, seats), minPlayers: 1, board });

const small = (kinds) =>
  anyBoard(8, kinds).map((board) => ({
    ...board,
    dice: { ...board.dice, sides: 4 / board.dice.count },
  }));

it("makes every position's odds the average of those that follow it, on any board", () => {
  const boards = small(["plain", "plain", "plain", "goose", "jump", "inn", "trap"]);
  const property = fc.property(anyGameOn(boards, 3), (game) => {
    const table = unwrap(solveGoose(game));
    const states = everyState(game);
    for (const node of states.values()) {
      const { wins, draw } = winOdds(table, node.state);
      node.figures = [expectedTurns(table, node.state), draw, ...wins];
    }
    let worst = 0;
    for (const { state, next, figures } of states.values()) {
      if (next.length === 0) continue;
      const rest = [...figures];
      const { turn, tossing, places } = game.view(state, "spectator");
      if (turn.kind === "chance" && !tossing && !places.includes(1)) rest[0]--;
      for (const [key, probability] of next) {
        states.get(key).figures.forEach((value, index) => (rest[index] -= probability * value));
      }
      worst = Math.max(worst, ...rest.map(Math.abs));
    }
    expect(worst).toBeLessThan(1e-10);
  });
  fc.assert(property, { numRuns: 80 });
});

it("solves sixteen players whose tokens never meet, and favours the earlier seats", () => {
  const players = Array.from({ length: 16 }, (_, seat) => `P${seat}`);
  const game = createGoose({ players, board: { ...boards.snakesAndLadders, again: "highest" } });
  const table = unwrap(solveGoose(game));
  const { wins, draw } = winOdds(table, game.initial);
  expect(table.error).toBeLessThan(1e-9);
  expect(Math.abs(wins.reduce((sum, chance) => sum + chance) - 1)).toBeLessThan(table.error);
  expect([wins, draw]).toEqual([wins.toSorted((a, b) => b - a), 0]);
});

it("agrees with simulated games of four players", () => {
  const board = {
    ...boards.kata,
    goal: 7,
    geese: [4],
    jumps: [],
    inns: [3],
    traps: [{ at: 5, name: "The Well" }],
    dice: { count: 1, sides: 3 },
  };
  const game = gameOn(board, 4);
  const table = unwrap(solveGoose(game));
  const { wins, moves } = simulate(game, [roll, roll, roll, roll], { games: 10_000 });
  winOdds(table, game.initial).wins.forEach((chance, seat) => {
    expect(Math.abs(chance - wins[seat].rate)).toBeLessThan(4 * wins[seat].error);
  });
  expect(Math.abs(expectedTurns(table, game.initial) - moves.mean)).toBeLessThan(4 * moves.error);
});

describe("on a board that needs a run of twos", () => {
  /** A one goes back to the start, so a lone player expects 2 ** (run + 1) - 2 turns. */
  const needing = (run: number): Board => ({
    goal: 2 * run,
    dice: { count: 1, sides: 2 },
    overshoot: "stay",
    occupied: "share",
    jumps: Array.from({ length: run }, (_, index) => ({ from: 2 * index + 1, to: 0 })),
  });

  it.each([1, 5, 10, 16])("keeps within the error that it states, for %i", (run) => {
    const game = gameOn(needing(run), 1);
    const table = unwrap(solveGoose(game));
    const turns = 2 ** (run + 1) - 2;
    expect(table.error).toBeLessThanOrEqual(1e-9);
    expect(Math.abs(expectedTurns(table, game.initial) / turns - 1)).toBeLessThanOrEqual(
      table.error,
    );
    expect(1 - winOdds(table, game.initial).wins[0]).toBeLessThanOrEqual(table.error);
  });

  it.each([
    [25, 1],
    [60, 1],
    [40, 2],
  ])("refuses what it cannot vouch for: %i, with %i playing", (run, seats) => {
    expect(solveGoose(gameOn(needing(run), seats))).toMatchObject({
      error: { code: "too-long", message: expect.stringContaining("simulate") },
    });
  });
});

it("is not held up by a placement from which tokens would swap for ever", () => {
  const jumps = [
    { from: 3, to: 0 },
    { from: 4, to: 6 },
    { from: 5, to: 6 },
  ];
  const game = gameOn(
    { goal: 8, dice: { count: 1, sides: 2 }, overshoot: "stay", occupied: "swap", jumps },
    2,
  );
  const table = unwrap(solveGoose(game));
  expect(winOdds(table, game.initial).draw).toBe(0);

  const endless = { ...game.initial, positions: [3, 6] };
  expect(winOdds(table, endless)).toEqual({ wins: [0, 0], draw: expect.closeTo(1, 9) });
  expect(expectedTurns(table, endless)).toBe(Infinity);
});

it.each([4, 16])(
  "refuses %i players on a full board before it starts, and points to estimateOdds",
  (seats) => {
    const game = createGoose({ players: Array.from({ length: seats }, (_, seat) => `P${seat}`) });
    expect(solveGoose(game, { onProgress: () => expect.unreachable() })).toMatchObject({
      error: { code: "too-large", message: expect.stringContaining("estimateOdds") },
    });
  },
);

it.each(["kata", "snakesAndLadders"])("reports rising progress on %s, up to the total", (name) => {
  const shares: number[] = [];
  solveGoose(gameOn(boards[name], 2), { onProgress: (done, total) => shares.push(done / total) });
  expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
  expect(shares.filter((share) => share > 0.3).length).toBeGreaterThan(5);
  expect(shares.at(-1)).toBe(1);
});
