import { describe, expect, test } from "vitest";
import { evenly, KUHN, LEDUC, poker, shuffledPoker } from "../../test/poker.js";
import {
  dither,
  gamble,
  hiddenCoin,
  hideAndSeek,
  kingmakers,
  noughtsAndCrosses,
  roads,
} from "../../test/small-games.js";
import { defineGame, playBot, seededRandom, simulate, startMatch, unwrap } from "../index.js";
import { range } from "../kit/index.js";
import { exploitability, solve, solveInSteps } from "./index.js";

const forScore = (game) => ({ ...game, playsFor: "score" });

describe.each([
  ["Kuhn", KUHN, { nodes: 58, decisions: 12 }, -1 / 18, 0.458333],
  ["Leduc", LEDUC, { nodes: 9457, decisions: 936 }, -0.085606, 2.373611],
])("%s poker", (_, rules, size, value, ofEvenPlay) => {
  const game = poker(rules);

  test("has the known size and value, and the exploitability that it reports", () => {
    const solution = unwrap(solve(game));
    expect(solution.size).toMatchObject(size);
    expect(solution.exploitability).toBeLessThanOrEqual(0.001);
    expect(solution.shortfall).toBeUndefined();
    expect(solution.values[0]).toBeCloseTo(value, 3);
    expect(solution.values[1]).toBe(-solution.values[0]);
    expect(unwrap(exploitability(game, solution.oddsOf))).toBeCloseTo(solution.exploitability, 12);
  });

  test("gives the known figure for even odds", () => {
    expect(unwrap(exploitability(game, evenly))).toBeCloseTo(ofEvenPlay, 6);
  });
});

test("at Kuhn poker the second seat bluffs a third of the time, and the bot does as the odds say", () => {
  const { oddsOf, bot } = unwrap(solve(poker(KUHN), { exploitability: 1e-5 }));
  const view = { card: "1a", board: null, bets: ["c"] };
  expect(oddsOf(view)[1]).toBeCloseTo(1 / 3, 3);
  const [random, turn] = [seededRandom(1), { seat: 1, legalActions: () => ["check", "bet"] }];
  const bluffs = range(3000).filter(() => bot(view, random, turn) === "bet").length;
  expect(Math.abs(bluffs - 1000)).toBeLessThan(100);
});

test("Leduc on the card kit has the same value, and orders that look alike cost nothing", () => {
  const [dealt, shuffled] = [poker(LEDUC), shuffledPoker(LEDUC)].map((game) => unwrap(solve(game)));
  expect(shuffled.values[0]).toBeCloseTo(-0.085606, 3);
  expect(shuffled.size.decisions).toBe(936);
  // Six cards have 720 orders, but there are only 120 ways to deal three of them.
  expect(shuffled.size.nodes).toBeLessThanOrEqual(dealt.size.nodes);
  const match = startMatch(shuffledPoker(LEDUC), { seed: 1 });
  expect(playBot(match, 0, shuffled.bot, seededRandom(1)).ok).toBe(true);
});

test("scores may sum to any constant", () => {
  const game = poker(KUHN);
  function turn(state) {
    const turn = game.turn(state);
    return turn.scores ? { ...turn, scores: turn.scores.map((score) => score + 10) } : turn;
  }
  const { values } = unwrap(solve({ ...game, turn }));
  expect(values).toEqual([expect.closeTo(10 - 1 / 18, 2), expect.closeTo(10 + 1 / 18, 2)]);
});

describe("with no secrets", () => {
  test("noughts and crosses is exactly a draw, and a win is taken at once", () => {
    const { values, exploitability: left, size, oddsOf } = unwrap(solve(noughtsAndCrosses));
    expect([values, left]).toEqual([[0, 0], 0]);
    expect(size).toMatchObject({ positions: 5478, nodes: 549_946 });
    expect(unwrap(exploitability(noughtsAndCrosses, oddsOf))).toBe(0);
    // Squares 4 and 6 win too, but later.
    const cells = [0, 0, null, null, null, 1, null, 1, null];
    expect(oddsOf({ cells, seat: 0 })).toEqual([1, 0, 0, 0, 0]);
  });

  const nim = (sticks, takes = [1, 2]) =>
    defineGame({
      name: "nim",
      setup: null,
      seats: 2,
      initial: { sticks, seat: 0 },
      turn: ({ sticks, seat }) =>
        sticks > 0
          ? { kind: "players", seats: [seat] }
          : { kind: "over", winners: [1 - seat], reason: "end" },
      actions: { take: { count: (count) => count } },
      legalActions: () => takes.map((count) => ({ type: "take", count })),
      play: ({ sticks }, { count }, seat) => ({
        state: { sticks: sticks - count, seat: 1 - seat },
        events: [],
      }),
      view: "public",
    });

  test("a position is worked out once, however many ways lead to it", () => {
    expect([1500, 1501].map((sticks) => unwrap(solve(nim(sticks))).values[0])).toEqual([-1, 1]);
    expect(unwrap(exploitability(nim(300), evenly))).toBeCloseTo(1, 9);
  });

  test("a game that goes on for ever without repeating is refused", () => {
    expect(solve(nim(5, [-1, 1e9])).error).toMatchObject({
      code: "endless",
      message: expect.stringContaining("2,000"),
    });
  });
});

