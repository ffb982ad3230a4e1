import { describe, expect, test } from "vitest";
import { roads } from "../../test/small-games.js";
import { seededRandom } from "../index.js";
import { randomBot, searchBot } from "./index.js";

describe.each([
  ["the tree search", undefined],
  ["the search with a policy", randomBot],
])("%s", (_, policy) => {
  /** Makes one move in a game whose every action moves the clock on. */
  function think(options, { length = 9, msAnAction = 1 } = {}) {
    const game = roads([{ length }, { length }]);
    let actions = 0;
    const apply = (...given) => (actions++, game.apply(...given));
    const clock = { now: () => 5000 + actions * msAnAction };
    const bot = searchBot(
      { ...game, apply },
      { sampleState: (view) => view, policy, clock, ...options },
    );
    expect(game.legalActions(game.initial, 0)).toContainEqual(bot(game.initial, seededRandom(1)));
    return { ms: actions * msAnAction, games: Math.floor(actions / (length + 1)) };
  }

  test("thinks for thinkMs, past the usual count of games", () => {
    expect(think({ thinkMs: 200 }).ms).toBe(200);
    expect(think({ thinkMs: 20_000 }).games).toBe(2000);
  });

  test("stops in the middle of a game, even of the first", () => {
    expect(think({ thinkMs: 200 }, { length: 900 }).ms).toBe(200);
  });

  test("with iterations too, stops at whichever comes first", () => {
    expect(think({ thinkMs: 200, iterations: 7 }).games).toBe(7);
    expect(think({ thinkMs: 200, iterations: 70 }).ms).toBe(200);
  });

  test("answers though the clock stands still, or is set back", () => {
    expect(think({ thinkMs: 200 }, { msAnAction: 0 }).games).toBe(1000);
    expect(think({ thinkMs: 200 }, { msAnAction: -1 }).games).toBe(20);
  });
});
