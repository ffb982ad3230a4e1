import { expect, test } from "vitest";
import { repeat, STEP } from "../../test/moves.js";
import { createRace } from "../../test/race.js";
import { playBot, playBots, seededRandom, simulate, startMatch, unwrap, viewOf } from "../index.js";

const game = createRace({ goal: 4 });
const start = startMatch(game, { seed: 1 });
const random = seededRandom(1);
const firstListed = (_view, _random, turn) => turn.legalActions()[0];

test("a bot makes one move, and is not asked out of turn", () => {
  expect(viewOf(unwrap(playBot(start, 0, firstListed, random)), 0).squares).toEqual([1, 0]);
  expect(playBot(start, 1, firstListed, random).error.code).toBe("not-your-turn");
  expect(playBot(start, 0, () => ({ type: "fly" }), random).error.code).toBe("malformed-action");
});

test("actions are listed only for a bot that asks, and for its own seat", () => {
  const listedFor = new Set();
  const legalActions = (state, seat) => (listedFor.add(seat), game.legalActions(state, seat));
  const bots = [() => STEP, firstListed];
  playBots(startMatch({ ...game, legalActions }, { seed: 1 }), bots, random);
  simulate({ ...game, legalActions }, bots, { games: 2 });
  expect([...listedFor]).toEqual([1]);
});

test("a simulation can start from a match's position", () => {
  const report = simulate(repeat(start, STEP, 5), [firstListed, firstListed], { games: 3 });
  expect([report.wins[0].count, report.moves.mean]).toEqual([3, 2]);
});
