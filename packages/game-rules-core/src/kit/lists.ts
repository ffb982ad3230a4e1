import type { Random } from "../contract/random.js";

/**
 * The first `length` whole numbers, from 0.
 *
 * @example
 * ```ts
 * import { range } from "game-rules-core/kit";
 *
 * range(3); // [0, 1, 2]
 * ```
 */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}

/**
 * One item, each as likely as another.
 *
 * @example
 * ```ts
 * import { seededRandom } from "game-rules-core";
 * import { pick } from "game-rules-core/kit";
 *
 * pick(["heads", "tails"], seededRandom(1));
 * ```
 */
export function pick<T>(items: readonly T[], random: Random): T {
  return items[random.int(0, items.length - 1)];
}

/**
 * `count` different items in random order. A `Random` that always gives its lowest keeps the order.
 *
 * @example
 * ```ts
 * import { seededRandom } from "game-rules-core";
 * import { range, sample } from "game-rules-core/kit";
 *
 * const shuffled = sample(range(52), 52, seededRandom(1));
 * ```
 */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  if (count >= items.length && "deferShuffle" in random) {
    return (random as DeferringRandom).deferShuffle(items);
  }
  const pool = [...items];
  for (let index = 0; index < Math.min(count, pool.length - 1); index++) {
    const other = random.int(index, pool.length - 1);
    [pool[index], pool[other]] = [pool[other], pool[index]];
  }
  return pool.slice(0, count);
}

/** The solver's source of chance, which decides each place of a shuffle only when it is read. */
export interface DeferringRandom extends Random {
  deferShuffle<T>(items: readonly T[]): T[];
}

/**
 * A copy of a list with `item` at `index`, for engines that lack `Array.prototype.with`.
 *
 * @example
 * ```ts
 * import { replaceAt } from "game-rules-core/kit";
 *
 * replaceAt([0, 0], 1, 5); // [0, 5]
 * ```
 */
export function replaceAt<T>(items: readonly T[], index: number, item: T): T[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}
