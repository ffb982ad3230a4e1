// The laws hold for any game, so only Pig's own rules need tests written by hand.
import fc from "fast-check";
import { loadMatch, play, saveMatch, startMatch, unwrap, viewOf } from "game-rules-core";
import { gameLaws } from "game-rules-core/testing";
import { expect, test } from "vitest";
import { createPig, pig } from "./game.js";

const game = fc.integer({ min: 1, max: 100 }).map((goal) => createPig({ goal }));
for (const law of gameLaws({ game })) test(law.name, law.check);

const start = startMatch(createPig({ goal: 10 }), "manual");
const roll = (match, face) =>
  unwrap(play(match, match.turn.seats[0], { type: "roll" }, { outcome: { type: "die", face } }));
const hold = (match) => unwrap(play(match, match.turn.seats[0], { type: "hold" }));

test("holding banks the turn's points and passes the die", () => {
  const match = hold(roll(roll(start, 3), 4));
  expect(viewOf(match, 0)).toMatchObject({ seat: 1, atStake: 0, scores: [7, 0] });
});

test("a 1 loses the turn's points and passes the die", () => {
  const match = roll(roll(start, 6), 1);
  expect(viewOf(match, 0)).toMatchObject({ seat: 1, atStake: 0, scores: [0, 0] });
});

test("points win only once they are banked", () => {
  const match = roll(roll(start, 6), 4);
  expect(match.turn.kind).toBe("players");
  expect(hold(match).turn).toEqual({ kind: "over", winners: [0], reason: "goal", scores: [10, 0] });
});

test("a player cannot choose their own die", () => {
  expect(play(start, 0, { type: "die", face: 6 }).error.code).toBe("illegal-action");
});

test("a saved match loads", () => {
  const match = roll(start, 5);
  const loaded = unwrap(loadMatch(JSON.parse(JSON.stringify(saveMatch(match))), pig));
  expect(viewOf(loaded, 0)).toMatchObject(viewOf(match, 0));
});

test("an impossible goal is refused", () => {
  expect(() => pig.create({ goal: 0 })).toThrow(
    "goal must be a whole number from 1 to 1000, not 0.",
  );
});
