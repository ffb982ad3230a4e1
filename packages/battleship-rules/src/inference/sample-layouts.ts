// Draws layouts that agree with the clues, each about as likely as another (sequential Monte Carlo).
//
// Many drafts grow side by side, a ship at a time: first over the open hits, then anywhere. That
// alone would be far from uniform, so after each ship a draft is copied or dropped according to how
// unlikely its choice was and how many ways it promises to be finished. The promise is only an
// estimate, but it cancels out from one step to the next and is exact for a finished layout.
import type { Random } from "game-rules-core";
import { countBits, lowestBit, nthBit } from "../bits.js";
import type { Chart } from "./chart.js";

const FINE = 2 ** 30;

/** The berths of `samples` layouts, one layout after another; or nothing, if every draft got stuck. */
export function sampleLayouts(chart: Chart, samples: number, random: Random) {
  const drafts = new Drafts(chart, samples, random);
  for (let ship = 0; ship < chart.ships; ship++) if (!drafts.grow(ship)) return undefined;
  return drafts.layouts();
}

/** Roughly how many times fewer ways there are to finish a layout, for each hit still to cover. */
export function hitRarity({ clues, squadrons }: Chart): number {
  const unknown = clues.results.filter((result) => !result).length + clues.openHits.length;
  const hulls = squadrons.reduce((sum, { count, berths }) => sum + count * berths[0].length, 0);
  return unknown / hulls;
}

class Drafts {
  readonly #chart: Chart;
  readonly #random: Random;
  // A draft is a row: the set of berths and hits still open; then, for each squadron, its ships left
  // and its berths left; then the berths chosen.
  readonly #left: number;
  readonly #room: number;
  readonly #chosen: number;
  readonly #size: number;
  readonly #rows: Int32Array;
  readonly #copies: Int32Array;
  readonly #weights: Float64Array;
  /** By the number of hits that a berth covers. */
  readonly #bonus: number[];
  /** The berths over one hit, and the running total of their weights. */
  readonly #options: number[] = [];
  readonly #totals: number[] = [];

  constructor(chart: Chart, samples: number, random: Random) {
    const { words, squadrons, ships, everything } = chart;
    this.#chart = chart;
    this.#random = random;
    this.#left = words;
    this.#room = this.#left + squadrons.length;
    this.#chosen = this.#room + squadrons.length;
    this.#size = this.#chosen + ships;
    this.#rows = new Int32Array(samples * this.#size);
    this.#copies = new Int32Array(samples);
    this.#weights = new Float64Array(samples);
    const rarity = hitRarity(chart);
    const longest = Math.max(...squadrons.map(({ berths }) => berths[0].length));
    this.#bonus = Array.from({ length: longest + 1 }, (_, hits) => rarity ** hits);

    this.#rows.set(everything);
    squadrons.forEach(({ count, berths }, squadron) => {
      this.#rows[this.#left + squadron] = count;
      this.#rows[this.#room + squadron] = berths.length;
    });
    for (let filled = this.#size; filled < this.#rows.length; filled *= 2) {
      this.#rows.copyWithin(filled, 0, filled);
    }
  }

  /** Adds a ship to every draft, and tells whether any survives. */
  grow(ship: number): boolean {
    const weights = this.#weights;
    let total = 0;
    for (let draft = 0; draft < weights.length; draft++) {
      const row = draft * this.#size;
      const hit = this.#openHit(row);
      let weight = hit < 0 ? this.#placeAnywhere(row, ship) : this.#placeOver(row, ship, hit);
      if (ship === this.#chart.ships - 1 && this.#openHit(row) >= 0) weight = 0;
      weights[draft] = total += weight;
    }
    if (total > 0) this.#resample(total);
    return total > 0;
  }

  layouts(): Int32Array {
    const { ships } = this.#chart;
    const layouts = new Int32Array(this.#weights.length * ships);
    for (let draft = 0, next = 0; next < layouts.length; draft++) {
      const first = draft * this.#size + this.#chosen;
      for (let ship = 0; ship < ships; ship++) layouts[next++] = this.#rows[first + ship];
    }
    return layouts;
  }

  #openHit(row: number): number {
    const { words, squadronAt, clues } = this.#chart;
    for (let word = squadronAt.length; word < words; word++) {
      const hits = this.#rows[row + word];
      if (hits !== 0) return clues.openHits[32 * (word - squadronAt.length) + lowestBit(hits)];
    }
    return -1;
  }

  #placeAnywhere(row: number, ship: number): number {
    const rows = this.#rows;
    let squadron = 0;
    while (rows[row + this.#left + squadron] === 0) squadron++;
    const start = this.#chart.starts[squadron];
    const rank = this.#random.int(0, rows[row + this.#room + squadron] - 1);
    return this.#place(row, ship, 32 * start + nthBit(rows, row + start, rank));
  }

  #placeOver(row: number, ship: number, hit: number): number {
    const { words, squadronAt, covering, berths } = this.#chart;
    const rows = this.#rows;
    let options = 0;
    let total = 0;
    for (let word = 0; word < squadronAt.length; word++) {
      const squadron = squadronAt[word];
      const left = rows[row + this.#left + squadron];
      if (left === 0) continue;
      const share = left / rows[row + this.#room + squadron];
      let bits = rows[row + word] & covering[hit * words + word];
      for (; bits !== 0; bits &= bits - 1) {
        const berth = 32 * word + lowestBit(bits);
        this.#options[options] = berth;
        this.#totals[options++] = total += share * this.#bonus[berths[berth].hits.length];
      }
    }
    if (options === 0) return 0;
    const mark = total * this.#fraction();
    let option = 0;
    while (this.#totals[option] < mark) option++;
    return total * this.#place(row, ship, this.#options[option]);
  }

  /** Returns the share that is left of the ways to place the remaining ships, each taken alone. */
  #place(row: number, ship: number, berth: number): number {
    const { words, clashes, starts, squadronAt } = this.#chart;
    const rows = this.#rows;
    const clash = this.#chart.clashesOf(berth);
    for (let word = 0; word < words; word++) rows[row + word] &= ~clashes[clash + word];
    rows[row + this.#chosen + ship] = berth;
    rows[row + this.#left + squadronAt[berth >> 5]]--;

    let share = 1;
    for (let squadron = 0; squadron < starts.length - 1; squadron++) {
      let left = rows[row + this.#left + squadron];
      if (left === 0) continue;
      const room = countBits(rows, row + starts[squadron], row + starts[squadron + 1]);
      const kept = room / rows[row + this.#room + squadron];
      rows[row + this.#room + squadron] = room;
      for (; left > 0; left--) share *= kept;
    }
    return share;
  }

  /** Evenly spaced marks along the running total of the weights choose the drafts that go on. */
  #resample(total: number): void {
    const [rows, weights, copies, size] = [this.#rows, this.#weights, this.#copies, this.#size];
    const offset = this.#fraction();
    copies.fill(0);
    for (let mark = 0, draft = 0; mark < weights.length; mark++) {
      while (weights[draft] < total * ((mark + offset) / weights.length)) draft++;
      copies[draft]++;
    }
    // Most drafts stay where they are: only those dropped are overwritten.
    for (let dropped = 0, kept = 0; dropped < copies.length; dropped++) {
      if (copies[dropped] > 0) continue;
      while (copies[kept] < 2) kept++;
      copies[kept]--;
      for (let word = 0; word < size; word++)
        rows[dropped * size + word] = rows[kept * size + word];
    }
  }

  /** Above 0 and at most 1. */
  #fraction(): number {
    return this.#random.int(1, FINE) / FINE;
  }
}
