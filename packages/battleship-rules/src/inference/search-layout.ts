// A search for any one layout that agrees with the clues, for where sampling finds none. It covers
// the open hits first, and then packs the other ships in reading order.
import type { Random } from "game-rules-core";
import { range, sample } from "game-rules-core/kit";
import { lowestBit } from "../bits.js";
import { mayHold } from "../room.js";
import type { Chart } from "./chart.js";
import type { Berth } from "./clues.js";

/** One poor early choice can waste any number of steps, so the search starts again with more. */
const FIRST_STEPS = 500;

/** In all, counted in words of the chart that are read: a few seconds' work. */
const MAX_WORK = 2_000_000_000;

/** The berths of the ships afloat and the wrecks; or nothing, if the search gives up. */
export function searchLayout(chart: Chart, random: Random): Berth[] | undefined {
  const maxSteps = MAX_WORK / 2 / chart.covering.length;
  for (let steps = FIRST_STEPS; steps <= maxSteps; steps *= 2) {
    const layout = searchWithin(steps, chart, random);
    if (layout) return layout;
  }
  return undefined;
}

function searchWithin(steps: number, chart: Chart, random: Random): Berth[] | undefined {
  const { words, squadrons, starts, squadronAt, berths, covering, clashes, clues } = chart;
  const { width, height, touching } = clues.rules;
  const left = squadrons.map(({ count }) => count);
  const tried = new Set<string>();

  function berthsOver(square: number, open: Int32Array): number[] {
    const found: number[] = [];
    for (let word = 0; word < squadronAt.length; word++) {
      let bits = open[word] & covering[square * words + word];
      for (; bits !== 0; bits &= bits - 1) found.push(32 * word + lowestBit(bits));
    }
    return found;
  }

  const isCoverable = (square: number, open: Int32Array) =>
    squadronAt.some((_, word) => open[word] & covering[square * words + word]);

  const openHits = (open: Int32Array) =>
    clues.openHits.filter((_, hit) => open[squadronAt.length + (hit >> 5)] & (1 << (hit & 31)));

  function search(open: Int32Array): Berth[] | undefined {
    const lengths = squadrons.flatMap(({ berths }, squadron) =>
      Array<number>(left[squadron]).fill(berths[0].length),
    );
    const hits = openHits(open);
    if (lengths.length === 0) return hits.length === 0 ? [] : undefined;

    while (steps-- > 0) {
      const squares = range(width * height).filter((square) => isCoverable(square, open));
      const water = Array<number>(height).fill(0);
      for (const square of squares) water[Math.floor(square / width)] |= 1 << (square % width);
      const key = [left, open].join();
      if (!mayHold(water, touching, lengths) || tried.has(key)) return undefined;
      tried.add(key);

      const options = (hits.length > 0 ? hits : [squares[0]])
        .map((square) => berthsOver(square, open))
        .reduce((fewest, others) => (others.length < fewest.length ? others : fewest));
      for (const berth of sample(options, options.length, random)) {
        const squadron = squadronAt[berth >> 5];
        const clash = chart.clashesOf(berth);
        const rest = open.map((bits, word) => bits & ~clashes[clash + word]);
        if (--left[squadron] === 0) rest.fill(0, starts[squadron], starts[squadron + 1]);
        const layout = search(rest);
        left[squadron]++;
        if (layout) return [berths[berth], ...layout];
        open[berth >> 5] &= ~(1 << (berth & 31));
      }
      // A hit must be covered, but any other square may be left empty.
      if (hits.length > 0) return undefined;
    }
    return undefined;
  }

  return search(chart.everything.slice());
}
