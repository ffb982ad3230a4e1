import type { Seat, Viewer } from "../contract/game.js";
import { describe } from "../kit/describe.js";
import { checkChoice, isRecord, reject, SetupError, within } from "../kit/guards.js";
import { range } from "../kit/lists.js";
import type { Clues } from "./clues.js";
import { Deck } from "./deck.js";
import type { CardLayout, Place, PlaceName } from "./types.js";

type Sight = CardLayout["seatPiles"][string];

/** One pile of one seat, or of none. */
export interface Pile {
  readonly name: string;
  readonly seat: Seat | null;
  readonly sight: Sight;
  /** Where a {@link Memory} has its clues. */
  readonly index: number;
  readonly place: Place;
}

/** The piles of one name: one, or one for each seat. */
interface Row {
  readonly name: string;
  readonly sight: Sight;
  readonly piles: readonly Pile[];
}

/** One viewer's clues to each pile. There are none to a pile that they see. */
export type Memory = readonly Clues[];

/** A state, as the kit handles it whatever the game. */
export interface AnyState {
  [field: string]: unknown;
  shuffling: Place | null;
  /** By seat, with the spectator's last. A sampled state has only its own viewer's. */
  known: readonly (Memory | null)[];
}

export const sees = (viewer: Viewer, { sight, seat }: Pick<Pile, "sight" | "seat">) =>
  sight === "all" || (sight === "owner" && seat === viewer);

/** Whether cards leave it from the top, and not by choice. */
export const isStack = ({ sight }: Pile) => sight === "nobody" || sight === "top";

export const seatsOf = (state: AnyState) => state.known.length - 1;

export function cardsIn(state: AnyState, { name, seat }: Pile): readonly unknown[] {
  return (seat === null ? state[name] : (state[name] as unknown[])[seat]) as unknown[];
}

/** A row's field in a state or a view: one value, or a list of them by seat. */
export const byPile = ({ piles }: Row, value: (pile: Pile) => unknown) =>
  piles[0].seat === null ? value(piles[0]) : piles.map(value);

/** A checked layout. */
export class Table {
  readonly deck: Deck;
  readonly stock: Pile;
  readonly publicFields: readonly string[];
  readonly #shared: readonly (readonly [string, Sight])[];
  readonly #owned: readonly (readonly [string, Sight])[];
  /** By the number of seats. */
  readonly #seated: { rows: readonly Row[]; piles: readonly Pile[] }[] = [];

  constructor(layout: CardLayout) {
    const entries = (field: "piles" | "seatPiles" | "public") =>
      isRecord(layout[field])
        ? Object.entries(layout[field])
        : reject(field, "an object", layout[field]);
    const sights = (field: "piles" | "seatPiles", choices: readonly Sight[]) =>
      entries(field).map(
        ([name, sight]) => [name, checkChoice(sight, within(field, name), choices)] as const,
      );
    this.deck = new Deck(layout.deck);
    this.#shared = sights("piles", ["all", "nobody", "top"]);
    this.#owned = sights("seatPiles", ["all", "owner", "nobody", "top"]);
    this.publicFields = entries("public").map(([field]) => field);
    checkChoice(layout.piles.stock, "piles.stock", ["nobody"]);

    const piles = [...this.#shared, ...this.#owned].map(([name]) => name);
    const names = ["shuffling", "known", "viewer", ...piles, ...this.publicFields];
    const twice = names.find((name, at) => names.indexOf(name) < at);
    if (twice) throw new SetupError(twice, `The name ${describe(twice)} is taken.`);
    this.stock = this.find("stock", 0);
  }

  piles(seats: number): readonly Pile[] {
    return this.#seat(seats).piles;
  }

  rows(seats: number): readonly Row[] {
    return this.#seat(seats).rows;
  }

  find(place: PlaceName, seats: number): Pile {
    const name = typeof place === "string" ? place : place[0];
    const seat = typeof place === "string" ? null : place[1];
    const pile = this.rows(seats).find((row) => row.name === name)?.piles[seat ?? 0];
    if (pile?.seat === seat) return pile;
    throw new RangeError(`There is no pile ${JSON.stringify(place)}.`);
  }

  at({ pile, seat }: Place, seats: number): Pile {
    return this.find(seat === null ? pile : [pile, seat], seats);
  }

  sees(viewer: Viewer, { pile, seat }: Place): boolean {
    const [, sight] =
      (seat === null ? this.#shared : this.#owned).find(([name]) => name === pile) ?? [];
    return sight !== undefined && sees(viewer, { sight, seat });
  }

  /** The start of a state or a view. It has the public fields alone, so nothing leaks by oversight. */
  publicPart(whole: Readonly<Record<string, unknown>>): Record<string, unknown> {
    const part: Record<string, unknown> = {};
    for (const field of this.publicFields) part[field] = whole[field];
    return part;
  }

  /** Puts every card back in the stock, to be shuffled. Whoever remembers anything knows just that. */
  gather(state: AnyState): void {
    const { cards, any } = this.deck;
    const seats = seatsOf(state);
    const memory = this.piles(seats).map(({ name }) =>
      name === "stock" ? [{ count: cards.length, among: any }] : [],
    );
    for (const row of this.rows(seats)) {
      state[row.name] = byPile(row, ({ name }) => (name === "stock" ? cards : []));
    }
    state.shuffling = this.stock.place;
    state.known = state.known.map((had) => had && memory);
  }

  #seat(seats: number) {
    if (this.#seated[seats]) return this.#seated[seats];
    const [shared, owned] = [this.#shared, this.#owned];
    const pile = (name: string, sight: Sight, seat: Seat | null, index: number): Pile => {
      return { name, sight, seat, index, place: Object.freeze({ pile: name, seat }) };
    };
    const rows = [
      ...shared.map(([name, sight], at) => ({ name, sight, piles: [pile(name, sight, null, at)] })),
      ...owned.map(([name, sight], at) => ({
        name,
        sight,
        piles: range(seats).map((seat) =>
          pile(name, sight, seat, shared.length + at * seats + seat),
        ),
      })),
    ];
    return (this.#seated[seats] = { rows, piles: rows.flatMap(({ piles }) => piles) });
  }
}
