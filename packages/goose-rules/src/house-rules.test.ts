import { describe, expect, test } from "vitest";
import { throwsFrom } from "../test/table.js";
import { boards } from "./index.js";

const { kata, traditional, snakesAndLadders } = boards;

describe("again", () => {
  const doubles = { ...traditional, again: "doubles" };
  const highest = { ...snakesAndLadders, again: "highest" };

  test.each([
    ["doubles", doubles, [1, 0], [1, 1], 0],
    ["other throws", doubles, [1, 0], [1, 2], 1],
    ["a six", highest, [1, 0], [6], 0],
    ["a five", highest, [1, 0], [5], 1],
    ["two sixes", { ...kata, again: "highest" }, [1, 0], [6, 6], 0],
    ["two fives, where sixes are needed", { ...kata, again: "highest" }, [1, 0], [5, 5], 1],
    ["an overshoot", highest, [99, 0], [6], 0],
    ["a throw that does not start", { ...doubles, startOn: [7] }, [0, 1], [1, 1], 0],
    ["being blocked from the inn", doubles, [17, 19], [1, 1], 0],
    ["walking into the inn", doubles, [17, 0], [1, 1], 1],
    ["falling into the well", doubles, [29, 0], [1, 1], 1],
    ["joining another in the well", doubles, [29, 31], [1, 1], 0],
  ])("after %s", (_, board, positions, dice, next) => {
    const { turn, events } = throwsFrom(board, positions, dice);
    expect(turn.seats).toEqual([next]);
    expect(events.at(-1).type === "throws-again").toBe(next === 0);
  });

  test("not after the game is won or drawn", () => {
    expect(throwsFrom(doubles, [61, 0], [1, 1]).events.at(-1).type).toBe("won");
    const stranding = { ...kata, again: "doubles", overshoot: "stay", occupied: "share" };
    expect(throwsFrom(stranding, [60, 62], [1, 1]).events.at(-1).type).toBe("drawn");
  });

  test("a prank sends a token to where the extra throw began", () => {
    const { positions } = throwsFrom({ ...kata, again: "doubles" }, [1, 7], [1, 1], [1, 3]);
    expect(positions).toEqual([7, 3]);
  });
});

test("startOn holds a token on 0, whenever it is there, but for an opening", () => {
  const board = { ...traditional, startOn: [7] };
  const waiting = throwsFrom(board, [0], [1, 2]);
  expect([waiting.positions, waiting.events[1]]).toEqual([
    [0],
    { type: "waited", seat: 0, needs: [7] },
  ]);
  expect(throwsFrom(board, [0], [3, 4], [1, 2]).positions).toEqual([10]);
  expect(throwsFrom(board, [0], [4, 5]).positions).toEqual([53]);
  expect(throwsFrom(board, [55], [1, 2], [1, 2]).positions).toEqual([0]);
});

test('with overshoot "win", passing the goal wins, from a goose too', () => {
  const board = { ...traditional, overshoot: "win" };
  const won = { positions: [63, 0], turn: { winners: [0], reason: "goal" } };
  expect(throwsFrom(board, [62, 0], [6, 6])).toMatchObject(won);
  expect(throwsFrom(board, [53, 0], [2, 4])).toMatchObject(won);
});

test("an inn costs innTurns turns", () => {
  const board = { ...snakesAndLadders, inns: [19], innTurns: 2 };
  const after = (others) => throwsFrom(board, [17, 30], [2], ...Array(others).fill([1]));
  expect(
    [0, 1, 2, 3]
      .map(after)
      .map(({ mover, turnsOwed, resting }) => [mover, turnsOwed[0], resting[0]]),
  ).toEqual([
    [1, 2, true],
    [1, 1, true],
    [1, 0, false],
    [0, 0, false],
  ]);
});