describe("with one seat", () => {
  test.each([
    [2400, 2500],
    [2600, 2600],
  ])("a sure %i or a die is worth %i", (sure, value) => {
    expect(unwrap(solve(forScore(gamble(sure)))).values).toEqual([expect.closeTo(value, 9)]);
  });

  test("the value is the chance of a win, and what is hidden is not used", () => {
    const game = (peek) => {
      const { initial, turn, apply, ...rest } = hiddenCoin(peek);
      return {
        ...rest,
        initial: null,
        turn: (state) => (state ? turn(state) : { kind: "chance" }),
        view: (state, viewer) => state && rest.view(state, viewer),
        chanceOutcomes: (state) =>
          state
            ? rest.chanceOutcomes(state)
            : [0, 1].map((action) => ({ action, probability: 0.5 })),
        sampleChance: (state, random) => (state ? rest.sampleChance(state, random) : 0),
        apply: (state, actor, coin) =>
          state
            ? apply(state, actor, coin)
            : { ok: true, value: { state: { ...initial, coin }, events: [] } },
      };
    };
    expect(unwrap(solve(game(false))).values).toEqual([expect.closeTo(0.75, 2)]);
    expect(unwrap(solve(game(true))).values).toEqual([1]);
    expect(unwrap(exploitability(game(false), evenly))).toBeCloseTo(0.125, 9);
  });
});

describe("with simultaneous moves", () => {
  test("neither seat sees the other's, and the bot plays whoever is first", () => {
    const { values, bot } = unwrap(solve(hideAndSeek));
    expect(values[0]).toBeCloseTo(1 / 3, 2);
    const random = seededRandom(1);
    for (const first of [0, 1]) {
      const match = unwrap(playBot(startMatch(hideAndSeek, { seed: 1 }), first, bot, random));
      expect(unwrap(playBot(match, 1 - first, bot, random)).turn.kind).toBe("over");
    }
    expect(simulate(hideAndSeek, [bot, bot], { games: 1000 }).wins[0].rate).toBeCloseTo(2 / 3, 1);
  });

  test("where both have the same view, oddsOf needs the seat", () => {
    const { oddsOf } = unwrap(solve({ ...hideAndSeek, view: () => "blank" }));
    expect(() => oddsOf("blank")).toThrow("give { seat }");
    expect([0, 1].map((seat) => oddsOf("blank", { seat }).length)).toEqual([4, 3]);
    expect(() => oddsOf("other")).toThrow("no such view");
  });
});

