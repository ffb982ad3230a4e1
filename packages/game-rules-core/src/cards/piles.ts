import type { Seat, Viewer } from "../contract/game.js";
import { checkChoice, checkRecord, within } from "../kit/guards.js";
import { range } from "../kit/lists.js";
import { entriesOf, type AnyState, type Known } from "../kit/table/layout.js";
import type { Clues } from "./clues.js";
import { Deck } from "./deck.js";
import type { CardLayout, Place, PlaceName } from "./types.js";

type SeenBy = CardLayout["seatPiles"][string];

/** One pile of one seat, or of none. */
export interface Pile {
  readonly name: string;
  readonly seat: Seat | null;
  readonly seenBy: SeenBy;
  /** Where a {@link Memory} has its clues. */
  readonly index: number;
  readonly place: Place;
}

/** The piles of one name: one, or one for each seat. */
interface Row {
  readonly name: string;
  readonly seenBy: SeenBy;
  readonly piles: readonly Pile[];
}

/** One viewer's clues to each pile. There are none to a pile that they see. */
export type Memory = readonly Clues[];

/** Some piles that a viewer cannot see, and how many copies of each face they hold between them. */
export interface Pool {
  readonly piles: readonly number[];
  readonly copies: readonly number[];
}

/** A state, as the kit handles it whatever the card game. */
export interface AnyCardState extends AnyState {
  shuffling: Place | null;
  known: Known & {
    /** By seat, with the spectator's last. A sampled state has only its own viewer's. */
    readonly memories: readonly (Memory | null)[];
    /** By viewer, as `memories` are. */
    readonly pools: readonly (readonly Pool[])[];
  };
}

export const sees = (viewer: Viewer, { seenBy, seat }: Pick<Pile, "seenBy" | "seat">) =>
  seenBy === "all" ||
  (seenBy === "owner" && seat === viewer) ||
  (seenBy === "others" && seat !== viewer && viewer !== "spectator");

/** Whether its cards lie in an order, and are taken by their position and not by name. */
export const isStack = ({ seenBy }: Pile) => seenBy !== "all" && seenBy !== "owner";

export function cardsIn(state: AnyState, { name, seat }: Pile): readonly unknown[] {
  return (seat === null ? state[name] : (state[name] as unknown[])[seat]) as unknown[];
}

/** A row's field in a state or a view: one value, or a list of them by seat. */
export const byPile = ({ piles }: Row, value: (pile: Pile) => unknown) =>
  piles[0].seat === null ? value(piles[0]) : piles.map(value);

export const nameOf = ({ name, seat }: Pile) => (seat === null ? name : `${name}[${seat}]`);

/** The deck and the piles of a layout, checked. */
export class Piles {
  readonly deck: Deck;
  readonly stock: Pile;
  readonly names: Readonly<Record<"piles" | "seatPiles", readonly string[]>>;
  readonly start: NonNullable<CardLayout["start"]>;
  readonly #shared: ReadonlyMap<string, SeenBy>;
  readonly #owned: ReadonlyMap<string, SeenBy>;
  /** By the number of seats. */
  readonly #seated: { rows: readonly Row[]; piles: readonly Pile[] }[] = [];

  constructor(layout: CardLayout) {
    const check = (part: "piles" | "seatPiles", choices: readonly SeenBy[]) =>
      new Map(
        entriesOf(layout, part).map(([name, by]) => [
          name,
          checkChoice(by, within(part, name), choices),
        ]),
      );
    this.deck = new Deck(layout.deck);
    this.#shared = check("piles", ["all", "nobody", "top"]);
    this.#owned = check("seatPiles", ["all", "owner", "others", "nobody", "top"]);
    checkChoice(layout.piles.stock, "piles.stock", ["all", "nobody", "top"]);
    this.names = { piles: [...this.#shared.keys()], seatPiles: [...this.#owned.keys()] };
    this.stock = this.find("stock", 0);
    this.start = layout.start ?? {};
    const filled = [...this.names.piles, ...this.names.seatPiles].filter(
      (name) => name !== "stock",
    );
    checkRecord(this.start, "start", filled);
  }

  all(seats: number): readonly Pile[] {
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

  sees(viewer: Viewer, { pile, seat }: Place): boolean {
    const seenBy = (seat === null ? this.#shared : this.#owned).get(pile);
    return seenBy !== undefined && sees(viewer, { seenBy, seat });
  }

  #seat(seats: number) {
    if (this.#seated[seats]) return this.#seated[seats];
    let index = 0;
    const row = (name: string, seenBy: SeenBy, owners: readonly (Seat | null)[]): Row => {
      const piles = owners.map((seat) => {
        return { name, seenBy, seat, index: index++, place: Object.freeze({ pile: name, seat }) };
      });
      return { name, seenBy, piles };
    };
    const rows = [
      ...[...this.#shared].map(([name, seenBy]) => row(name, seenBy, [null])),
      ...[...this.#owned].map(([name, seenBy]) => row(name, seenBy, range(seats))),
    ];
    return (this.#seated[seats] = { rows, piles: rows.flatMap(({ piles }) => piles) });
  }
}
