import { lowestBit } from "../bits.js";
import type { Chart } from "./chart.js";
import type { Berth } from "./clues.js";

/** How many ships may be tried in place for each layout allowed, before the search gives up. */
const TRIES_PER_LAYOUT = 20;

/** Every layout that agrees with the clues; or nothing, if there may be more than `limit`. */
export function listLayouts(chart: Chart, limit: number): Berth[][] | undefined {
  const { words, starts, squadronAt, berths, clashes, covering, ships, clues } = chart;
  const left = chart.squadrons.map(({ count }) => count);
  const layouts: Berth[][] = [];
  const layout: Berth[] = [];
  let tries = TRIES_PER_LAYOUT * limit;

  // Ships go first over the open hits, and then anywhere.
  const search = (open: Int32Array): boolean => {
    const hitWord = open.findIndex((bits, word) => word >= squadronAt.length && bits !== 0);
    if (layout.length === ships) return hitWord >= 0 || layouts.push([...layout]) <= limit;
    const hit =
      hitWord < 0
        ? -1
        : clues.openHits[32 * (hitWord - squadronAt.length) + lowestBit(open[hitWord])];
    const next = left.findIndex((count) => count > 0);
    const [start, end] = hit < 0 ? [starts[next], starts[next + 1]] : [0, squadronAt.length];

    const rest = open.slice();
    for (let word = start; word < end; word++) {
      if (left[squadronAt[word]] === 0) continue;
      let bits = hit < 0 ? open[word] : open[word] & covering[hit * words + word];
      for (; bits !== 0; bits &= bits - 1) {
        const berth = 32 * word + lowestBit(bits);
        const clash = chart.clashesOf(berth);
        for (let index = 0; index < words; index++)
          rest[index] = open[index] & ~clashes[clash + index];
        layout.push(berths[berth]);
        left[squadronAt[word]]--;
        if (--tries < 0 || !search(rest)) return false;
        left[squadronAt[word]]++;
        layout.pop();
        // All layouts with this berth are listed, and must not come again with twin ships swapped.
        open[word] &= ~(bits & -bits);
      }
    }
    return true;
  };
  return search(chart.everything.slice()) ? layouts : undefined;
}
