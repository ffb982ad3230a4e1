import { expect, test } from "vitest";
import { openings } from "../../test/openings.js";
import { hiddenCoin, roads } from "../../test/small-games.js";
import { range } from "../kit/index.js";

const picking = (value) => (_view, _random, turn) =>
  turn.legalActions().find((action) => action.value === value) ?? turn.legalActions()[0];
const winsOneIn = (odds) => ({ winners: [1], lucky: [0], odds });

test("a move that is better beyond noise replaces the policy's", () => {
  const game = roads([4, 4, 2, 5].map(winsOneIn));
  expect(openings(game, { policy: picking(1) })).toEqual([2]);
});

test("the policy's move stands while too few games have been played to tell", () => {
  const game = roads([4, 4, 2, 5].map(winsOneIn));
  expect(openings(game, { policy: picking(1), iterations: 12 })).toEqual([1]);
});

test("it stands against many moves that are as good, though some of them are lucky", () => {
  const game = roads(range(20).map(() => winsOneIn(2)));
  // Each road reads the die in its own way, so that sharing the luck does not even it out.
  const turn = (state) =>
    game.turn({ ...state, luck: state.luck && (state.luck * (state.road + 1)) % 61 });
  expect(openings({ ...game, turn }, { policy: picking(7) })).toEqual([7]);
});

test("all moves meet the same luck, so a small edge shows in few games", () => {
  const game = roads([2, 2].map(winsOneIn));
  const turn = (state) => {
    const { winners, ...rest } = game.turn(state);
    return winners ? { ...rest, winners: [], scores: [1000 * state.luck + state.road, 0] } : rest;
  };
  expect(openings({ ...game, turn }, { policy: picking(0), iterations: 40 })).toEqual([1]);
});

test("the policy plays the games out, and sees only the view", () => {
  const sampleState = ({ step }, random) => ({ step, coin: random.int(0, 1), won: false });
  const policy = ({ step, coin }) => ({
    type: "pick",
    value: step === "choose" ? "roll" : (coin ?? 0),
  });
  expect(openings(hiddenCoin(true), { sampleState, policy })).toEqual(["call"]);
  expect(openings(hiddenCoin(false), { sampleState, policy })).toEqual(["roll"]);
});

test("a move of the policy's that is refused is reported as a bot's", () => {
  const policy = () => ({ type: "jump" });
  expect(() => openings(roads([{}, {}]), { policy })).toThrow("The bot in seat 0 was refused");
});
