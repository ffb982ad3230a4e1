import fc from "fast-check";
import { expect, test } from "vitest";
import { playableRules } from "../../test/arbitraries.js";
import { across, battle, deploy, fireAtRandom } from "../../test/matches.js";
import { isLegalFleet } from "../../test/oracle.js";
import { heatMap } from "../analysis/index.js";
import {
  createBattleship,
  play,
  randomFleet,
  rulesets,
  seededRandom,
  squaresOf,
  startMatch,
  unwrap,
  viewOf,
} from "../index.js";
import { sampleState } from "./index.js";

function deployed(rules, random) {
  let match = startMatch(createBattleship(rules), { seed: 1 });
  for (const seat of [0, 1]) {
    match = unwrap(play(match, seat, deploy(...unwrap(randomFleet(rules, random)))));
  }
  return match;
}

/** The guess looks the same to its viewer, and its fleets give the same answers when fired at anew. */
function expectAgreement(match, random, viewers = [0, 1, "spectator"]) {
  const { game } = match;
  for (const viewer of viewers) {
    const view = viewOf(match, viewer);
    const guess = sampleState(view, random);
    expect(game.view(guess, viewer)).toEqual(view);
    if (view.phase !== "fire" || view.shots.length === 0) continue;

    const fleets = [0, 1].map((seat) => game.view(guess, seat).fleets[seat]);
    for (const fleet of fleets) expect(isLegalFleet(game.setup, fleet)).toBe(true);
    const replayed = [
      ...fleets.map((fleet, seat) => [seat, deploy(...fleet)]),
      ["chance", { type: "toss", first: view.shots[0].seat }],
      ...view.shots.map(({ seat, at }) => [seat, { type: "fire", at }]),
    ].reduce((state, move) => unwrap(game.apply(state, ...move)).state, game.initial);
    expect(game.view(replayed, viewer)).toEqual(view);
    expect(replayed.seas).toEqual(guess.seas);
  }
}

function expectAgreementThroughout(rules, random, shotsApart, viewers) {
  let match = deployed(rules, random);
  for (; match.turn.kind !== "over"; match = fireAtRandom(match, random, shotsApart)) {
    expectAgreement(match, random, viewers);
  }
  expectAgreement(match, random);
}

test("agrees with every viewer before the first shot", () => {
  const random = seededRandom(1);
  const fleet = deploy(...unwrap(randomFleet(rulesets.standard, random)));
  const start = startMatch(createBattleship(), "manual");
  const begun = unwrap(play(start, 0, deploy(across("D5", 3))));
  const oneReady = unwrap(play(begun, 1, fleet));
  const beforeToss = unwrap(play(unwrap(play(start, 0, fleet)), 1, fleet));
  const resigned = unwrap(play(oneReady, 0, { type: "resign" }));
  expect(viewOf(beforeToss, 0).phase).toBe("toss");
  for (const match of [start, begun, oneReady, beforeToss, resigned]) {
    expectAgreement(match, random);
  }
});

test.each(Object.entries(rulesets))("agrees with every viewer through a game of %s", (_, rules) => {
  expectAgreementThroughout(rules, seededRandom(1), 15);
});

test("agrees with every viewer under any rules", () => {
  const property = fc.property(playableRules, fc.nat(), (rules, seed) =>
    expectAgreementThroughout(rules, seededRandom(seed), 7),
  );
  fc.assert(property, { numRuns: 40 });
});

const boats = (length, count) => [{ name: "Boat", length, count }];

test.each([
  [{ height: 7 }, 20],
  [{ width: 5, height: 11, touching: "corners" }, 15],
  [{ touching: "any", sinking: "name", fleet: boats(5, 20) }, 30],
  [{ width: 7, height: 7, touching: "any", sinking: "anonymous" }, 7],
  [{ touching: "corners", fleet: boats(1, 50) }, 30],
  [{ width: 26, height: 26, touching: "any", sinking: "name", fleet: boats(3, 100) }, 300],
])("finds a layout for dense fleet %#", (changes, shotsApart) => {
  expectAgreementThroughout({ ...rulesets.standard, ...changes }, seededRandom(1), shotsApart, [0]);
});

test("puts a ship on each square as often as the heat map says", () => {
  const match = battle({ touching: "any", sinking: "name" }, "B1", "B2");
  const [view, random, draws] = [viewOf(match, 0), seededRandom(1), 2000];
  const errors = heatMap(view, random, { samples: 20_000 });
  for (let draw = 0; draw < draws; draw++) {
    const fleet = match.game.view(sampleState(view, random), 1).fleets[1];
    for (const { x, y } of fleet.flatMap(squaresOf)) errors[y][x] -= 1 / draws;
  }
  expect(Math.max(...errors.flat().map(Math.abs))).toBeLessThan(0.04);
});
