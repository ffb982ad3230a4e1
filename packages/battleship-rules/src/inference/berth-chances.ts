import { seededRandom, type Random } from "game-rules-core";
import { checkInteger } from "game-rules-core/kit";
import { countBits, lowestBit, nthBit } from "../bits.js";
import { Chart } from "./chart.js";
import type { Berth, Clues } from "./clues.js";
import { hitRarity, sampleLayouts } from "./sample-layouts.js";

const MAX_SAMPLES = 100_000;

/** How many times more samples to spend, once, if the first all get stuck. */
const SECOND_TRY = 4;

export const checkSamples = (samples: unknown) => checkInteger(samples, "samples", 1, MAX_SAMPLES);

/** A berth, and the chance that a ship lies there. */
export interface BerthChance {
  readonly berth: Berth;
  readonly chance: number;
}

/** The berths of the ships afloat, when every layout that agrees with the clues is equally likely. */
export function berthChances(clues: Clues, samples: number, random: Random): BerthChance[] {
  if (clues.afloat.length === 0) return [];
  const chart = new Chart(clues);
  // One draw from the caller's source, which may be slow, stands for thousands.
  const draws = seededRandom(random.int(0, 2 ** 30 - 1));
  const alone = chart.ships === 1 && clues.openHits.length === 0;
  const layouts = alone
    ? undefined
    : (sampleLayouts(chart, samples, draws) ?? sampleLayouts(chart, SECOND_TRY * samples, draws));
  const chances = layouts ? tally(chart, layouts, draws) : countEachAlone(chart);

  const found: BerthChance[] = [];
  for (let bit = 0; bit < 32 * chart.starts[clues.afloat.length]; bit++) {
    if (chances[bit] > 0) found.push({ berth: chart.berths[bit], chance: chances[bit] });
  }
  return found;
}

/** By square: the chance that one of the berths covers it. */
export function squareChances({ results }: Clues, chances: readonly BerthChance[]): Float64Array {
  const heat = new Float64Array(results.length);
  for (const { berth, chance } of chances)
    for (const square of berth.squares) heat[square] += chance;
  return heat;
}

/**
 * Lifts each ship of each layout in turn, credits every berth that it could take instead, and puts it
 * back in one of them. That is far less noisy than counting where it lay, and sets copies apart.
 */
function tally(chart: Chart, layouts: Int32Array, random: Random): Float64Array {
  const { ships, words, starts, squadronAt, berths, everything, covering, clashes } = chart;
  const chances = new Float64Array(berths.length);
  const free = new Int32Array(words);
  const others = new Int32Array(ships);
  for (let first = 0; first < layouts.length; first += ships) {
    for (let ship = 0; ship < ships; ship++) others[ship] = chart.clashesOf(layouts[first + ship]);
    for (let ship = 0; ship < ships; ship++) {
      const berth = layouts[first + ship];
      const { hits } = berths[berth];
      const start = starts[squadronAt[berth >> 5]];
      const end = starts[squadronAt[berth >> 5] + 1];
      for (let word = start; word < end; word++) {
        let bits = everything[word];
        for (let hit = 0; hit < hits.length; hit++) bits &= covering[hits[hit] * words + word];
        for (let other = 0; other < ships && bits !== 0; other++) {
          if (other !== ship) bits &= ~clashes[others[other] + word];
        }
        free[word] = bits;
      }

      const room = countBits(free, start, end);
      const credit = ships / layouts.length / room;
      for (let word = start; word < end; word++) {
        for (let bits = free[word]; bits !== 0; bits &= bits - 1) {
          chances[32 * word + lowestBit(bits)] += credit;
        }
      }
      others[ship] = chart.clashesOf(32 * start + nthBit(free, start, random.int(0, room - 1)));
    }
  }
  return chances;
}

/** Exact for a last ship that is unhurt; otherwise a rough guess, for when no layout was found. */
function countEachAlone(chart: Chart): Float64Array {
  const chances = new Float64Array(chart.berths.length);
  const rarity = hitRarity(chart);
  chart.squadrons.forEach(({ count, berths }, squadron) => {
    const weights = berths.map(({ hits }) => rarity ** hits.length);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    chances.set(
      weights.map((weight) => (count * weight) / total),
      32 * chart.starts[squadron],
    );
  });
  return chances;
}
