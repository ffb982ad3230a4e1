import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyBoard, anyGame } from "../test/arbitraries.js";
import { throwsFrom } from "../test/table.js";
import { checkBoard } from "./check-board.js";
import { allThrows } from "./dice.js";
import {
  boards,
  eventsSince,
  playBots,
  replay,
  seededRandom,
  startMatch,
  viewOf,
} from "./index.js";
import { layTrack, travel } from "./track.js";

const { kata, traditional, snakesAndLadders } = boards;
const after = (...args) => throwsFrom(...args).positions;

describe("on the kata board", () => {
  test("two players who both throw 2, 4 do not loop", () => {
    expect(after(kata, [0, 0], [2, 4], [2, 4])).toEqual([0, 12]);
  });

  test("a prank sends every token there to where the turn began, with no further effect", () => {
    expect(after(kata, [5, 12, 12], [3, 4])).toEqual([12, 5, 5]);
    expect(after(kata, [3, 7], [1, 1])).toEqual([7, 3]);
  });

  test("a token that is passed over, or on a shared square, is left alone", () => {
    expect(after(kata, [0, 5], [2, 3])).toEqual([10, 5]);
    expect(after({ ...kata, shared: [8] }, [0, 8], [3, 5])).toEqual([8, 8]);
  });

  test("after a bounce a goose leads backwards, and stops at 0", () => {
    const board = { ...kata, goal: 10, geese: [8], jumps: [] };
    expect(after(board, [9], [1, 2])).toEqual([5]);
    expect(after(board, [3], [4, 5])).toEqual([0]);
  });

  test("the square that a jump reaches has no effect, unless it is the goal", () => {
    expect(after({ ...kata, geese: [12] }, [0], [3, 3])).toEqual([12]);
    expect(throwsFrom(snakesAndLadders, [79], [1]).turn).toMatchObject({
      winners: [0],
      reason: "goal",
    });
  });
});

describe("where an overshoot stays put", () => {
  const board = { ...kata, overshoot: "stay", occupied: "share", geese: [60] };

  test("a goose's overshoot stays on the goose", () => {
    expect(after(board, [55], [2, 3])).toEqual([60]);
  });

  test("it is a draw once no token can throw low enough", () => {
    expect(throwsFrom(board, [55, 62], [3, 4]).turn).toMatchObject({
      winners: [],
      reason: "stuck",
    });
    expect(throwsFrom(board, [55, 61], [3, 4]).turn.seats).toEqual([1]);
  });
});

describe("on the traditional board", () => {
  test.each([
    [0, [4, 5], 53],
    [0, [5, 4], 53],
    [0, [6, 3], 26],
    [1, [4, 5], 10],
    [39, [1, 2], 30],
    [55, [1, 2], 0],
  ])("from %i, %j ends on %i", (from, dice, to) => {
    expect(after(traditional, [from], dice)).toEqual([to]);
  });

  test("the opening throws work again after death", () => {
    expect(after(traditional, [55], [1, 2], [4, 5])).toEqual([53]);
  });

  test("the inn costs one turn", () => {
    const arrival = [
      [16, 0],
      [1, 2],
    ];
    expect(throwsFrom(traditional, ...arrival).resting).toEqual([true, false]);
    expect(throwsFrom(traditional, ...arrival, [1, 1]).turn.seats).toEqual([1]);
    expect(throwsFrom(traditional, ...arrival, [1, 1], [1, 1]).turn.seats).toEqual([0]);
    expect(throwsFrom(traditional, [16], [1, 2]).turn.seats).toEqual([0]);
  });

  test("an occupied square, 0 included, keeps the mover where the turn began", () => {
    expect(after(traditional, [1, 8], [3, 4])).toEqual([1, 8]);
    expect(after(traditional, [55, 0], [1, 2])).toEqual([55, 0]);
  });

  test("a blocked mover owes the inn nothing, going to it or coming from it", () => {
    expect(throwsFrom(traditional, [16, 19], [1, 2]).resting).toEqual([false, false]);
    expect(throwsFrom(traditional, [19, 22], [1, 2]).resting).toEqual([false, false]);
  });

  test("the well holds a lone token, and lets it go when another arrives", () => {
    expect(throwsFrom(traditional, [1, 31], [1, 1]).turn.seats).toEqual([0]);
    const freed = throwsFrom(traditional, [28, 31], [1, 2], [1, 1]);
    expect([freed.positions, freed.turn.seats]).toEqual([[31, 33], [1]]);
  });

  test("one token in the well and one in prison is a draw, but one at the inn is not", () => {
    expect(throwsFrom(traditional, [28, 52], [1, 2]).turn).toMatchObject({
      winners: [],
      reason: "stuck",
    });
    expect(throwsFrom(traditional, [16, 52], [1, 2]).turn.seats).toEqual([0]);
  });
});

describe("on any board", () => {
  test("a move ends, on the board, however thick the geese and jumps", () => {
    const property = fc.property(anyBoard(40, ["goose", "goose", "goose", "jump"]), (input) => {
      const board = checkBoard(input, "board");
      const track = layTrack(board);
      for (let from = 0; from < board.goal; from++) {
        for (const dice of allThrows(board.dice)) {
          const events = [];
          const end = travel(track, 0, from, dice, events);
          if (end < 0 || end > board.goal || events.length > 2 * board.goal + 2) return false;
        }
      }
      return true;
    });
    fc.assert(property);
  });

  test("the events alone are enough to move the tokens", () => {
    const property = fc.property(anyGame, fc.integer(), (game, seed) => {
      const bots = Array(game.seats).fill(() => ({ type: "roll" }));
      const tokens = [...game.setup.positions];
      let revision = 0;
      for (const match of replay(playBots(startMatch(game, { seed }), bots, seededRandom(0)))) {
        for (const { seat, from, to } of eventsSince(match, revision, 0).filter(
          (event) => "to" in event,
        )) {
          if (tokens[seat] !== from) return false;
          tokens[seat] = to;
        }
        if (tokens.join() !== viewOf(match, 0).positions.join()) return false;
        revision = match.revision;
      }
      return true;
    });
    fc.assert(property);
  });
});
