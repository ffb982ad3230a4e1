import { expect, test } from "vitest";
import { openings } from "../../test/openings.js";
import { hiddenCoin, noughtsAndCrosses, roads } from "../../test/small-games.js";
import { seededRandom, unwrap } from "../index.js";
import { range } from "../kit/index.js";
import { randomBot, searchBot } from "./index.js";

test("it passes over none of the 2,358 wins in one of noughts and crosses, however little it thinks", () => {
  const game = noughtsAndCrosses;
  const after = (state, action) => unwrap(game.apply(state, state.seat, action)).state;
  const wins = (state, action) => game.turn(after(state, action)).winners?.length === 1;
  const states = new Map([["", game.initial]]);
  for (const state of states.values()) {
    for (const action of game.legalActions(state, state.seat)) {
      const next = after(state, action);
      states.set(JSON.stringify(next), next);
    }
  }
  const winnable = [...states.values()].filter((state) =>
    game.legalActions(state, state.seat).some((action) => wins(state, action)),
  );
  expect(winnable).toHaveLength(2358);

  const bot = searchBot(game, { sampleState: (view) => view, iterations: 1 });
  expect(winnable.filter((state) => !wins(state, bot(state, seededRandom(1))))).toEqual([]);
});

test.each([{}, { policy: randomBot }])(
  "it finds one among more moves than games, with %o",
  (options) => {
    const game = roads(range(300).map((road) => ({ length: road === 200 ? 0 : 1, winners: [0] })));
    expect(openings(game, { ...options, iterations: 10 })).toEqual([200]);
  },
);

test("of several it takes the one with the best score, and no later win tempts it", () => {
  const win = (length, score) => ({ length, winners: [0], scores: [score, 0] });
  expect(openings(roads([win(0, 1), win(0, 2), win(1, 100)]))).toEqual([1]);
});

test("it takes a team's win at once, but not a tie where it can win alone", () => {
  const team = (length, score) => ({ length, winners: [0, 2], scores: [score, 0, score, 0] });
  expect(openings(roads([team(1, 100), team(0, 1)], 4))).toEqual([1]);
  expect(openings(roads([{ winners: [0, 1] }, { length: 3, winners: [0] }]))).toEqual([1]);
});

test("a move that wins only if a guess is right is no win in one", () => {
  const coin = hiddenCoin(false);
  const pick = (value) => ({ type: "pick", value });
  const game = {
    ...coin,
    legalActions: (state) => (state.step === "choose" ? [pick(0), pick("roll")] : []),
    apply: (state, actor, action) =>
      coin.apply(action.value === 0 ? { ...state, step: "call" } : state, actor, action),
  };
  const sampleState = ({ step }, random) => ({ step, coin: random.int(0, 1), won: false });
  expect(openings(game, { sampleState })).toEqual(["roll"]);
});
