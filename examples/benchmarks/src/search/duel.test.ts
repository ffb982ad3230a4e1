import { seededRandom, unwrap } from "game-rules-core";
import { gameLaws } from "game-rules-core/testing";
import { expect, test } from "vitest";
import { connectFour } from "./connect-four.js";
import { duel, Effort } from "./duel.js";

for (const law of gameLaws({ game: connectFour, redraw: "none", strict: true, runs: 5 })) {
  test(law.name, law.check);
}

test.each([
  ["up", "0101010"],
  ["across, closed in the middle", "0011332"],
  ["rising", "01122323353"],
  ["falling", "65544343313"],
])("four %s win", (_, columns) => {
  const drop = (state, column) =>
    unwrap(connectFour.apply(state, state.seat, { type: "drop", column: Number(column) })).state;
  expect(connectFour.turn([...columns].reduce(drop, connectFour.initial)).winners).toEqual([0]);
});

test.each([
  ["won", { ours: 500, theirs: 1 }],
  ["lost", { ours: 1, theirs: 30 }],
])("a duel is %s with the iterations %j", async (result, iterations) => {
  const efforts = { ours: new Effort(), theirs: new Effort() };
  expect(await duel({ seat: 1, iterations, efforts, random: seededRandom(1) })).toBe(result);
});
