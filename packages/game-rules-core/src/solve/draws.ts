// How the solver lists chance: it runs a step once for each way that the step's draws can fall.
// A shuffle draws nothing at first. It gives a list of getters, and a card is drawn for a place only
// when the game reads that place, so orders that differ where nobody has looked are walked once.
import { range, type DeferringRandom } from "../kit/lists.js";
import { hash } from "./hash.js";
import { MAX_NODES, Unsolvable } from "./limits.js";

/** The copies of one card that a shuffle has yet to put in a place. */
interface Copies {
  readonly card: unknown;
  readonly hash: number;
  left: number;
}

/** One place in a shuffled list. It is the getter of the list's item. */
interface Place {
  (): unknown;
  readonly index: number;
  readonly shuffle: readonly Copies[];
  drawn?: Copies | undefined;
}

/** One run of a step. */
interface Run {
  /** The way that each draw falls, and how many ways it has. */
  readonly draws: { way: number; readonly ways: number }[];
  readonly placed: Place[];
  drawn: number;
  combinations: number;
  probability: number;
}

export class Draws implements DeferringRandom {
  #run!: Run;

  /**
   * Every result of a step, with its probability. The cards that a run has placed stay where they
   * are until the next result is asked for, so the caller can walk on from each.
   */
  *each<T>(step: () => T): Generator<{ result: T; probability: number; readsCards: boolean }> {
    const draws: Run["draws"] = [];
    for (;;) {
      const run: Run = { draws, placed: [], drawn: 0, combinations: 1, probability: 1 };
      this.#run = run;
      const result = step();
      yield { result, probability: run.probability, readsCards: run.placed.length > 0 };
      for (const place of run.placed) {
        if (place.drawn) place.drawn.left++;
        place.drawn = undefined;
      }
      // Like an odometer, the last draw moves on, and one that has run out moves the one before it.
      let last = draws.at(-1);
      for (; last && ++last.way === last.ways; last = draws.at(-1)) draws.pop();
      if (!last) return;
    }
  }

  /** One of so many ways, counted from 0. */
  draw(ways: number, probabilityOf: (way: number) => number): number {
    const run = this.#run;
    run.combinations *= ways;
    if (!(run.combinations >= 1 && run.combinations <= MAX_NODES)) {
      const cause = "Chance cannot be listed: one step must have from 1 to 2,000,000 outcomes.";
      throw new Unsolvable("unlisted-chance", `${cause} Deal less, or give chance.outcomes.`);
    }
    const { way } = (run.draws[run.drawn++] ??= { way: 0, ways });
    run.probability *= probabilityOf(way);
    return way;
  }

  int(min: number, max: number): number {
    const ways = max - min + 1;
    return min + this.draw(ways, () => 1 / ways);
  }

  deferShuffle<T>(list: readonly T[]): T[] {
    const shuffle: Copies[] = [];
    for (const card of cardsInAnyOrder(list)) {
      const key = hash(card);
      const copies = shuffle.find((other) => other.hash === key);
      if (copies) copies.left++;
      else shuffle.push({ card, hash: key, left: 1 });
    }
    // The order in which cards are tried must not depend on the order that they had, a secret.
    shuffle.sort((a, b) => a.hash - b.hash);
    return listOf(range(list.length).map((index) => this.#place(shuffle, index))) as T[];
  }

  #place(shuffle: readonly Copies[], index: number): Place {
    const read = (): unknown => {
      if (place.drawn) return place.drawn.card;
      const choices = shuffle.filter(({ left }) => left > 0);
      const total = choices.reduce((sum, { left }) => sum + left, 0);
      place.drawn = choices[this.draw(choices.length, (way) => choices[way].left / total)];
      place.drawn.left--;
      this.#run.placed.push(place);
      return place.drawn.card;
    };
    const place: Place = Object.assign(read, { shuffle, index });
    return place;
  }
}

/** Hashes a state without drawing a card for any place. */
export const hashOfState = (state: unknown) =>
  hash(state, (list) => (Object.hasOwn(list, "slice") ? itemsOf(list).map(describePlace) : list));

/** Cards are JSON, so only a place is a function. */
const isPlace = (item: unknown): item is Place => typeof item === "function";

function describePlace(item: unknown): unknown {
  if (!isPlace(item)) return item;
  return [item.index, item.shuffle.map((copies) => copies.left && [copies.hash, copies.left])];
}

/** A list's cards, with a {@link Place} for each that is not yet drawn. */
function itemsOf(list: readonly unknown[]): unknown[] {
  return range(list.length).map((index) => {
    const { get } = Object.getOwnPropertyDescriptor(list, index) as { get?: Place };
    return get && !get.drawn ? get : list[index];
  });
}

/** A real array, which the game can treat as any other. Its `slice` and `concat` draw no card. */
function listOf(items: readonly unknown[]): unknown[] {
  const list = [...items];
  items.forEach((get, index) => {
    if (!isPlace(get)) return;
    const set = (value: unknown) => Object.defineProperty(list, index, { value, writable: true });
    Object.defineProperty(list, index, { get, set });
  });
  const slice = (start?: number, end?: number) => listOf(itemsOf(list).slice(start, end));
  const concat = (...parts: unknown[]) =>
    listOf([list, ...parts].flatMap((part) => (Array.isArray(part) ? itemsOf(part) : [part])));
  return Object.defineProperties(list, { slice: { value: slice }, concat: { value: concat } });
}

/** If a list has all the places of a shuffle that are still open, its cards are known undrawn. */
function cardsInAnyOrder(list: readonly unknown[]): readonly unknown[] {
  const items = itemsOf(list);
  const open = items.filter(isPlace);
  const shuffles = [...new Set(open.map(({ shuffle }) => shuffle))];
  const undrawn = shuffles.flat().flatMap(({ card, left }) => range(left).map(() => card));
  return undrawn.length === open.length
    ? [...items.filter((item) => !isPlace(item)), ...undrawn]
    : list;
}
