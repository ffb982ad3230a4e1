import { ConfigurableResponses, type Responses } from "./configurable-responses";
import { cryptographicBits53, seededBits53, uniformBelow } from "./uniform-int";

/** The settings of {@link Random.createNull}. */
export interface NulledRandomOptions {
  /** What `int` returns. By default, always the lowest value allowed. */
  readonly ints?: Responses<number> | undefined;
  /** In place of `ints`: evenly spread values, the same on every run with this seed. */
  readonly seed?: number | string | undefined;
}

type Draw = (min: number, max: number) => number;

/**
 * Cryptographic random integers.
 *
 * @example
 * ```ts
 * import { Random } from "nullables";
 *
 * console.log(Random.create().int(1, 6)); // any face of a die
 *
 * const loaded = Random.createNull({ ints: [3, 5] });
 * console.log(loaded.int(1, 6), loaded.int(1, 6)); // 3 5
 * ```
 */
export class Random {
  readonly #draw: Draw;

  /** Draws from the platform's cryptographic generator. */
  static create(): Random {
    return new Random(uniform(cryptographicBits53));
  }

  /** Gives the scripted values, or the seed's, or else always the lowest. */
  static createNull({ ints, seed }: NulledRandomOptions = {}): Random {
    if (ints !== undefined && seed !== undefined) {
      throw new TypeError("A nulled Random takes either ints or seed, not both.");
    }
    if (seed !== undefined) return new Random(uniform(seededBits53(String(seed))));
    if (ints === undefined) return new Random((min) => min);
    const script = ConfigurableResponses.create(ints, "Random");
    return new Random((min, max) => {
      const value = script.next();
      if (Number.isInteger(value) && value >= min && value <= max) return value;
      throw new RangeError(`The nulled Random cannot give ${value} for int(${min}, ${max}).`);
    });
  }

  private constructor(draw: Draw) {
    this.#draw = draw;
  }

  /**
   * An integer from `min` to `max`, both included, each equally likely.
   * @throws RangeError unless `min`, `max` and their difference are safe integers, and `min <= max`.
   */
  int(min: number, max: number): number {
    if (![min, max, max - min].every(Number.isSafeInteger) || min > max) {
      throw new RangeError(
        `Random.int needs safe integers, lowest first and under 2^53 apart, not ${min} and ${max}.`,
      );
    }
    return this.#draw(min, max);
  }
}

function uniform(bits53: () => number): Draw {
  return (min, max) => min + uniformBelow(max - min + 1, bits53);
}
