import { withoutMinusZero } from "./json.js";
import { describe } from "../kit/describe.js";

/** A source of whole numbers. */
export interface Random {
  /** A whole number from `min` to `max`, both included, each equally likely. */
  int(min: number, max: number): number;
}

/**
 * Where a match gets its dice, tosses and deals, if not from the platform's cryptographic generator.
 *
 * - `{ seed }`: for tests and replays. The same seed and moves give the same match, across saves and
 *   undos. A player who sees a few cards can work out the seed.
 * - `{ random }`: any {@link Random}.
 * - `"manual"`: the match waits on chance's turn, for `play(match, "chance", outcome)`.
 */
export type ChanceSource =
  | {
      /** Any safe integer. */
      readonly seed: number;
    }
  | {
      /** Asked whenever chance acts. */
      readonly random: Random;
    }
  | "manual";

const TWO_32 = 2 ** 32;
const TWO_53 = 2 ** 53;
const WARM_UP_ROUNDS = 15;

/** Chris Doty-Humphrey's sfc32. What a seed gives is part of the saved-match format. */
class Sfc32 implements Random {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 1;

  constructor(seed: number, stream: number) {
    this.#a = stream | 0;
    this.#b = seed | 0;
    this.#c = Math.floor(seed / TWO_32) | 0;
    this.#next(WARM_UP_ROUNDS);
  }

  /** Local variables are quicker than fields here, and every throw of the dice runs the warm-up. */
  #next(rounds = 1): number {
    let a = this.#a;
    let b = this.#b;
    let c = this.#c;
    let counter = this.#counter;
    let output = 0;
    for (; rounds > 0; rounds--) {
      output = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + output) | 0;
    }
    this.#a = a;
    this.#b = b;
    this.#c = c;
    this.#counter = counter;
    return output;
  }

  int(min: number, max: number): number {
    const size = sizeOfRange(min, max);
    if (size > 2 ** 30) return min + this.#wide(size);
    // Draws from the last, incomplete run of `size` numbers would favour the low ones.
    for (;;) {
      const draw = this.#next() >>> 2;
      const value = draw % size;
      if (draw - value + size <= 2 ** 30) return min + value;
    }
  }

  #wide(size: number): number {
    return drawBelow(size, () => this.#next());
  }
}

function sizeOfRange(min: number, max: number): number {
  const size = max - min + 1;
  if (Number.isSafeInteger(min) && Number.isSafeInteger(max) && size >= 1 && size <= TWO_53) {
    return size;
  }
  throw new RangeError(`There is no range from ${describe(min)} to ${describe(max)}.`);
}

/** Draws 53 bits until they fall in a complete run of `size` numbers, so that none is favoured. */
function drawBelow(size: number, next32Bits: () => number): number {
  for (;;) {
    const draw = (next32Bits() >>> 11) * TWO_32 + (next32Bits() >>> 0);
    if (draw < TWO_53 - (TWO_53 % size)) return draw % size;
  }
}

/**
 * A {@link Random} that no player can predict, because it draws from the platform's cryptographic
 * generator. Matches use one by default.
 *
 * @example
 * ```ts
 * import { secureRandom } from "game-rules-core";
 *
 * console.log(secureRandom().int(1, 6));
 * ```
 */
export function secureRandom(): Random {
  // Asking the platform is slow, so each call to it fetches enough for many draws.
  let unused: number[] = [];
  function next32Bits(): number {
    if (unused.length === 0) {
      // eslint-disable-next-line no-restricted-globals -- This is the one place where rules get chance from outside.
      const { crypto } = globalThis as { crypto?: { getRandomValues<T>(array: T): T } };
      if (!crypto) throw new Error("This platform has no crypto.getRandomValues: pass a Random.");
      unused = [...crypto.getRandomValues(new Uint32Array(32))];
    }
    return unused.pop() as number;
  }
  return { int: (min, max) => min + drawBelow(sizeOfRange(min, max), next32Bits) };
}

export function checkSeed(seed: number): number {
  if (Number.isSafeInteger(seed)) return withoutMinusZero(seed);
  throw new RangeError(`seed must be a safe whole number, not ${describe(seed)}.`);
}

/** A seed has many independent sequences of numbers, called streams. This gives one of them. */
export function randomStream(seed: number, stream: number): Random {
  return new Sfc32(seed, stream);
}

/**
 * A {@link Random} that gives the same numbers for the same seed, on every platform and in every
 * release. It is for tests and simulations, since a player could work out the seed.
 *
 * @param seed - Any safe integer.
 * @example
 * ```ts
 * import { seededRandom } from "game-rules-core";
 *
 * const random = seededRandom(42);
 * console.log(random.int(1, 6), random.int(1, 6));
 * ```
 */
export function seededRandom(seed: number): Random {
  // Matches use streams 1 and up. So a bot that is given the match's seed does not get the match's dice.
  return randomStream(checkSeed(seed), 0);
}
