import type { Random } from "../random.js";

/** 0 to `length - 1`. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random.int(0, items.length - 1)];
}

/** `count` different items in random order. A `Random` that always gives its lowest keeps the order. */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const pool = [...items];
  for (let index = 0; index < Math.min(count, pool.length - 1); index++) {
    const other = random.int(index, pool.length - 1);
    [pool[index], pool[other]] = [pool[other], pool[index]];
  }
  return pool.slice(0, count);
}
