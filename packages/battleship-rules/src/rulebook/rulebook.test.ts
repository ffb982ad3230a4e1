import { expect, test } from "vitest";
import { across, battle, deploy, small } from "../../test/matches.js";
import {
  eventsSince,
  loadMatch,
  play,
  playBots,
  rulesets,
  saveMatch,
  seededRandom,
  startMatch,
  unwrap,
} from "../index.js";
import { battleship } from "./index.js";

const names = ["You", "Bo"];
const told = (match, viewer, phrases) =>
  battleship.narrate(eventsSince(match, 0, viewer), { setup: match.game.setup, names, phrases });

test("a game is told, with each viewer's own ships alone", () => {
  const match = battle({}, "E3", "A4", "B2", "E4", "A1", "B1", "C1");
  const lines = [
    "Bo finished deploying.",
    "You placed the Cruiser at A1 across.",
    "You placed the Boat at E3 down.",
    "You finished deploying.",
    "You won the toss.",
    "You fired at E3: hit.",
    "You fired at A4: miss.",
    "Bo fired at B2: miss.",
    "You fired at E4: Boat sunk.",
    "You fired at A1: hit.",
    "You fired at B1: hit.",
    "You fired at C1: Cruiser sunk.",
    "You won the battle.",
  ];
  expect(told(match, 0)).toEqual(lines);
  expect(told(match, "spectator")).toEqual(lines.filter((line) => !line.includes("placed")));
});

test("clearing and resigning are told", () => {
  const match = [deploy(across("B2", 2)), { type: "clear" }, { type: "resign" }].reduce(
    (match, action) => unwrap(play(match, 1, action)),
    startMatch(battleship.create(small), "manual"),
  );
  expect(told(match, 1).slice(1)).toEqual([
    "Bo took the ships back.",
    "Bo resigned.",
    "You won the battle.",
  ]);
});

test("phrases can be replaced or left out", () => {
  const phrases = {
    ready: () => "",
    hit: () => "",
    sunk: (player, square, owner, { name }) => `${player} sink ${owner}'s ${name} at ${square}.`,
  };
  expect(told(battle({}, "E3", "E4"), "spectator", phrases)).toEqual([
    "You won the toss.",
    "You sink Bo's Boat at E4.",
  ]);
});

test.each([
  [undefined, rulesets.standard],
  [{ rules: undefined }, rulesets.standard],
  [{ rules: "salvo" }, rulesets.salvo],
  [{ rules: { width: 12 } }, { ...rulesets.standard, width: 12 }],
])("options %j give a set-up that plays, saves and loads", (options, expected) => {
  const setup = unwrap(battleship.setupFor(names, options));
  expect(setup).toEqual(expected);
  const bot = battleship.bots[battleship.defaultBot];
  const match = playBots(
    startMatch(battleship.create(setup), { seed: 1 }),
    [bot, bot],
    seededRandom(1),
  );
  expect(unwrap(loadMatch(saveMatch(match), battleship)).turn.reason).toBe("fleet-sunk");
});

test.each([
  [["Ann"], undefined, "names", /names must be a list of 2/],
  [["Ann", " "], undefined, "names[1]", /names\[1\] must be/],
  [names, { width: 8 }, "width", /the keys are rules/],
  [names, { rules: "constructor" }, "rules", /"standard" or "classic" or "russian" or "salvo"/],
  [names, { rules: null }, "rules", /not null/],
  [names, { rules: { width: 0 } }, "rules.width", /^rules\.width must be/],
  [names, { rules: { "a b": 1 } }, 'rules["a b"]', /^rules\["a b"\] is not a known key/],
  [names, { rules: { width: 8, height: 8 } }, "rules.fleet", /cannot all fit/],
])("%j with %j is refused, naming %s", (players, options, field, cause) => {
  expect(battleship.setupFor(players, options).error).toMatchObject({
    field,
    message: expect.stringMatching(cause),
  });
});
