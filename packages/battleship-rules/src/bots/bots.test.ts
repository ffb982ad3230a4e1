import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playableRules } from "../../test/arbitraries.js";
import { across, battle, crowded, deploy, down, fireAt, small } from "../../test/matches.js";
import {
  createBattleship,
  play,
  playBots,
  rulesets,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "../index.js";
import { bots, createExpert } from "./index.js";

const start = (rules, seed = 1) => startMatch(createBattleship(rules), { seed });

describe.each(Object.keys(bots))("%s", (level) => {
  const bot = bots[level];

  test.each(Object.keys(rulesets))("plays a whole game of %s", (name) => {
    const { turn } = playBots(start(rulesets[name]), [bot, bots.random], seededRandom(2));
    expect(turn).toMatchObject({ kind: "over", reason: "fleet-sunk" });
  });

  test("plays a whole game under any rules", () => {
    fc.assert(
      fc.property(playableRules, fc.nat(), (rules, seed) => {
        expect(playBots(start(rules, seed), [bot, bot], seededRandom(seed)).turn.kind).toBe("over");
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    ["any", 3],
    ["corners", 1],
  ])("deploys and fires with 200 ships on the largest sea, touching %s", (touching, length) => {
    const fleet = [{ name: "Boat", length, count: 200 }];
    const random = seededRandom(1);
    let match = start({ ...rulesets.classic, width: 26, height: 26, touching, fleet });
    for (let move = 0; move < 10; move++) {
      const [seat] = match.turn.seats;
      match = unwrap(play(match, seat, bot(viewOf(match, seat), random)));
    }
    expect(viewOf(match, 0).shots).toHaveLength(8);
  });

  test("finishes a fleet around the ships already there", () => {
    const begun = unwrap(play(start(rulesets.standard), 0, deploy(across("D5", 3))));
    const { ready, fleets } = viewOf(playBots(begun, [bot], seededRandom(1)), 0);
    expect(ready[0]).toBe(true);
    expect(fleets[0][0]).toMatchObject(across("D5", 3));
  });

  test("starts again if those ships leave no room", () => {
    const begun = unwrap(play(start({ ...small, width: 3, height: 3 }), 0, deploy(down("B1", 2))));
    expect(bot(viewOf(begun, 0), seededRandom(1))).toEqual({ type: "clear" });
    expect(viewOf(playBots(begun, [bot], seededRandom(1)), 0).ready[0]).toBe(true);
  });

  test("moves one ship of nine that leave no room for the tenth", () => {
    const begun = unwrap(play(start(rulesets.standard), 0, deploy(...crowded)));
    const { ready, fleets } = viewOf(playBots(begun, [bot], seededRandom(1)), 0);
    expect(ready[0]).toBe(true);
    const places = (ships) =>
      ships.map(({ at, length, direction }) => [at.x, at.y, length, direction].join());
    expect(places(crowded).filter((place) => places(fleets[0]).includes(place))).toHaveLength(8);
  });

  test("makes the same move from the same view and numbers, whatever it has seen since", () => {
    const view = viewOf(battle({}, "B1"), 0);
    const first = bot(view, seededRandom(1));
    playBots(start(small), [bot, bot], seededRandom(2));
    expect(bot(JSON.parse(JSON.stringify(view)), seededRandom(1))).toEqual(first);
  });

  test("says why it has no move", () => {
    const random = seededRandom(1);
    const waiting = playBots(start(small), [bot], random);
    const over = playBots(waiting, [bot, bot], random);
    expect(() => bot(viewOf(waiting, "spectator"), random)).toThrow(/spectator/);
    expect(() => bot(viewOf(waiting, 0), random)).toThrow(/firing has not begun/);
    expect(() => bot(viewOf(over, 0), random)).toThrow(/game is over/);
  });
});

test.each(["hunter", "expert"])("%s goes on along a line of hits", (level) => {
  expect(bots[level](viewOf(battle({}, "A1", "B1"), 0), seededRandom(1))).toEqual(fireAt("C1"));
});

test.each([
  ["standard", { hunter: 60, expert: 50 }],
  ["classic", { hunter: 60, expert: 50 }],
])("the better levels need few shots on %s", (name, limits) => {
  for (const [level, limit] of Object.entries(limits)) {
    // With a shot each in turn, a random opponent hardly ever finishes first.
    const rules = { ...rulesets[name], shots: "one" };
    const games = 10;
    let shots = 0;
    for (let seed = 0; seed < games; seed++) {
      const end = playBots(start(rules, seed), [bots[level], bots.random], seededRandom(seed));
      expect(end.turn.winners).toEqual([0]);
      shots += viewOf(end, 0).shots.filter(({ seat }) => seat === 0).length;
    }
    expect(shots / games).toBeLessThan(limit);
  }
});

test("the expert's effort can be set, within limits", () => {
  const opening = (bot) =>
    viewOf(playBots(start(rulesets.classic), [bot, bots.random], seededRandom(1)), 0).shots;
  expect(opening(createExpert({ samples: 150 }))).toEqual(opening(bots.expert));
  expect(opening(createExpert({ samples: 1 }))).not.toEqual(opening(bots.expert));
  for (const samples of [0, 1.5, 100_001, "9"]) {
    expect(() => createExpert({ samples })).toThrow(/samples must be/);
  }
});
