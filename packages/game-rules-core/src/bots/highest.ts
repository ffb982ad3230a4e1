/** The first of the items with the highest merit. */
export function highest<Item>(items: readonly Item[], merits: readonly number[]): Item {
  return items[merits.indexOf(merits.reduce((a, b) => Math.max(a, b)))];
}
