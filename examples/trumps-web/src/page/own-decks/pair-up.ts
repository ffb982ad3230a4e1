type Likeness = (item: number, other: number) => boolean;

/**
 * For each of `items`, the index of its counterpart among `others`, or -1. A counterpart has the same
 * name and numbers, or failing that the same name, or failing that the same numbers.
 */
export function pairUp(
  items: readonly { name: string }[],
  others: readonly { name: string }[],
  sameNumbers: Likeness,
): number[] {
  const sameName: Likeness = (item, other) => items[item].name === others[other].name.trim();
  const same: Likeness = (item, other) => sameName(item, other) && sameNumbers(item, other);
  const pairs = items.map(() => -1);
  const free = new Set(others.keys());
  for (const isLike of [same, sameName, sameNumbers]) {
    for (const item of items.keys()) {
      if (pairs[item] < 0) pairs[item] = [...free].find((other) => isLike(item, other)) ?? -1;
      free.delete(pairs[item]);
    }
  }
  return pairs;
}
