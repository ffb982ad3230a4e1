import { gameLaws } from "game-rules-core/testing";
import { describe, expect, test } from "vitest";
import { playableRules } from "../test/arbitraries.js";
import saved from "../test/fixtures/saved-match-1.json";
import { deploy, fireAtRandom } from "../test/matches.js";
import { redrawFleets } from "../test/redraw.js";
import { sampleState } from "./bots/index.js";
import {
  createBattleship,
  formatSquare,
  formatView,
  loadBattleshipMatch,
  play,
  randomFleet,
  rulesets,
  saveMatch,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "./index.js";
import { covers } from "./ship.js";

/** Any legal action, but with a whole fleet now and then, or a dense one would never be complete. */
function choose(game, state, seat, random) {
  const { phase, fleets } = game.view(state, seat);
  if (phase === "deploy" && fleets[seat].length === 0 && random.int(0, 1) === 0) {
    return deploy(...unwrap(randomFleet(game.setup, random)));
  }
  const actions = game.legalActions(state, seat);
  return actions[random.int(0, actions.length - 1)];
}

const options = { redraw: redrawFleets, choose, unlisted: [{ type: "resign" }] };

describe.each([
  ...Object.entries(rulesets).map(([name, rules]) => [name, createBattleship(rules), 3]),
  ["anonymous", createBattleship({ ...rulesets.salvo, sinking: "anonymous" }), 3],
  ["generated", playableRules.map(createBattleship), 25],
])("under %s rules", (_, game, runs) => {
  for (const law of gameLaws({ ...options, game, runs, strict: true, sampleState }))
    test(law.name, law.check);
});

describe("the secrecy law, with this redraw, catches", () => {
  const game = createBattleship(rulesets.russian);
  const leaking = (leak) => ({
    ...game,
    view: (state, viewer) => [game.view(state, viewer), state.seas.map(leak)],
  });
  const damaged = (state) =>
    [0, 1].map((owner) =>
      game
        .view(state, owner)
        .fleets[owner].filter(({ hits, sunk }) => hits.length > 0 && !sunk)
        .map(({ name, hits }) => `${name} ${hits.length}`)
        .sort(),
    );
  function applyNamingHits(state, actor, action) {
    const result = game.apply(state, actor, action);
    const shot = result.value?.events[0].shot;
    if (shot?.result !== "hit") return result;
    const { name } = state.seas[1 - actor].ships.find((ship) => covers(ship, shot.at));
    return { ...result, value: { ...result.value, events: [{ type: "fired", shot, name }] } };
  }
  test.each([
    [
      "the names and hit counts of damaged ships",
      { ...game, view: (state, viewer) => [game.view(state, viewer), damaged(state)] },
    ],
    ["a hit that names its ship", { ...game, apply: applyNamingHits }],
    [
      "one ship's place",
      leaking(({ ships }) => ships.find(({ length }) => length === 4)?.at ?? null),
    ],
    ["how many ships are deployed", leaking(({ ships }) => ships.length)],
    ["a deployment in an event", { ...game, viewEvent: (event) => event }],
  ])("%s", (_, game) => {
    expect(gameLaws({ ...options, game }).at(-1).check).toThrow(/a secret shows/);
  });
});

test.each(["standard", "salvo"])("a whole game under %s rules", async (name) => {
  const random = seededRandom(1);
  let match = startMatch(createBattleship(rulesets[name]), { seed: 1 });
  const fleets = saved.actions.filter(({ action }) => action.type === "deploy");
  for (const { actor, action } of fleets) {
    const ships = action.ships.map(({ name, ...place }) => place);
    const chosen = name === "standard" ? ships : [0, 1, 3, 4, 6].map((index) => ships[index]);
    match = unwrap(play(match, actor, deploy(...chosen)));
  }
  const midway = fireAtRandom(match, random, 120);
  const end = fireAtRandom(midway, random);
  const shots = viewOf(end, 0).shots.map(({ seat, at, result, ship }) =>
    [seat, formatSquare(at), result, ship?.name].join(" ").trim(),
  );
  const transcript = [
    ...shots.slice(0, 120),
    formatView(viewOf(midway, 1)),
    ...shots.slice(120),
    formatView(viewOf(end, "spectator")),
    `${JSON.stringify(end.turn)}\n`,
  ];
  await expect(transcript.join("\n")).toMatchFileSnapshot(`../test/golden/${name}.txt`);
});

test("a match saved in format 1 opens whole, and goes on", () => {
  const match = unwrap(loadBattleshipMatch(saved, { random: seededRandom(1) }));
  expect(saveMatch(match).actions).toEqual(saved.actions);
  expect(formatView(viewOf(match, 0))).toMatchInlineSnapshot(`
    "   Your fleet                Their fleet
       A B C D E F G H I J       A B C D E F G H I J
     1 o # . # . o o x o .     1 x . o . o x o x x .
     2 o x o # o o . # . .     2 . . . o o . o . . .
     3 . x . . . . o # . #     3 * * o . . x . . . o
     4 . # o # x # . # . x     4 . . . o . . o . x .
     5 . # . . . . o . o .     5 . . . . . . . . . o
     6 . . . # . . . o . .     6 . . . x . . . o . .
     7 x # o # o # o . . o     7 . o o o o . x . . .
     8 . . . # . # o o . o     8 x . . o . o x . . .
     9 . # . # . # o # x #     9 . o . x x . x . . .
    10 o # . . . . o . . o    10 . o o . . o . o o ."
  `);
  expect(fireAtRandom(match, seededRandom(1)).turn.reason).toBe("fleet-sunk");
});
