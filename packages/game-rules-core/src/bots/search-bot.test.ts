import { expect, test } from "vitest";
import { winnersOfEveryLine } from "../../test/every-line.js";
import { openings } from "../../test/openings.js";
import {
  dither,
  gamble,
  hiddenCoin,
  hideAndSeek,
  kingmakers,
  noughtsAndCrosses,
} from "../../test/small-games.js";
import { defineGame, seededRandom, simulate, unwrap } from "../index.js";
import { range } from "../kit/index.js";
import { randomBot, searchBot } from "./index.js";

const sampleState = (view) => view;

test("at 5,000 iterations, no line from a corner opening beats it at noughts and crosses", () => {
  const { initial, apply } = noughtsAndCrosses;
  const { state } = unwrap(apply(initial, 0, { type: "pick", value: 0 }));
  expect(winnersOfEveryLine(state, 1)).toEqual(["", "1"]);
});

test("with scores and no winner, it goes by the mean, whatever the scale", () => {
  expect(openings(gamble(2000))).toEqual(["die"]);
  expect(openings(gamble(3000))).toEqual(["sure"]);
});

test("it does not count on seeing a secret later, unless it will", () => {
  const sampleState = ({ step }, random) => ({ step, coin: random.int(0, 1), won: false });
  expect(openings(hiddenCoin(false), { sampleState })).toEqual(["roll"]);
  expect(openings(hiddenCoin(true), { sampleState })).toEqual(["call"]);
});

test("it counts on a secret that it alone will see", () => {
  const game = hiddenCoin(true);
  const view = (state, viewer) => (viewer === 0 ? game.view(state, 0) : { step: state.step });
  const sampleState = ({ step }, random) => ({ step, coin: random.int(0, 1), won: false });
  expect(openings({ ...game, view }, { sampleState })).toEqual(["call"]);
});

const nobodyHasPicked = { sampleState: () => hideAndSeek.initial };

test("it knows that a simultaneous move is unseen, and varies it", () => {
  expect(openings(hideAndSeek, nobodyHasPicked)).toEqual([0, 1, 2]);
});

test("each of three seats is taken to play for itself", () => {
  expect(openings(kingmakers)).toEqual([2]);
});

test("it ends a game that could go on for ever", () => {
  const bot = searchBot(dither, { sampleState });
  expect(simulate(dither, [bot], { games: 5, maxActions: 50 }).scores[0].mean).toBe(-1);
});

test("it beats randomBot, and the same seed gives the same games", () => {
  const bot = searchBot(noughtsAndCrosses, { sampleState, iterations: 200 });
  const run = () => simulate(noughtsAndCrosses, [bot, randomBot], { games: 30, rotateSeats: true });
  const report = run();
  expect(report.wins[0].count).toBeGreaterThan(24);
  expect(run()).toEqual(report);
});

test("with two arguments it tells its seat from its view, or says why it cannot", () => {
  expect(openings(hideAndSeek, nobodyHasPicked, 1)).toEqual([0, 1, 2]);
  const blind = { ...hideAndSeek, view: () => null };
  expect(() => openings(blind, nobodyHasPicked)).toThrow("may be the view of seat 0 or 1");
  expect(() => openings(hideAndSeek, nobodyHasPicked, "spectator")).toThrow(
    "not the view of a seat in turn",
  );
  const turn = { seat: 1, legalActions: () => blind.legalActions(blind.initial, 1) };
  expect(turn.legalActions()).toContainEqual(
    searchBot(blind, nobodyHasPicked)(null, seededRandom(1), turn),
  );
});

test.each([
  [{ sampleState: null }, "sampleState must be a function, not null."],
  [{ sampleState, iterations: 0 }, "iterations must be a whole number from 1 to 10000000, not 0."],
  [{ sampleState, maxActions: 0.5 }, "maxActions must be"],
  [{ sampleState, thinkMs: 0, clock: Date }, "thinkMs must be a whole number from 1 to 3600000"],
  [{ sampleState, thinkMs: 200 }, "clock is missing"],
  [{ sampleState, thinkMs: 200, clock: Date.now }, "clock must be something whose now() gives"],
  [{ sampleState, thinkMs: 200, clock: { now: 5 } }, "clock must be something whose now() gives"],
  [{ sampleState, policy: "standard" }, "policy must be a function"],
  [{ sampleState, evaluate: [0, 1] }, "evaluate must be a function"],
])("the options %j are refused", (options, message) => {
  expect(() => searchBot(dither, options)).toThrow(message);
});

test("randomBot plays each legal action about as often as another", () => {
  const [turn, random] = [{ seat: 0, legalActions: () => [0, 1, 2] }, seededRandom(1)];
  const counts = [0, 0, 0];
  for (let draw = 0; draw < 3000; draw++) counts[randomBot(null, random, turn)]++;
  expect(Math.min(...counts)).toBeGreaterThan(900);
  expect(() => randomBot(null, random)).toThrow("needs its third argument");
});

test("it plans for the others by what is public, so they play well though their secrets vary", () => {
  // If it dares, the other seat has one winning answer among eight, and a secret that changes nothing.
  const game = defineGame({
    name: "dare",
    setup: null,
    seats: 2,
    initial: { picks: [], secret: 0 },
    turn({ picks }) {
      if (picks[0] === 0) return { kind: "over", winners: [], reason: "safe" };
      if (picks.length < 2) return { kind: "players", seats: [picks.length] };
      return { kind: "over", winners: [picks[1] === 7 ? 1 : 0], reason: "answered" };
    },
    legalActions: (_, seat) => range(seat ? 8 : 2).map((value) => ({ type: "pick", value })),
    play: (state, { value }) => ({
      state: { ...state, picks: [...state.picks, value] },
      events: [],
    }),
    view: ({ picks, secret }, viewer) => ({ picks, secret: viewer === 1 ? secret : null }),
    viewEvent: "public",
    sampleState: ({ picks }, random) => ({ picks, secret: random.int(0, 1e9) }),
  });
  expect(searchBot(game)(game.view(game.initial, 0), seededRandom(1)).value).toBe(0);
});
