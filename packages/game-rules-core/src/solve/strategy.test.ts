import { expect, test } from "vitest";
import stored from "../../test/fixtures/saved-strategy-1.json" with { type: "json" };
import { KUHN, poker } from "../../test/poker.js";
import { simulate, unwrap } from "../index.js";
import { exploitability, loadStrategy, solve } from "./index.js";

const game = poker(KUHN);
const solution = unwrap(solve(game));
const saved = JSON.parse(JSON.stringify(solution.saved));

test("a strategy that has been through JSON plays as the solution does", () => {
  const { oddsOf, bot } = unwrap(loadStrategy(saved, game));
  expect(unwrap(exploitability(game, oddsOf))).toBeCloseTo(solution.exploitability, 12);
  const play = (bot) => simulate(game, [bot, bot], { games: 100, seed: 1 });
  expect(play(bot)).toEqual(play(solution.bot));
});

test("a strategy that was stored in format 1 opens, and is still perfect", () => {
  const { oddsOf } = unwrap(loadStrategy(stored, game));
  expect(unwrap(exploitability(game, oddsOf))).toBeLessThan(0.001);
});

test("the order of a view's keys makes no difference, as after a trip through a database", () => {
  expect(solution.oddsOf({ bets: ["c"], board: null, card: "1a" })).toBe(
    solution.oddsOf({ card: "1a", board: null, bets: ["c"] }),
  );
});

const withOdds = (odds) => ({ ...saved, odds: [{ key: odds }, {}] });

test.each([
  [null, "invalid", "strategy"],
  [{ ...saved, format: "1" }, "invalid", "format"],
  [{ ...saved, format: 2 }, "unsupported-version", "format"],
  [{ ...saved, game: "chess" }, "wrong-game", "game"],
  [{ ...saved, setup: { ...KUHN, raises: 2 } }, "other-rules", "setup"],
  [{ ...saved, odds: [{}] }, "invalid", "odds"],
  [{ ...saved, odds: [{}, []] }, "invalid", "odds[1]"],
  [withOdds([0.5, 0.6]), "invalid", "odds[0].key"],
  [withOdds([2, -1]), "invalid", "odds[0].key"],
])("spoilt data is refused, case %#", (input, code, field) => {
  expect(loadStrategy(input, game).error).toMatchObject({ code, field });
});

test.each([
  ["version", { ...game, version: 2 }],
  ["stakes", { ...poker({ ...KUHN, stakes: [2] }), setup: KUHN }],
  ["views", { ...game, view: (state, viewer) => [game.view(state, viewer)] }],
  ["order of actions", { ...game, legalActions: (...at) => game.legalActions(...at).toReversed() }],
])("a change to the game's %s is noticed", (_, changed) => {
  expect(loadStrategy(saved, changed).error).toMatchObject({ code: "other-rules", field: "rules" });
});
