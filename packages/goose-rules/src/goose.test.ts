import { gameLaws } from "game-rules-core/testing";
import { describe, expect, test } from "vitest";
import { anyGame } from "../test/arbitraries.js";
import saved from "../test/fixtures/saved-match-1.json";
import {
  boards,
  createGoose,
  eventsSince,
  loadGooseMatch,
  narrate,
  play,
  playBots,
  saveMatch,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "./index.js";

const players = ["pippo", "pluto", "paperino"];
const roll = () => ({ type: "roll" });
const playOut = (match) => playBots(match, [roll, roll, roll], seededRandom(0));

describe.each([
  ["kata", createGoose({ players }), 10],
  ["traditional", createGoose({ players: players.slice(0, 2), board: boards.traditional }), 10],
  ["Snakes and Ladders", createGoose({ players, board: boards.snakesAndLadders }), 10],
  ["generated", anyGame, 60],
])("on %s boards", (_, game, runs) => {
  for (const law of gameLaws({
    game,
    runs,
    redraw: "none",
    strict: true,
    unlisted: [{ type: "resign" }],
    maxActions: 100_000,
  })) {
    test(law.name, law.check);
  }
});

test.each(["kata", "traditional"])("a whole game on the %s board", async (name) => {
  const match = playOut(startMatch(createGoose({ players, board: boards[name] }), { seed: 2 }));
  const transcript = `${narrate(eventsSince(match, 0, "spectator"), players)}\n`;
  await expect(transcript).toMatchFileSnapshot(`../test/golden/${name}.txt`);
});

test("a match saved in format 1 opens whole, and goes on with the same dice", () => {
  const match = unwrap(loadGooseMatch(saved));
  expect(saveMatch(match)).toEqual(saved);
  expect(viewOf(match, 0).positions.join()).toMatchInlineSnapshot(`"38,21,19"`);
  expect(viewOf(playOut(match), 0).positions.join()).toMatchInlineSnapshot(`"63,52,31"`);
});

test.each([
  [[0, 3], "A die shows 1 to 6, not 0."],
  [[3, 7], "A die shows 1 to 6, not 7."],
  [[3], "dice must be a list of 2, not of 1."],
  [[1.5, 2], "dice[0] must be a whole number, not 1.5."],
  [[1, NaN], "dice[1] must be a whole number, not NaN."],
  [null, "dice must be a list of at most 8 whole numbers, not null."],
])("the dice %j are refused", (dice, message) => {
  const match = startMatch(createGoose({ players }), "manual");
  const outcome = { type: "dice", dice };
  expect(play(match, 0, roll(), { outcome }).error.message).toBe(message);
});

test("a player cannot throw chosen dice", () => {
  const match = startMatch(createGoose({ players }), { seed: 1 });
  expect(play(match, 0, { type: "dice", dice: [6, 6] }).error.code).toBe("wrong-actor");
});

test("chance's outcomes are listed once", () => {
  const game = createGoose({ players });
  const listed = () => game.chanceOutcomes(unwrap(game.apply(game.initial, 0, roll())).state);
  expect(listed()).toHaveLength(36);
  expect(listed()).toBe(listed());
});
