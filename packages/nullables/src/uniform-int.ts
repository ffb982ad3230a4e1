/**
 * An integer from 0 to `size - 1`, for a size of up to 2^53, from a source of 53 random bits.
 * Draws from the last, incomplete run of `size` values are thrown away: they would favour low results.
 */
export function uniformBelow(size: number, bits53: () => number): number {
  const limit = 2 ** 53 - (2 ** 53 % size);
  for (;;) {
    const draw = bits53();
    if (draw < limit) return draw % size;
  }
}

export function cryptographicBits53(): number {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

/** SplitMix64, started from the seed's FNV-1a hash. */
export function seededBits53(seed: string): () => number {
  const wrap = (value: bigint) => BigInt.asUintN(64, value);
  let state = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(seed)) {
    state = wrap((state ^ BigInt(byte)) * 0x100000001b3n);
  }
  return () => {
    state = wrap(state + 0x9e3779b97f4a7c15n);
    let mixed = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = wrap((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return Number((mixed ^ (mixed >> 31n)) >> 11n);
  };
}
