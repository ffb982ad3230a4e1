import { describe, expect, test } from "vitest";
import {
  defineGame,
  defineRulebook,
  eventsSince,
  loadMatch,
  play,
  playBot,
  saveMatch,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "../index.js";
import { gameLaws } from "../testing/index.js";

const createRace = ({ players, goal }) =>
  defineGame({
    name: "race",
    setup: { players, goal },
    seats: players,
    initial: { total: 0, last: players - 1 },
    turn: ({ total, last }) =>
      total < goal
        ? { kind: "players", seats: [(last + 1) % players] }
        : { kind: "over", winners: [last], reason: "goal" },
    legalActions: () => [1, 2].map((by) => ({ type: "add", by })),
    play: ({ total }, { by }, seat) => ({
      state: { total: total + by, last: seat },
      events: [{ type: "added", seat, by }],
    }),
    view: "public",
  });
const parts = {
  game: createRace,
  seats: [2, 4],
  options: { goal: { default: 5, min: 2, max: 9 } },
};
const race = defineRulebook(parts);
const names = ["Ann", "Bo", "Cy", "Di"];
const setup = unwrap(race.setupFor(names));
const start = startMatch(race.create(setup));
const added = unwrap(play(start, 0, { type: "add", by: 2 }));

describe("its game", () => {
  for (const law of gameLaws({ game: start.game })) test(law.name, law.check);
});

test("a set-up has the number of players, and every option", () => {
  expect([setup, race.seats]).toEqual([
    { players: 4, goal: 5 },
    { min: 2, max: 4, only: [2, 4] },
  ]);
});

test.each([
  [3, {}, "names"],
  [2, { goal: 10 }, "goal"],
  [2, { gaol: 3 }, "gaol"],
  [2, { players: 4 }, "players"],
])("%d players with %j are refused, naming %s", (count, options, field) => {
  expect(race.setupFor(names.slice(0, count), options).error.field).toBe(field);
});

test.each([{ by: 3 }, { by: "1" }, { by: 1, extra: 0 }, { type: "take", by: 1 }])(
  "with no forms, an action that is not listed is illegal: %j",
  (fields) => expect(play(start, 0, { type: "add", ...fields }).error.code).toBe("illegal-action"),
);

test("anybody can resign, the others win, and the match is saved and loaded", () => {
  const resigned = unwrap(play(added, 2, { type: "resign" }));
  const loaded = unwrap(loadMatch(JSON.parse(JSON.stringify(saveMatch(resigned))), race));
  expect(loaded.turn).toEqual({ kind: "over", winners: [0, 1, 3], reason: "resigned" });
  expect(viewOf(loaded, 0)).toEqual(viewOf(added, 0));
  expect(play(loaded, 1, { type: "resign" }).error.code).toBe("game-over");
  expect(race.narrate(eventsSince(loaded, 0, 0), { setup, names })).toEqual([
    "Ann: added, by 2.",
    "Cy resigns.",
  ]);
});

test("a phrase replaces the telling by fields, and a reader's phrase replaces that", () => {
  const worded = defineRulebook({ ...parts, phrases: { added: ({ by }) => `Plus ${by}.` } });
  const told = (phrases) => worded.narrate(eventsSince(added, 0, 0), { setup, names, phrases });
  expect([told(), told({ added: () => "" })]).toEqual([["Plus 2."], []]);
});

test("its bot searches under the set-up that is being played", () => {
  const match = startMatch(race.create({ players: 2, goal: 4 }));
  const moved = unwrap(playBot(match, 0, race.bots[race.defaultBot], seededRandom(1)));
  expect(viewOf(moved, 0).total).toBe(1);
});

test("a game that has no options needs nothing else", () => {
  const fixed = defineRulebook({ game: createRace({ players: 2, goal: 3 }) });
  expect(unwrap(fixed.setupFor(["Ann", "Bo"]))).toEqual({ players: 2, goal: 3 });
  expect(fixed.parseSetup({ players: 2, goal: 4 }).ok).toBe(false);
});
