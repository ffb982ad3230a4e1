// The clues with their geometry worked out in advance. Every berth and every open hit has a bit, so
// that placing a ship is a few operations on words, whatever the touching rule.
import { addBit, wordsFor } from "../bits.js";
import type { Berth, Clues, Squadron } from "./clues.js";
import { forEachInReach } from "./grid.js";

export class Chart {
  readonly clues: Clues;
  readonly squadrons: readonly Squadron[];
  readonly ships: number;
  /** The first word of each squadron's berths, and last that of the open hits. */
  readonly starts: number[] = [0];
  /** The length of a set. */
  readonly words: number;
  /** By bit. */
  readonly berths: Berth[];
  /** By word. */
  readonly squadronAt: number[] = [];
  /** The set of all berths and open hits. */
  readonly everything: Int32Array;
  /** A set for each square: the berths that cover it and, if it is an open hit, itself. */
  readonly covering: Int32Array;
  /** A set for each berth: what a ship there rules out or explains. See {@link clashesOf}. */
  readonly clashes: Int32Array;
  readonly #known: Uint8Array;

  constructor(clues: Clues) {
    this.clues = clues;
    this.squadrons = [...clues.afloat, ...clues.wrecks];
    this.ships = this.squadrons.reduce((sum, { count }) => sum + count, 0);
    for (const [squadron, { berths }] of this.squadrons.entries()) {
      this.squadronAt.push(...Array<number>(wordsFor(berths.length)).fill(squadron));
      this.starts.push(this.squadronAt.length);
    }
    const berthBits = 32 * this.squadronAt.length;
    this.words = wordsFor(berthBits + clues.openHits.length);
    this.berths = Array<Berth>(berthBits);
    this.everything = new Int32Array(this.words);
    this.covering = new Int32Array(clues.results.length * this.words);
    this.clashes = new Int32Array(berthBits * this.words);
    this.#known = new Uint8Array(berthBits);

    this.squadrons.forEach(({ berths }, squadron) =>
      berths.forEach((berth, index) => {
        const bit = 32 * this.starts[squadron] + index;
        this.berths[bit] = berth;
        this.#add(bit, berth.squares);
      }),
    );
    clues.openHits.forEach((square, index) => this.#add(berthBits + index, [square]));
  }

  #add(bit: number, squares: readonly number[]): void {
    addBit(this.everything, 0, bit);
    for (const square of squares) addBit(this.covering, square * this.words, bit);
  }

  /** Where a berth's set begins in `clashes`. It is filled on first use: a large sea needs few. */
  clashesOf(bit: number): number {
    if (!this.#known[bit]) this.#findClashes(bit);
    return bit * this.words;
  }

  #findClashes(bit: number): void {
    const { words, clashes, covering } = this;
    const reach: number[] = [];
    forEachInReach(this.clues.rules, this.berths[bit], (square) => reach.push(square * words));
    for (let word = 0; word < words; word++) {
      let bits = 0;
      for (let square = 0; square < reach.length; square++) bits |= covering[reach[square] + word];
      clashes[bit * words + word] = bits;
    }
    this.#known[bit] = 1;
  }
}
