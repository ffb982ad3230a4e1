// Saved strategies are keyed by these hashes, so what a value hashes to must never change.

/** Replaces a list by the one that is hashed in its place. */
type ListReader = (list: readonly unknown[]) => readonly unknown[];

/** A 53-bit hash of plain JSON. The order of keys, and any that are `undefined`, make no difference. */
export function hash(value: unknown, readList?: ListReader): number {
  const hasher = new Hasher(readList);
  hasher.read(value);
  hasher.mix(0);
  return (hasher.high >>> 11) * 2 ** 32 + (hasher.low >>> 0);
}

/** A hash to which the order of lists makes no difference either. */
export const hashInAnyOrder = (value: unknown): number =>
  hash(value, (list) => list.map(hashInAnyOrder).sort((a, b) => a - b));

class Hasher {
  high = 1;
  low = 2;
  readonly #readList: ListReader | undefined;

  constructor(readList: ListReader | undefined) {
    this.#readList = readList;
  }

  mix(word: number): void {
    const high = Math.imul(this.high ^ word, 0x9e3779b1);
    const low = (Math.imul(this.low ^ word, 0x27d4eb2f) + high) | 0;
    this.low = low ^ (low >>> 13);
    this.high = high ^ (high >>> 15) ^ (low >>> 7);
  }

  /** Each kind of value begins with a word of its own, so that `1` and `"1"` differ. */
  read(value: unknown): void {
    if (typeof value === "number" && Number.isSafeInteger(value)) {
      this.mix(8 * Math.floor(value / 2 ** 32) + 1);
      this.mix(value | 0);
    } else if (typeof value !== "object" || value === null) {
      const text = String(value);
      this.mix(8 * text.length + (typeof value === "string" ? 2 : 3));
      for (let at = 0; at < text.length; at++) this.mix(text.charCodeAt(at));
    } else if (Array.isArray(value)) {
      const list = this.#readList?.(value) ?? value;
      this.mix(8 * list.length + 4);
      for (let at = 0; at < list.length; at++) this.read(list[at]);
    } else {
      this.#readFields(value as Record<string, unknown>);
    }
  }

  /** Each field is hashed alone and the hashes are added, which gives the same sum in any order. */
  #readFields(record: Record<string, unknown>): void {
    this.mix(5);
    let { high, low } = this;
    for (const key in record) {
      if (record[key] === undefined) continue;
      this.high = this.low = 6;
      this.read(key);
      this.read(record[key]);
      this.mix(0);
      high = (high + this.high) | 0;
      low = (low + this.low) | 0;
    }
    this.high = high;
    this.low = low;
    this.mix(7);
  }
}
