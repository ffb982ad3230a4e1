import { expect, test } from "vitest";
import {
  boards,
  eventsSince,
  loadMatch,
  playBots,
  saveMatch,
  seededRandom,
  startMatch,
  unwrap,
} from "../index.js";
import { goose } from "./index.js";

const names = ["Ann", "Bo"];

test("with no options, seat 0 begins on the kata board", () => {
  const game = goose.create(unwrap(goose.setupFor(names)));
  expect([game.setup.board, game.turn(game.initial).seats]).toEqual([boards.kata, [0]]);
});

test("a family's game is played, told in plain English, saved and loaded", async () => {
  const board = { ...boards.snakesAndLadders, again: "highest", startOn: [6], overshoot: "win" };
  const setup = unwrap(goose.setupFor(names, { board, first: "random" }));
  const bots = names.map(() => goose.bots[goose.defaultBot]);
  const match = playBots(startMatch(goose.create(setup), { seed: 5 }), bots, seededRandom(0));
  const lines = goose.narrate(eventsSince(match, 0, "spectator"), { setup, names });
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("../../test/golden/family.txt");
  expect(unwrap(loadMatch(saveMatch(match), goose)).turn).toEqual(match.turn);
});

test("phrases that are left out stay in plain English", () => {
  const setup = unwrap(goose.setupFor(names, { board: "traditional" }));
  const events = [
    { type: "resigned", seat: 0 },
    { type: "won", seat: 1 },
  ];
  const phrases = { resigned: (player) => `${player} esce.` };
  expect(goose.narrate(events, { setup, names, phrases })).toEqual(["Ann esce. Bo wins!"]);
  expect(goose.narrate([], { setup, names })).toEqual([]);
});

test.each([
  [["Ann"], {}, "names"],
  [["Ann", "\u200b"], {}, "names[1]"],
  [names, { board: "ludo" }, "board"],
  [names, { board: { ...boards.kata, startOn: [1] } }, "board.startOn[0]"],
  [names, { first: 2 }, "first"],
  [names, { players: ["Cy", "Di"] }, "players"],
  [names, null, ""],
])("%j with %j is refused", (names, options, field) => {
  expect(goose.setupFor(names, options).error.field).toBe(field);
});
