import { describe, expect, test } from "vitest";
import { ROLL, STEP } from "../../test/moves.js";
import { createRace } from "../../test/race.js";
import { playBots, seededRandom, simulate, startMatch } from "../index.js";

const [roller, stepper] = [() => ROLL, () => STEP];
const counts = ({ wins }) => wins.map(({ count }) => count);

describe("simulate", () => {
  test("finds a known chance, within its stated error", () => {
    // To a goal of 2, seat 0 wins unless it throws a 1 and seat 1 then does not.
    const { wins, draws } = simulate(createRace({ goal: 2 }), [roller, roller], { games: 20_000 });
    const exact = 1 - (1 / 6) * (5 / 6);
    expect(wins[0].error).toBeCloseTo(Math.sqrt((exact * (1 - exact)) / 20_000), 3.7);
    expect(Math.abs(wins[0].rate - exact)).toBeLessThan(3 * wins[0].error);
    expect([wins[0].count + wins[1].count, draws.count]).toEqual([20_000, 0]);
  });

  test("reports by bot, wherever it sat", () => {
    const options = { games: 4, rotateSeats: true };
    const report = simulate(createRace({ goal: 3 }), [stepper, stepper], options);
    expect(counts(report)).toEqual([2, 2]);
    expect(report.scores[0].mean).toBe(2.5);
    expect(report.scores[0].error).toBeCloseTo(Math.sqrt(1 / 12), 12);
    expect(report.moves).toEqual({ mean: 5, error: 0 });
    expect(counts(simulate(createRace({ goal: 60 }), [stepper, roller], options))).toEqual([0, 4]);
  });

  test("counts draws, and games that were cut off", () => {
    const race = createRace();
    const turn = (state) => (state.charm ? { kind: "over", winners: [] } : race.turn(state));
    const drawn = simulate({ ...race, turn }, [roller, roller], { games: 3 });
    expect(drawn).toMatchObject({ draws: { count: 3, rate: 1 }, scores: [] });
    const cut = simulate(race, [stepper, stepper], { games: 3, maxActions: 5 });
    expect(cut).toMatchObject({ unfinished: { count: 3 }, draws: { count: 0 } });
  });

  test("counts the games of each length, and of each ending", () => {
    // To a goal of 2, a game takes one move unless the first throw is a 1.
    const { lengths, endings } = simulate(createRace({ goal: 2 }), [roller, roller], {
      games: 600,
    });
    expect(lengths.map(({ moves }) => moves)).toEqual([1, 2, 3]);
    expect(Math.abs(lengths[0].count - 500)).toBeLessThan(30);
    expect(lengths.reduce((sum, { count }) => sum + count, 0)).toBe(600);
    expect(Object.values(endings)).toEqual([{ count: 600, rate: 1, error: 0 }]);
  });

  test("on request, tells actions that were never played from those that were never legal", () => {
    const race = { ...createRace({ goal: 3 }), actionTypes: ["roll", "step", "fly"] };
    const run = (countActions) => simulate(race, [stepper, stepper], { games: 2, countActions });
    expect(run(true).actions).toMatchObject({
      step: { legal: 10, played: 10 },
      roll: { legal: 10, played: 0 },
      fly: { legal: 0, played: 0 },
    });
    expect(run(undefined)).toEqual({ ...run(true), actions: {} });
  });

  test("lets a bot recall what it would in a match", () => {
    const recalled = (run) => {
      const seen = [];
      run([(_view, _random, turn) => seen.push(turn.recall()) && STEP, stepper]);
      return seen;
    };
    const start = startMatch(createRace({ goal: 3 }), { seed: 1 });
    const simulated = recalled((bots) => simulate(start, bots, { games: 1, countActions: true }));
    expect(simulated.at(-1).filter(({ action }) => action)).toHaveLength(2);
    expect(simulated.at(-1).at(-1)).toEqual(
      recalled((bots) => playBots(start, bots))
        .at(-1)
        .at(-1),
    );
  });

  test("depends on the seed alone: a bot's own draws do not shift the dice", () => {
    const run = (bot, seed) => simulate(createRace(), [bot, roller], { games: 200, seed });
    expect(run((_, random) => random.int(1, 1) && ROLL, 1)).toEqual(run(roller, 1));
    expect(run(roller, 2)).not.toEqual(run(roller, 1));
  });

  test("reports progress up to the last game", () => {
    const seen = [];
    simulate(createRace(), [roller, roller], {
      games: 250,
      onProgress: (played, games, report) => seen.push([played, games, report.games]),
    });
    expect([seen.length, seen[0], seen.at(-1)]).toEqual([84, [3, 250, 3], [250, 250, 250]]);
  });

  test("names a bot that breaks the rules, and an option that is wrong", () => {
    const run = (bots, games) => () => simulate(createRace(), bots, { games });
    expect(run([roller, () => null], 1)).toThrow(/bot in seat 1 was refused/);
    expect(run([roller], 1)).toThrow(/one for each seat/);
    expect(run([roller, roller], 0.5)).toThrow(/games must be/);
  });
});

describe("playBots", () => {
  const start = startMatch(createRace(), { seed: 1 });

  test("stops when a person is in turn, or the game is over", () => {
    expect(playBots(start, [roller, undefined], seededRandom(1)).turn.seats).toEqual([1]);
    expect(playBots(start, [undefined, roller], seededRandom(1))).toBe(start);
    expect(playBots(start, [roller, roller], seededRandom(1)).turn.kind).toBe("over");
  });

  test("shows a bot its own view", () => {
    const views = [];
    playBots(start, [stepper, (view) => views.push(view) && STEP], seededRandom(1));
    expect(views[0]).toEqual({ viewer: 1, squares: [1, 0], charm: null });
  });

  test("names a bot that breaks the rules", () => {
    expect(() => playBots(start, [() => ({})], seededRandom(1))).toThrow(/bot in seat 0/);
  });
});
