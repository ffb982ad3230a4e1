import { createBattleship } from "battleship-rules";
import { sampleState as sampleFleets } from "battleship-rules/bots";
import { simulate } from "game-rules-core";
import { randomBot, searchBot } from "game-rules-core/bots";
import { createTrumps } from "trumps-rules";
import { sampleState as sampleCards } from "trumps-rules/bots";
import { animals } from "trumps-rules/themes";
import { expect, test } from "vitest";

const fleet = [{ name: "cruiser", length: 3, count: 1 }];

test.each([
  ["Trumps", createTrumps({ theme: animals }), sampleCards],
  ["Battleship", createBattleship({ width: 5, height: 5, fleet }), sampleFleets],
])("searchBot beats randomBot at %s", (_, game, sampleState) => {
  const bot = searchBot(game, { sampleState, iterations: 100 });
  const { wins } = simulate(game, [bot, randomBot], { games: 6, rotateSeats: true });
  expect(wins[0].count).toBeGreaterThanOrEqual(5);
});
