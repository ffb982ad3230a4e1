import type { Random, Seat } from "game-rules-core";
import { checkInteger, range } from "game-rules-core/kit";
import { berthChances, checkSamples, squareChances } from "../inference/berth-chances.js";
import { readClues } from "../inference/clues.js";
import { scaleSamples } from "../inference/effort.js";
import { opponentOf } from "../state.js";
import type { BattleshipView } from "../view.js";

const USUAL_SAMPLES = 4000;

/** Settings for {@link heatMap}. */
export interface HeatMapOptions {
  /**
   * How many layouts to draw, from 1 to 100,000. Four times as many halve the error.
   *
   * @defaultValue 4,000; fewer in proportion for more than ten ships or a hundred squares
   */
  readonly samples?: number | undefined;
  /**
   * Whose sea to map, as its attacker knows it. A spectator must say.
   *
   * @defaultValue the viewer's opponent
   */
  readonly sea?: Seat | undefined;
}

/**
 * Each square's chance of holding a ship, as `map[y][x]`, if every layout that agrees with the shots
 * so far is equally likely. A hit is 1 and a miss is 0; the rest is estimated from samples.
 *
 * Where a fleet is packed so tightly that no sample finds a layout, each ship is counted as if it
 * were alone, which is only a rough guide.
 *
 * @throws A `RangeError` that names the option, if one is out of range.
 * @example
 * ```ts
 * import { createBattleship, secureRandom, startMatch, viewOf } from "battleship-rules";
 * import { heatMap } from "battleship-rules/analysis";
 *
 * const match = startMatch(createBattleship());
 * const map = heatMap(viewOf(match, 0), secureRandom());
 * console.log(map[0][2] > map[1][1]); // true: a dense fleet lies along the edges
 * ```
 */
export function heatMap(
  view: BattleshipView,
  random: Random,
  options: HeatMapOptions = {},
): number[][] {
  const { rules, viewer } = view;
  const { samples = scaleSamples(USUAL_SAMPLES, rules) } = options;
  const { sea = viewer === "spectator" ? undefined : opponentOf(viewer) } = options;
  const clues = readClues(view, checkInteger(sea, "sea", 0, 1));
  const heat = squareChances(clues, berthChances(clues, checkSamples(samples), random));

  const chanceAt = (square: number) => {
    const result = clues.results[square];
    return result ? Number(result !== "miss") : Math.min(heat[square], 1);
  };
  return range(rules.height).map((y) =>
    range(rules.width).map((x) => chanceAt(y * rules.width + x)),
  );
}
