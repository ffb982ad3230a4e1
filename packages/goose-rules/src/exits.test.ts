import fc from "fast-check";
import { range } from "game-rules-core/kit";
import { expect, test } from "vitest";
import { anyBoard } from "../test/arbitraries.js";
import { allThrows } from "./dice.js";
import { findExits } from "./exits.js";
import { earnsThrow, layTrack, travel } from "./track.js";

test("a square's exits are where every throw takes a token from it", () => {
  const boards = anyBoard(20, ["plain", "goose", "goose", "jump"]);
  const property = fc.property(boards, fc.boolean(), (board, last) => {
    const track = layTrack(board);
    const throws = allThrows(board.dice).filter((dice) => !(last && earnsThrow(board, dice)));
    const walked = range(board.goal).map((from) =>
      throws.map((dice) => travel(track, 0, from, dice, [])),
    );
    const distinct = (squares) => [...new Set(squares)].sort().join();
    expect(
      range(board.goal + 1)
        .map(findExits(track, last).from)
        .map(distinct),
    ).toEqual([...walked, [board.goal]].map(distinct));
  });
  fc.assert(property, { numRuns: 200 });
});
