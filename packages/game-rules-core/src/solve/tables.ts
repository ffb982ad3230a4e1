// A walk keeps millions of numbers. In typed arrays they take a fraction of the memory that arrays
// and Maps take, and the garbage collector never has to look through them.

/** A list of numbers that grows. */
export class Column<Items extends Int32Array | Float64Array> {
  length = 0;
  /** It has room beyond `length`, and is replaced when that runs out. */
  items: Items;
  readonly #Items: new (length: number) => Items;

  constructor(Items: new (length: number) => Items) {
    this.#Items = Items;
    this.items = new Items(1024);
  }

  push(item: number): void {
    if (this.length === this.items.length) {
      const full = this.items;
      this.items = new this.#Items(2 * this.length);
      this.items.set(full);
    }
    this.items[this.length++] = item;
  }

  toArray(): Items {
    return this.items.subarray(0, this.length) as Items;
  }
}

/** A map from hashes to whole numbers. A hash lies in the first free slot from the one that it names. */
export class HashIndex {
  size = 0;
  /** Each is 1 more than its hash, so that 0 marks a free slot. */
  #keys = new Float64Array(1024);
  #values = new Int32Array(1024);

  get(hash: number): number | undefined {
    const slot = this.#slotOf(hash + 1);
    return this.#keys[slot] === 0 ? undefined : this.#values[slot];
  }

  set(hash: number, value: number): void {
    if (this.size > 0.7 * this.#keys.length) this.#grow();
    const slot = this.#slotOf(hash + 1);
    if (this.#keys[slot] === 0) this.size++;
    this.#keys[slot] = hash + 1;
    this.#values[slot] = value;
  }

  #slotOf(key: number): number {
    const mask = this.#keys.length - 1;
    let slot = key & mask;
    while (this.#keys[slot] !== 0 && this.#keys[slot] !== key) slot = (slot + 1) & mask;
    return slot;
  }

  #grow(): void {
    const [keys, values] = [this.#keys, this.#values];
    this.#keys = new Float64Array(2 * keys.length);
    this.#values = new Int32Array(2 * keys.length);
    this.size = 0;
    for (let slot = 0; slot < keys.length; slot++) {
      if (keys[slot] !== 0) this.set(keys[slot] - 1, values[slot]);
    }
  }
}
