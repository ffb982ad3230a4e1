/** The latest few of a series, each under its number from 1. In a list, dropping the oldest would shift and so rewrite them all. */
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

/** Changes each entry, and drops those for which `change` gives `undefined`. */
export function mapEntries<Entry>(
  recent: Recent<Entry> | undefined,
  change: (entry: Entry) => Entry | undefined,
): Recent<Entry> | undefined {
  const entries = Object.entries(recent ?? {}).flatMap(([number, entry]) => {
    const changed = change(entry);
    return changed ? [[number, changed] as const] : [];
  });
  return recent && Object.fromEntries(entries);
}
