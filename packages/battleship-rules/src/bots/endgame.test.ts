import { expect, test } from "vitest";
import { across, deploy, small } from "../../test/matches.js";
import { everyPlace, mayPlace } from "../../test/oracle.js";
import { heatMap } from "../analysis/index.js";
import {
  createBattleship,
  play,
  playBots,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "../index.js";
import { readClues } from "../inference/clues.js";
import { endgameShots } from "./endgame.js";
import { bots, createExpert } from "./index.js";

const rules = { ...small, width: 5, height: 5, fleet: [{ name: "Boat", length: 3, count: 1 }] };
const places = everyPlace(rules, 3).filter((boat) => mayPlace(rules, [], boat));

function against(boat) {
  const match = unwrap(play(startMatch(createBattleship(rules), "manual"), 1, deploy(boat)));
  return unwrap(play(match, 0, deploy(across("C5", 3)), { outcome: { type: "toss", first: 0 } }));
}

const fire = (square) => ({ type: "fire", at: { x: square % 5, y: Math.floor(square / 5) } });
const shotsBy = (seat, view) => view.shots.filter((shot) => shot.seat === seat);
const inReadingOrder = (view) => fire(shotsBy(1, view).length);

function likeliest(view, random) {
  const heat = heatMap(view, random).flat();
  for (const { at } of shotsBy(0, view)) heat[at.y * 5 + at.x] = -1;
  return fire(heat.indexOf(Math.max(...heat)));
}

test("over every layout, needs fewer shots than always firing at the likeliest square", () => {
  const shots = (bot) =>
    places.flatMap((boat) =>
      shotsBy(0, viewOf(playBots(against(boat), [bot, inReadingOrder], seededRandom(1)), 0)),
    ).length;
  expect(shots(bots.expert)).toBeLessThan(shots(likeliest));
});

test("gives up if there are more layouts than its limit", () => {
  const clues = readClues(viewOf(against(places[0]), 0), 1);
  expect(endgameShots(clues, places.length)).not.toBeUndefined();
  expect(endgameShots(clues, places.length - 1)).toBeUndefined();
});

test("is not made larger by more samples", () => {
  // The endgame draws one number, to choose among its best shots. Sampling draws a seed before that.
  const searches = (side, samples) => {
    const wide = { ...rules, width: side, height: side };
    const match = playBots(
      startMatch(createBattleship(wide), { seed: 1 }),
      [bots.random],
      seededRandom(1),
    );
    const firing = unwrap(play(match, 1, deploy(across("A1", 3))));
    let draws = 0;
    createExpert({ samples })(viewOf(firing, 0), { int: (min) => (draws++, min) });
    return draws === 1;
  };
  expect(searches(10, 10_000)).toBe(true);
  expect(searches(20, 10_000)).toBe(false);
});
