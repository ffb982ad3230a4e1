import fc from "fast-check";
import {
  eventsSince,
  loadMatch,
  play,
  playBots,
  saveMatch,
  seededRandom,
  simulate,
  startMatch,
  unwrap,
  viewOf,
} from "game-rules-core";
import { randomBot } from "game-rules-core/bots";
import { pick } from "game-rules-core/kit";
import { gameLaws } from "game-rules-core/testing";
import { expect, test } from "vitest";
import { createLiarsDice } from "./game.js";
import { liarsDice } from "./rulebook.js";

const RESIGN = { type: "resign" };
const CHALLENGE = { type: "challenge" };
const bid = (count, face) => ({ type: "bid", count, face });

const options = {
  choose: (game, state, seat, random) =>
    random.int(1, 40) === 1 ? RESIGN : pick(game.legalActions(state, seat), random),
};
const anyGame = fc
  .record({ players: fc.integer({ min: 2, max: 6 }), dice: fc.integer({ min: 1, max: 5 }) })
  .map((setup) => createLiarsDice({ ...setup }));
for (const law of gameLaws({ ...options, game: anyGame })) test(law.name, law.check);

const game = createLiarsDice({ players: 3, dice: 2 });

test.each([
  ["every hand in the view", { view: (state) => state }],
  ["the sum of the dice in the view", { view: ({ cup }) => cup.flat().reduce((a, b) => a + b, 0) }],
  ["every roll in the events", { viewEvent: (event) => event }],
  [
    "hands shown on a resignation",
    {
      apply(state, actor, action) {
        const result = game.apply(state, actor, action);
        if (!result.ok || action.type !== "resign") return result;
        return {
          ok: true,
          value: { ...result.value, events: [{ type: "shown", hands: state.cup }] },
        };
      },
    },
  ],
])("the secrecy law catches %s", (_, leak) => {
  const laws = gameLaws({ ...options, game: { ...game, ...leak } });
  expect(laws.at(-1).check).toThrow("a secret shows");
});

const names = ["Ann", "Bo", "Cy"];
const start = startMatch(game, "manual");
const rolled = unwrap(
  play(start, "chance", {
    type: "random-roll",
    faces: [
      [1, 4],
      [4, 4],
      [2, 6],
    ],
  }),
);
const after = (...actions) =>
  actions.reduce((match, action) => unwrap(play(match, match.turn.seats[0], action)), rolled);
const told = (match, viewer, phrases) =>
  liarsDice.narrate(eventsSince(match, 0, viewer), { setup: game.setup, names, phrases });

test("a challenge shows every hand, and a bid that is just met costs the challenger a die", () => {
  const match = after(bid(2, 5), bid(3, 4), CHALLENGE);
  expect(told(match, 0)).toEqual([
    "Ann rolls 1 4.",
    "Bo rolls in secret.",
    "Cy rolls in secret.",
    "Ann bids 2 dice showing 5.",
    "Bo bids 3 dice showing 4.",
    "Cy calls Bo a liar.",
    "Ann shows 1 4.",
    "Bo shows 4 4.",
    "Cy shows 2 6.",
    "That makes 3 dice showing 4.",
    "Cy loses a die, and has 1 left.",
  ]);
  expect(viewOf(match, 0)).toMatchObject({ dice: [2, 2, 1], seat: 2, phase: { last: null } });
});

test("a bid that falls short costs the bidder a die, and they open the next round", () => {
  expect(viewOf(after(bid(4, 4), CHALLENGE), 0)).toMatchObject({ dice: [1, 2, 2], seat: 0 });
});

test.each([
  ["illegal-action", [bid(2, 5)], bid(2, 5)],
  ["illegal-action", [bid(2, 5)], bid(1, 6)],
  ["illegal-action", [], bid(7, 1)],
  ["illegal-action", [], bid(0, 1)],
  ["illegal-action", [], bid(1, 7)],
  ["illegal-action", [], CHALLENGE],
  [
    "wrong-actor",
    [],
    {
      type: "random-roll",
      faces: [
        [6, 6],
        [1, 1],
        [1, 1],
      ],
    },
  ],
])("%s: after %j, %j", (code, before, action) => {
  const match = after(...before);
  expect(play(match, match.turn.seats[0], action).error.code).toBe(code);
});

test("a roll must have everybody's dice", () => {
  const { error } = play(start, "chance", { type: "random-roll", faces: [[1], [4, 4], [2, 6]] });
  expect(error.code).toBe("impossible-roll");
});

test("a player resigns once, at any time, and the last one in wins", () => {
  const two = unwrap(play(rolled, 1, RESIGN));
  expect(play(two, 1, RESIGN).error.code).toBe("already-out");
  const one = unwrap(play(two, 0, RESIGN));
  expect(one.turn).toMatchObject({ kind: "over", winners: [2] });
  const phrases = { resigned: ({ seat }, names) => `${names[seat]} lascia.` };
  expect(told(one, "spectator", phrases).slice(-2)).toEqual(["Bo lascia.", "Ann lascia."]);
});

test("the rulebook sets up, plays and loads a game", () => {
  const setup = unwrap(liarsDice.setupFor(names, { dice: 2 }));
  const bots = names.map(() => liarsDice.bots.easy);
  const end = playBots(startMatch(liarsDice.create(setup), { seed: 1 }), bots, seededRandom(1));
  const loaded = unwrap(loadMatch(JSON.parse(JSON.stringify(saveMatch(end))), liarsDice));
  expect(loaded.turn).toEqual({ ...end.turn, kind: "over" });
});

test.each([
  [["Ann"], undefined, "names"],
  [names, { dice: 6 }, "dice"],
  [names, { players: 2 }, "players"],
])("%j with %j is refused, naming %s", (players, options, field) => {
  expect(liarsDice.setupFor(players, options).error.field).toBe(field);
});

test("the search bot beats the random one", () => {
  const bots = [liarsDice.bots.easy, randomBot];
  const { wins } = simulate(createLiarsDice({ dice: 3 }), bots, { games: 30, rotateSeats: true });
  expect(wins[0].count).toBeGreaterThan(24);
});
