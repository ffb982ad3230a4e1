import { expect, test } from "vitest";
import { battle, fireAtRandom } from "../test/matches.js";
import {
  eventsSince,
  loadBattleshipMatch,
  playBots,
  rulesets,
  saveMatch,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "./index.js";
import { battleship, words } from "./rulebook/index.js";

const names = ["Ann", "Bo"];
const afloat = (match, viewer) => viewOf(match, viewer).afloat[1].map(({ name }) => name);
const boatSunk = battle({ sinking: "anonymous" }, "E3", "E4");

test("only its owner knows which ship sank, until the game is over", () => {
  for (const viewer of [0, "spectator"]) {
    const { shots, fleets } = viewOf(boatSunk, viewer);
    expect(shots[1]).toMatchObject({ result: "sunk" });
    expect([shots[1].ship, fleets[1]]).toEqual([{ name: "", length: 0 }, []]);
    expect(afloat(boatSunk, viewer)).toEqual(["Cruiser", "Boat"]);
  }
  expect(afloat(boatSunk, 1)).toEqual(["Cruiser"]);
  const over = fireAtRandom(boatSunk, seededRandom(1));
  expect(viewOf(over, 0).afloat).toEqual(viewOf(over, 1).afloat);
  expect(afloat(over, 0)).not.toContain("Boat");
});

test("a sinking has a phrase of its own, since that for a named one would have no name", () => {
  const last = eventsSince(boatSunk, 0, 0).slice(-1);
  const narration = { setup: boatSunk.game.setup, names, phrases: { sunk: () => "Affondato." } };
  expect(words.narrate(last, narration)).toEqual(["Ann fired at E4: a ship sunk."]);
});

test("it is chosen through the rulebook, played by its bots, and kept by a save", () => {
  const rules = { ...rulesets.classic, sinking: "anonymous" };
  const game = battleship.create(unwrap(battleship.setupFor(names, { rules })));
  const { hunter, expert } = battleship.bots;
  const match = playBots(startMatch(game, { seed: 1 }), [hunter, expert], seededRandom(1));
  const loaded = unwrap(loadBattleshipMatch(JSON.parse(JSON.stringify(saveMatch(match)))));
  expect(viewOf(loaded, 0)).toEqual(viewOf(match, 0));
  expect(viewOf(loaded, 0)).toMatchObject({ rules, turn: { reason: "fleet-sunk" } });
});
