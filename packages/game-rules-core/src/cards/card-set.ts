/** Some of a deck's faces, by their numbers, as bits. It is plain JSON, since views hold it. */
export type CardSet = readonly number[];

/** Engines keep whole numbers of this size unboxed. */
const BITS = 30;

export function setOf(faces: number, includes: (face: number) => boolean): CardSet {
  const words: number[] = [];
  for (let first = 0; first < faces; first += BITS) {
    let word = 0;
    for (let bit = 0; bit < BITS && first + bit < faces; bit++) {
      if (includes(first + bit)) word |= 1 << bit;
    }
    words.push(word);
  }
  return words;
}

export const has = (set: CardSet, face: number) =>
  (set[(face / BITS) | 0] & (1 << (face % BITS))) !== 0;

export const union = (a: CardSet, b: CardSet): CardSet => a.map((word, at) => word | b[at]);

export const intersection = (a: CardSet, b: CardSet): CardSet => a.map((word, at) => word & b[at]);

export const overlap = (a: CardSet, b: CardSet) => a.some((word, at) => (word & b[at]) !== 0);

export const isSubset = (a: CardSet, b: CardSet) => a.every((word, at) => (word & ~b[at]) === 0);

export const sameSet = (a: CardSet, b: CardSet) => a.every((word, at) => word === b[at]);

export function sizeOf(set: CardSet): number {
  let size = 0;
  for (let word of set) for (; word !== 0; word &= word - 1) size++;
  return size;
}

/** The one face in a set, or -1 if it has several. */
export function onlyFace(set: CardSet): number {
  let face = -1;
  for (let at = 0; at < set.length; at++) {
    const word = set[at];
    if (word === 0) continue;
    if (face >= 0 || (word & (word - 1)) !== 0) return -1;
    face = at * BITS + 31 - Math.clz32(word);
  }
  return face;
}
