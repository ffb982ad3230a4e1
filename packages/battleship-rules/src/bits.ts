// Sets of small numbers, held as runs of 32-bit words inside a larger array.

export const wordsFor = (bits: number) => (bits + 31) >> 5;

export const lowestBit = (word: number) => 31 - Math.clz32(word & -word);

export function addBit(words: Int32Array, start: number, bit: number): void {
  words[start + (bit >> 5)] |= 1 << (bit & 31);
}

export function countInWord(word: number): number {
  word = (word - ((word >>> 1) & 0x55555555)) | 0;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function countBits(words: Int32Array, start: number, end: number): number {
  let count = 0;
  for (let index = start; index < end; index++) count += countInWord(words[index]);
  return count;
}

/** The member that has `rank` others before it. There must be one. */
export function nthBit(words: Int32Array, start: number, rank: number): number {
  for (let index = start; ; index++) {
    let word = words[index];
    const count = countInWord(word);
    if (rank < count) {
      for (; rank > 0; rank--) word &= word - 1;
      return 32 * (index - start) + lowestBit(word);
    }
    rank -= count;
  }
}
