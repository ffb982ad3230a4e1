import { describe, expect, test } from "vitest";
import { openings } from "../../test/openings.js";
import { roads } from "../../test/small-games.js";

const firstMove = (_view, _random, turn) => turn.legalActions()[0];

describe.each([
  ["the tree search", { iterations: 200 }],
  ["the search with a policy", { iterations: 200, policy: firstMove }],
])("%s", (_, options) => {
  const lengths = (winners, ...list) => roads(list.map((length) => ({ length, winners })));

  test("prefers a quick win to a slow one, and a slow loss to a quick one", () => {
    expect(openings(lengths([0], 4, 2, 3), options)).toEqual([1]);
    expect(openings(lengths([1], 2, 4, 3), options)).toEqual([1]);
  });

  test("does not put off a win to gather points", () => {
    const win = (length) => ({ length, winners: [0], scores: [length, 0] });
    expect(openings(roads([win(41), win(40)]), { ...options, iterations: 30 })).toEqual([1]);
  });

  test("prefers a slow win to a quick draw, and that to a slow loss", () => {
    expect(openings(roads([{}, { length: 100, winners: [0] }]), options)).toEqual([1]);
    expect(openings(roads([{ length: 100, winners: [1] }, {}]), options)).toEqual([1]);
  });

  test("learns from the winners whether a high score or a low one is better", () => {
    const losses = (theirs) =>
      roads([50, 60, 40].map((own) => ({ winners: [1], scores: [own, theirs] })));
    expect(openings(losses(100), options)).toEqual([1]);
    expect(openings(losses(0), options)).toEqual([2]);
  });

  /** A road that is a list is too long to walk, and has those estimates. */
  function estimating(...list) {
    const game = roads(list.map((road) => (Array.isArray(road) ? { length: 99 } : road)));
    return openings(game, { ...options, maxActions: 5, evaluate: ({ road }) => list[road] });
  }

  test.each([
    ["chances", [0.4, 0.6], [0.7, 0.3]],
    ["penalties", [-900, -100], [-300, -100]],
    ["a worth that the seats share", [3, 3], [4, 4]],
  ])("goes by estimates that are %s", (_, worse, better) => {
    expect(estimating(worse, better, worse)).toEqual([1]);
  });

  test("puts every estimate between a loss and a win, and a draw between behind and ahead", () => {
    expect(estimating([1e6, 0], { length: 3, winners: [0] })).toEqual([1]);
    expect(estimating({ length: 3, winners: [1] }, [0, 1e6])).toEqual([1]);
    expect(estimating([-9, 9], {}, { winners: [1] })).toEqual([1]);
    expect(estimating({}, [9, -9], { winners: [1] })).toEqual([1]);
  });

  test("takes estimates for scores, in a game that has only scores", () => {
    expect(estimating({ scores: [20, 0] }, [30, 0])).toEqual([1]);
    expect(estimating([30, 0], { scores: [40, 0] })).toEqual([1]);
  });

  test("says what is wrong with an estimate", () => {
    expect(() => estimating([1], [1])).toThrow("evaluate(state) must be a list of 2");
    expect(() => estimating([1, NaN], [1, NaN])).toThrow("evaluate(state)[1] must be a number");
  });
});

describe.each([{}, { policy: firstMove }])("playsFor, with %o", (options) => {
  const forScore = (list) => ({ ...roads(list), playsFor: "score" });

  test("decides between a small win and a loss with more points", () => {
    const list = [
      { winners: [0], scores: [1, 0] },
      { winners: [1], scores: [5, 9] },
    ];
    expect(openings(roads(list), options)).toEqual([0]);
    expect(openings(forScore(list), options)).toEqual([1]);
  });

  test("for the score, folds rather than stake much on a rare win", () => {
    const game = forScore([{ winners: [1], lucky: [0], odds: 5 }, { winners: [1] }]);
    const turn = (state) => {
      const ended = game.turn(state);
      const won = state.road === 1 ? -1 : ended.winners?.[0] === 0 ? 3 : -3;
      return ended.winners ? { ...ended, scores: [won, -won] } : ended;
    };
    expect(openings({ ...game, turn }, options)).toEqual([1]);
  });

  test("for the score, takes estimates for scores", () => {
    const game = forScore([{ winners: [0], scores: [20, 0] }, { length: 99 }]);
    expect(openings(game, { ...options, maxActions: 5, evaluate: () => [30, 99] })).toEqual([1]);
  });

  test("for the score, needs scores", () => {
    expect(() => openings(forScore([{}, {}]), options)).toThrow("it ended with no scores");
  });
});
