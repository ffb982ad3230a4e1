import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGame } from "../test/arbitraries.js";
import { startFrom, throwIn, told } from "../test/table.js";
import {
  boards,
  createGoose,
  play,
  playBots,
  replay,
  resumeOptions,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "./index.js";

test("a player joins on 0 and last, those who left lose their seats, and debts are kept", () => {
  const board = { ...boards.traditional, innTurns: 3 };
  const match = unwrap(
    play(throwIn(startFrom(board, [7, 16, 8]), [1, 2], [1, 2]), 0, { type: "resign" }),
  );
  const game = createGoose(resumeOptions(viewOf(match, "spectator"), ["Di"]));
  expect(told(startMatch(game, "manual"))).toMatchObject({
    setup: { players: ["pluto", "paperino", "Di"], board },
    positions: [19, 8, 0],
    turnsOwed: [3, 0, 0],
    mover: 1,
  });
});

test("any game goes on from any view before the win, and loses nothing", () => {
  const property = fc.property(anyGame, fc.integer(), (game, seed) => {
    const bots = Array(game.seats).fill(() => ({ type: "roll" }));
    const matches = [...replay(playBots(startMatch(game, { seed }), bots, seededRandom(0)))];
    for (const match of matches.filter(({ turn }) => turn.kind === "players").slice(0, 10)) {
      const view = viewOf(match, "spectator");
      if (view.places.includes(1)) break;
      const resumed = viewOf(startMatch(createGoose(resumeOptions(view)), "manual"), "spectator");
      expect({ ...resumed, setup: view.setup }).toEqual(view);
    }
  });
  fc.assert(property, { numRuns: 50 });
});

test("a game that is over cannot go on", () => {
  const won = throwIn(startFrom(boards.kata, [60, 0]), [1, 2]);
  expect(() => resumeOptions(viewOf(won, 0))).toThrow("over");
});
