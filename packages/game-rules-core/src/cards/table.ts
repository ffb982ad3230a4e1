import type { Seat, Viewer } from "../game.js";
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

/** One viewer's clues to each pile. There are none to a pile that they see. */
export type Memory = readonly Clues[];

/** A state, as the kit handles it whatever the game. */
export interface AnyState {
  [field: string]: unknown;
  shuffling: Place | null;
  /** By seat, with the spectator's last. A sampled state has only its own viewer's. */
  known: readonly (Memory | null)[];
}

export const sees = (viewer: Viewer, { sight, seat }: Pile) =>
  sight === "all" || (sight === "owner" && seat === viewer);

/** Whether cards leave it from the top, and not by choice. */
export const isStack = ({ sight }: Pile) => sight === "nobody" || sight === "top";

export const seatsOf = (state: AnyState) => state.known.length - 1;

export function cardsIn(state: AnyState, { name, seat }: Pile): readonly unknown[] {
  return (seat === null ? state[name] : (state[name] as unknown[])[seat]) as unknown[];
}

/** Sets a pile in a state or a view that is still being made, where piles come in order of seat. */
export function put(target: Record<string, unknown>, { name, seat }: Pile, value: unknown): void {
  if (seat === null) target[name] = value;
  else if (seat === 0) target[name] = [value];
  else (target[name] as unknown[]).push(value);
}

/** A checked layout. */
export class Table {
  readonly deck: Deck;
  readonly stock: Pile;
  readonly publicFields: readonly string[];
  readonly #shared: readonly (readonly [string, Sight])[];
  readonly #owned: readonly (readonly [string, Sight])[];
  /** By the number of seats. */
  readonly #piles: (readonly Pile[])[] = [];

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
    return (this.#piles[seats] ??= [null, ...range(seats)]
      .flatMap((seat) =>
        (seat === null ? this.#shared : this.#owned).map(([name, sight]) => ({
          name,
          sight,
          seat,
        })),
      )
      .map(({ name, sight, seat }, index) => {
        return { name, sight, seat, index, place: Object.freeze({ pile: name, seat }) };
      }));
  }

  find(place: PlaceName, seats: number): Pile {
    const name = typeof place === "string" ? place : place[0];
    const seat = typeof place === "string" ? null : place[1];
    for (const pile of this.piles(seats)) if (pile.seat === seat && pile.name === name) return pile;
    throw new RangeError(`There is no pile ${JSON.stringify(place)}.`);
  }

  at({ pile, seat }: Place): Pile {
    return seat === null ? this.find(pile, 0) : this.find([pile, seat], seat + 1);
  }

  /** A copy of the public fields alone, so that nothing else reaches a view by oversight. */
  publicPart(whole: Readonly<Record<string, unknown>>): Record<string, unknown> {
    const part: Record<string, unknown> = {};
    for (const field of this.publicFields) part[field] = whole[field];
    return part;
  }

  /** The kit's part of a state, with every card back in the stock and waiting to be shuffled. */
  gathered(seats: number): AnyState {
    const { cards, any } = this.deck;
    const piles = this.piles(seats);
    const memory = piles.map((pile) =>
      pile.name === "stock" ? [{ count: cards.length, among: any }] : [],
    );
    const state = { shuffling: this.stock.place, known: range(seats + 1).map(() => memory) };
    for (const pile of piles) put(state, pile, pile.name === "stock" ? cards : []);
    return state;
  }
}
