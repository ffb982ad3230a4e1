import { seededRandom, unwrap, type Random, type Seat } from "game-rules-core";
import { sample } from "game-rules-core/kit";
import { Chart } from "../inference/chart.js";
import { readClues, type Berth, type Clues } from "../inference/clues.js";
import { sampleLayouts } from "../inference/sample-layouts.js";
import { searchLayout } from "../inference/search-layout.js";
import { randomFleet } from "../random-fleet.js";
import { covers, type Ship } from "../ship.js";
import type { BattleshipState, Sea } from "../state.js";
import type { BattleshipView } from "../view.js";

/** How many layouts are drawn side by side, to keep one. The more, the nearer to uniform it is. */
const DRAFTS = [30, 300];

/**
 * Draws a state that agrees with a view, for `searchBot` or for a search of your own. A hidden fleet
 * lies so that every shot gets the answer that it got, each such layout about as likely as another.
 * A hidden fleet that is not yet complete is taken to be not yet begun.
 *
 * @throws A `RangeError` if it finds no layout in a few seconds' work, which takes a fleet that all
 * but fills its sea.
 * @example
 * ```ts
 * import { createBattleship, playBots, seededRandom, startMatch, viewOf } from "battleship-rules";
 * import { bots, sampleState } from "battleship-rules/bots";
 *
 * const [game, random] = [createBattleship(), seededRandom(1)];
 * const match = playBots(startMatch(game, { seed: 1 }), [undefined, bots.hunter], random);
 * const guess = sampleState(viewOf(match, 0), random);
 * console.log(game.view(guess, 1).fleets[1]); // where the other fleet might be
 * ```
 */
export function sampleState(view: BattleshipView, random: Random): BattleshipState {
  const { phase, turn, shots, shotsLeft } = view;
  const seas = [0, 1].map((owner) => sampleSea(view, owner, random));
  return { phase, turn, seas, shots: { older: shots, recent: [] }, shotsLeft };
}

function sampleSea(view: BattleshipView, owner: Seat, random: Random): Sea {
  const shots = view.shots.filter(({ seat }) => seat !== owner);
  const struck = Array<number>(view.rules.height).fill(0);
  for (const { at } of shots) struck[at.y] |= 1 << at.x;

  const ships = sampleShips(view, owner, random).map(({ name, at, length, direction }) => ({
    name,
    at,
    length,
    direction,
  }));
  const afloat = ships.length - shots.filter(({ result }) => result === "sunk").length;
  return { ships, struck, afloat };
}

function sampleShips(view: BattleshipView, owner: Seat, random: Random): readonly Ship[] {
  if (owner === view.viewer || view.phase === "over") return view.fleets[owner];
  if (!view.ready[owner]) return [];
  const shots = view.shots.filter(({ seat }) => seat !== owner);
  if (shots.length === 0) return unwrap(randomFleet(view.rules, random));

  const clues = readClues(view, owner);
  const layout = [...clues.located, ...sampleLayout(clues, random)];
  const sinkings = shots.filter((shot) => shot.result === "sunk");
  const afloat = view.afloat[owner].flatMap((ship) => Array<typeof ship>(ship.count).fill(ship));
  // No answer tells apart two ships of one length, until a sinking names one.
  const unnamed = sample(afloat, afloat.length, random);
  return layout.map((berth) => {
    const sinking = sinkings.find(({ at }) => covers(berth, at));
    if (sinking?.ship.name) return { ...berth, name: sinking.ship.name };
    const index = unnamed.findIndex(({ length }) => length === berth.length);
    return { ...berth, name: unnamed.splice(index, 1)[0].name };
  });
}

function sampleLayout(clues: Clues, random: Random): Berth[] {
  const chart = new Chart(clues);
  // One draw from the caller's source, which may be slow, stands for hundreds.
  const draws = seededRandom(random.int(0, 2 ** 30 - 1));
  for (const drafts of DRAFTS) {
    const layouts = sampleLayouts(chart, drafts, draws);
    if (!layouts) continue;
    const first = chart.ships * draws.int(0, drafts - 1);
    return Array.from(layouts.subarray(first, first + chart.ships), (bit) => chart.berths[bit]);
  }
  const layout = searchLayout(chart, draws);
  if (layout) return layout;
  throw new RangeError("The fleet is too dense to find a layout that agrees with the shots.");
}
