/** The latest few of a series, each under its number from 1. Unlike a list, it patches one entry at a time. */
export type Recent<Entry> = Readonly<Record<number, Entry>>;

export const lastNumber = (recent: Recent<unknown> = {}) => Number(Object.keys(recent).at(-1) ?? 0);

export function withEntry<Entry>(
  recent: Recent<Entry> | undefined,
  entry: Entry,
  kept: number,
): Recent<Entry> {
  const number = lastNumber(recent) + 1;
  return Object.fromEntries(Object.entries({ ...recent, [number]: entry }).slice(-kept));
}

/** The entries that came after those of `known`, with their numbers. */
export function entriesAfter<Entry>(
  recent: Recent<Entry> | undefined,
  known: Recent<Entry> | undefined,
): (Entry & { number: number })[] {
  if (!recent || recent === known) return [];
  const last = lastNumber(known);
  return Object.entries(recent)
    .filter(([number]) => Number(number) > last)
    .map(([number, entry]) => ({ number: Number(number), ...entry }));
}
