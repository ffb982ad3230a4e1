import type { Place } from "./store.js";

interface Row {
  readonly room: string;
  readonly rank: string;
}

/** The memory store's directory: under each key, a list that is kept in order. */
export class MemoryDirectory {
  /** By falling rank, since new rooms have the lowest, and a list grows cheaply at its end. */
  readonly #rows = new Map<string, Row[]>();
  readonly #places = new Map<string, readonly Place[]>();

  /** Whether a room other than this one has any of these places. */
  isTaken(places: readonly Place[], room: string): boolean {
    return places.some(({ key, rank }) => {
      const rows = this.#rows.get(key) ?? [];
      const row = rows.at(countAbove(rows, rank));
      return row?.rank === rank && row.room !== room;
    });
  }

  /** Replaces all the places of a room. */
  put(room: string, places: readonly Place[]): void {
    for (const { key, rank } of this.#places.get(room) ?? []) {
      const rows = this.#rows.get(key) ?? [];
      rows.splice(countAbove(rows, rank), 1);
      if (rows.length === 0) this.#rows.delete(key);
    }
    for (const { key, rank } of places) {
      const rows = this.#rows.get(key) ?? [];
      rows.splice(countAbove(rows, rank), 0, { room, rank });
      this.#rows.set(key, rows);
    }
    if (places.length > 0) this.#places.set(room, places);
    else this.#places.delete(room);
  }

  countAfter({ key, rank }: Place): number {
    return countAbove(this.#rows.get(key) ?? [], rank);
  }

  find(key: string, after: string | undefined, limit: number): Row[] {
    const rows = this.#rows.get(key) ?? [];
    const end = after === undefined ? rows.length : countAbove(rows, after);
    return rows.slice(Math.max(end - limit, 0), end).reverse();
  }
}

function countAbove(rows: readonly Row[], rank: string): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rows[middle].rank > rank) low = middle + 1;
    else high = middle;
  }
  return low;
}