describe("a view that forgets", () => {
  test("what matters stays above the target, and the result says why", () => {
    const view = ({ dealt, bets }, viewer) => ({ bets, card: bets[0] ? null : dealt[viewer] });
    const game = poker(KUHN, { view });
    const solution = unwrap(solve(game));
    expect(solution.shortfall).toMatchObject({
      code: "view-forgets",
      message: expect.stringContaining("above 0.001"),
    });
    expect(solution.exploitability).toBeGreaterThan(0.01);
    expect(unwrap(exploitability(game, solution.oddsOf))).toBeCloseTo(solution.exploitability, 12);
  });

  test("what does not matter is solved", () => {
    const { view } = poker(LEDUC);
    const ranksOnly = (state, viewer) => JSON.stringify(view(state, viewer)).replace(/[ab]"/g, "");
    const play = (state, action, seat) => {
      const { value } = poker(LEDUC).apply(state, seat, action);
      return { state: value.state, events: [{ seat, card: state.dealt[seat] }] };
    };
    const viewEvent = (event, viewer) => (event.seat === viewer ? event : undefined);
    const solution = unwrap(solve(poker(LEDUC, { view: ranksOnly, play, viewEvent })));
    expect([solution.size.decisions, solution.shortfall]).toEqual([288, undefined]);
    expect(solution.values[0]).toBeCloseTo(-0.085606, 3);
  });
});

describe("long work", () => {
  const game = poker(LEDUC);

  test("comes in steps that report the walk, and then the falling exploitability", () => {
    const heard = [];
    const steps = [...solveInSteps(game, { onProgress: (progress) => heard.push(progress) })];
    expect(heard).toEqual(steps);
    expect(steps[0]).toEqual({ nodes: 256, rounds: 0 });
    const figures = steps.flatMap(({ exploitability }) => exploitability ?? []);
    expect(figures).toEqual(figures.toSorted((a, b) => b - a));
    expect(figures.at(-1)).toBeLessThanOrEqual(0.001);
    expect(steps.at(-1).rounds).toBeLessThan(400);
  });

  function stopWhen(isTime) {
    const controller = new AbortController();
    const onProgress = (progress) => isTime(progress) && controller.abort();
    return { signal: controller.signal, onProgress };
  }
  const inTheWalk = ({ nodes }) => nodes > 1000;

  test("that is stopped in the walk gives a refusal", () => {
    expect(solve(game, stopWhen(inTheWalk)).error.code).toBe("stopped");
    expect(exploitability(game, evenly, stopWhen(inTheWalk)).error.code).toBe("stopped");
  });

  test("that is stopped later gives the best strategy so far", () => {
    const options = stopWhen(({ rounds }) => rounds === 35);
    const solution = unwrap(solve(game, options));
    expect(solution.shortfall.code).toBe("stopped");
    expect(solution.exploitability).toBeLessThan(0.2);
    expect(unwrap(exploitability(game, solution.oddsOf))).toBeCloseTo(solution.exploitability, 12);
  });
});

describe("refuses", () => {
  const kuhn = poker(KUHN);
  const withChance = (sampleChance) => ({ ...kuhn, chanceOutcomes: () => undefined, sampleChance });
  function redrawing(state, random) {
    while (random.int(0, 1) === 0);
    return kuhn.sampleChance(state, random);
  }
  const vast = poker(
    { ...KUHN, stakes: [1, 1, 1] },
    {
      chance: {
        actions: { deal: { card: (card) => card } },
        sample: (_, random) => ({ type: "deal", card: `${random.int(1, 2000)}` }),
        play: ({ dealt, bets }, { card }) => ({
          state: { dealt: [...dealt, card], bets },
          events: [],
        }),
      },
    },
  );

  test.each([
    ["three seats", kingmakers, "too-many-seats", "3 seats"],
    ["a position that comes back", forScore(dither), "endless", "come back"],
    [
      "scores with no constant sum",
      forScore(roads([{ scores: [1, 2] }, { scores: [2, 2] }])),
      "not-constant-sum",
      "one ending has 1 and 2, and another has 2 and 2",
    ],
    ["missing scores", forScore(roads([{ winners: [0] }])), "no-payoffs", "needs scores"],
    ["scores that nobody plays for", gamble(1), "no-payoffs", 'playsFor: "score"'],
    ["a huge draw", withChance((_, random) => random.int(0, 1e9)), "unlisted-chance", "listed"],
    ["drawing again and again", withChance(redrawing), "unlisted-chance", "listed"],
    ["a seat with no move", { ...kuhn, legalActions: () => [] }, "inconsistent-game", "no legal"],
    ["a view that hides the moves", { ...kuhn, view: () => 0 }, "inconsistent-game", "different"],
    [
      "a listed action that is refused",
      poker(KUHN, { play: () => ({ ok: false, error: { code: "no", message: "No." } }) }),
      "inconsistent-game",
      '"letter":"c"}: No.',
    ],
  ])("%s", (_, game, code, cause) => {
    expect(solve(game).error).toEqual({ code, message: expect.stringContaining(cause) });
    expect(exploitability(game, evenly).error.code).toBe(code);
  });

  test("a vast game, long before the walk would reach the limit", () => {
    let walked;
    const { error } = solve(vast, { onProgress: ({ nodes }) => (walked = nodes) });
    expect(error).toMatchObject({
      code: "too-large",
      message: expect.stringContaining("2,000,000"),
    });
    expect(walked).toBeLessThan(25_000);
  });

  test.each([0, -1, NaN, "0.1"])("a target of %o", (exploitability) => {
    expect(() => solve(kuhn, { exploitability })).toThrow("exploitability must be above 0");
  });

  test.each([[[1]], [[0.5, 0.6]], [[2, -1]], [[NaN, 1]], [undefined]])("odds of %o", (odds) => {
    expect(() => exploitability(kuhn, () => odds)).toThrow("2 probabilities that sum to 1");
  });
});
