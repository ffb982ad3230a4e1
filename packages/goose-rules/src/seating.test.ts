import { describe, expect, test } from "vitest";
import { names, startFrom, throwIn, told } from "../test/table.js";
import {
  boards,
  createGoose,
  loadGooseMatch,
  play,
  saveMatch,
  startMatch,
  unwrap,
} from "./index.js";

const { kata, traditional } = boards;
const resigned = (match, ...seats) =>
  seats.reduce((match, seat) => unwrap(play(match, seat, { type: "resign" })), match);

describe("who begins", () => {
  const tossing = startFrom(kata, [0, 0, 0], { first: "random" });

  test("is the seat that is named, unless it owes a turn", () => {
    expect(startFrom(kata, [0, 0, 0], { first: 2 }).turn.seats).toEqual([2]);
    const owing = startFrom(kata, [0, 0, 0], { first: 2, resting: [0, 1, 2] });
    expect(told(owing)).toMatchObject({ mover: 0, turnsOwed: [0, 1, 1] });
  });

  test("can be tossed for", () => {
    expect(told(tossing)).toMatchObject({ turn: { kind: "chance" }, tossing: true });
    expect(told(unwrap(play(tossing, "chance", { type: "toss", first: 1 })))).toMatchObject({
      mover: 1,
      tossing: false,
      text: "pluto wins the toss, and goes first.",
    });
    const game = createGoose({ players: names, first: "random" });
    const firsts = Array.from(
      { length: 40 },
      (_, seed) => startMatch(game, { seed }).turn.seats[0],
    );
    expect(new Set(firsts)).toEqual(new Set([0, 1, 2, 3]));
  });

  test.each([
    [tossing, { type: "toss", first: 3 }, "impossible-toss"],
    [resigned(tossing, 1), { type: "toss", first: 1 }, "impossible-toss"],
    [tossing, { type: "dice", dice: [1, 2] }, "impossible-dice"],
    [
      unwrap(play(startFrom(kata, [0, 0]), 0, { type: "roll" })),
      { type: "toss", first: 1 },
      "impossible-toss",
    ],
  ])("is tossed for once, among those who play: case %#", (match, outcome, code) => {
    expect(play(match, "chance", outcome).error.code).toBe(code);
  });
});

describe("a player who resigns", () => {
  const three = startFrom(kata, [1, 8, 2]);

  test("leaves the board and the order of play, out of turn too", () => {
    expect(told(throwIn(resigned(three, 1), [3, 4]))).toMatchObject({
      positions: [8, -1, 2],
      mover: 2,
    });
  });

  test("hands on the turn, even with the dice in the air", () => {
    expect(resigned(three, 0).turn.seats).toEqual([1]);
    const rolled = unwrap(play(three, 0, { type: "roll" }));
    expect(resigned(rolled, 0).turn.seats).toEqual([1]);
    expect(resigned(rolled, 2).turn.kind).toBe("chance");
  });

  test("cannot do so twice", () => {
    expect(play(resigned(three, 1), 1, { type: "resign" }).error.code).toBe("already-resigned");
  });

  test("leaves the win to the last one, even in a trap", () => {
    expect(told(resigned(startFrom(traditional, [1, 31, 2]), 0, 2))).toMatchObject({
      turn: { winners: [1], reason: "resignation" },
      text: expect.stringMatching(/\npaperino leaves the game\. pluto Wins!!$/),
    });
    expect(resigned(startFrom(kata, [0]), 0).turn).toMatchObject({ winners: [] });
  });

  test("can leave the mover alone in the well, or everybody stuck", () => {
    expect(resigned(startFrom(traditional, [31, 31, 2]), 1).turn.seats).toEqual([2]);
    expect(resigned(startFrom(traditional, [2, 31, 52]), 0).turn.reason).toBe("stuck");
  });
});

test("a save keeps the house rules, the toss, the debts and who left", () => {
  const board = { ...traditional, again: "doubles", innTurns: 3, startOn: [2] };
  const start = startFrom(board, [0, 19, 0], { first: "random", resting: [0, 2, 0] });
  const tossed = unwrap(play(start, "chance", { type: "toss", first: 2 }));
  const match = throwIn(resigned(tossed, 0), [1, 1]);
  const loaded = unwrap(loadGooseMatch(JSON.parse(JSON.stringify(saveMatch(match)))));
  expect(told(loaded)).toEqual(told(match));
  expect(loaded.turn.seats).toEqual([2]);
});
