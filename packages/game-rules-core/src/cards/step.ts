import type { Seat, Transition } from "../contract/game.js";
import { checkInteger } from "../kit/guards.js";
import { allAmong, oneAmong, type Clues } from "./clues.js";
import { indexOfCard } from "./deck.js";
import { facesSeen, type CardEvent } from "./events.js";
import { afterMove, afterShuffle, type Witness } from "./memory.js";
import {
  cardsIn,
  isStack,
  seatsOf,
  sees,
  type AnyState,
  type Memory,
  type Pile,
  type Table,
} from "./table.js";
import type { CardIn, CardLayout, CardState, Owned, PlaceName } from "./types.js";

/**
 * What one action does to the cards. It works on a copy of the state, and notes the events and what
 * each viewer saw. Its methods throw a `RangeError` if asked for the impossible, such as a card that
 * is not there, so refuse a player's mistakes first.
 */
export interface Step<L extends CardLayout, State = CardState<L>> {
  /** The state, with the cards as they lie so far. */
  readonly state: State;
  /**
   * Moves cards onto a pile, and returns them. Whoever sees either pile sees their faces.
   *
   * @param cards - Which ones, from a hand or an open pile; or how many from the top, from any pile
   * but a hand. All of them by default.
   * @param how - With `"face-up"`, everybody sees them on their way.
   */
  move(
    from: PlaceName<L>,
    to: PlaceName<L>,
    cards?: readonly CardIn<L>[] | number,
    how?: "face-up",
  ): readonly CardIn<L>[];
  /** Gives each seat so many cards from the stock. */
  deal(to: Owned<L>, count: number): void;
  /** Shows cards where they lie, to everybody or to one seat. `cards` is as for `move`. */
  show(place: PlaceName<L>, cards?: readonly CardIn<L>[] | number, only?: Seat): void;
  /** Play has told everybody that a pile has no such card now. It says nothing of later arrivals. */
  lacks(place: PlaceName<L>, test: (card: CardIn<L>) => boolean): void;
  /** Play has told everybody that a hand has at least one such card. */
  holds(place: PlaceName<L>, test: (card: CardIn<L>) => boolean): void;
  /** Has chance shuffle a pile that nobody sees, after this step. */
  shuffle(place: PlaceName<L>): void;
  /** Puts all of a pile but its top card in the stock, which chance shuffles after this step. */
  restock(from: PlaceName<L>): void;
  /** Puts every card back in the stock, which chance shuffles after this step. */
  gather(): void;
  /** What `play` returns: the state with these changes, and the cards' events followed by yours. */
  end<const Events extends readonly unknown[] = []>(
    changes?: Partial<State>,
    ...events: Events
  ): Transition<State, CardEvent<L> | Events[number]>;
}

type Which = readonly unknown[] | number | undefined;

/** Some of a pile's cards. */
interface Packet {
  readonly cards: readonly unknown[];
  readonly rest: readonly unknown[];
  /** In a stack, how many lie beneath them. */
  readonly start: number;
}

const nameOf = ({ name, seat }: Pile) => (seat === null ? name : `${name}[${seat}]`);

export class AnyStep {
  readonly state: AnyState;
  readonly #table: Table;
  readonly #events: unknown[] = [];
  #hasEnded = false;

  constructor(table: Table, state: AnyState) {
    this.#table = table;
    this.state = { ...state };
  }

  move(from: PlaceName, to: PlaceName, which?: Which, how?: "face-up"): readonly unknown[] {
    const source = this.#pile(from);
    const packet = this.#pick(source, which);
    this.#carry(source, this.#pile(to), packet, how === "face-up");
    return packet.cards;
  }

  deal(to: string, count: number): void {
    for (let seat = 0; seat < seatsOf(this.state); seat++) this.move("stock", [to, seat], count);
  }

  show(place: PlaceName, which?: Which, only?: Seat): void {
    const pile = this.#pile(place);
    if (only !== undefined) checkInteger(only, "only", 0, seatsOf(this.state) - 1);
    this.#show(pile, this.#pick(pile, which), only ?? null);
  }

  lacks(place: PlaceName, test: (card: unknown) => boolean): void {
    const pile = this.#pile(place);
    if (cardsIn(this.state, pile).some((card) => test(card))) {
      throw new RangeError(`${nameOf(pile)} has a card that it is said to lack.`);
    }
    const others = this.#table.deck.where((card) => !test(card));
    this.#tell(pile, (clues) => allAmong(clues, others));
  }

  holds(place: PlaceName, test: (card: unknown) => boolean): void {
    const pile = this.#pile(place);
    if (isStack(pile)) throw new RangeError(`holds is for a hand, which ${nameOf(pile)} is not.`);
    if (!cardsIn(this.state, pile).some((card) => test(card))) {
      throw new RangeError(`${nameOf(pile)} has no such card as it is said to hold.`);
    }
    const faces = this.#table.deck.where(test);
    this.#tell(pile, (clues) => oneAmong(clues, faces));
  }

  shuffle(place: PlaceName): void {
    const pile = this.#pile(place);
    if (pile.sight !== "nobody") {
      throw new RangeError(`Only a pile that nobody sees can be shuffled, not ${nameOf(pile)}.`);
    }
    const { shuffling } = this.state;
    if (shuffling && !this.#awaitsShuffle(pile)) {
      throw new RangeError(`Chance must first shuffle ${shuffling.pile}.`);
    }
    this.state.shuffling = pile.place;
  }

  restock(from: PlaceName): void {
    const source = this.#pile(from);
    if (source.sight === "owner") throw new RangeError(`${nameOf(source)} has no top card.`);
    const all = cardsIn(this.state, source);
    const packet = { cards: all.slice(0, -1), rest: all.slice(-1), start: 0 };
    this.#carry(source, this.#table.stock, packet);
    this.shuffle("stock");
  }

  gather(): void {
    this.#table.gather(this.#open());
  }

  /** Chance's part: the pile that waited for it now lies in this order. */
  shuffled(pile: Pile, cards: readonly unknown[]): void {
    this.#learn((witness) => afterShuffle(witness, pile));
    this.#lay(pile, cards);
    this.state.shuffling = null;
    const size = cards.length;
    this.#events.push({ type: "cards-shuffled", place: pile.place, size } satisfies CardEvent);
  }

  end(changes?: object, ...events: unknown[]): Transition<AnyState, unknown> {
    const state = Object.assign(this.#open(), changes);
    this.#hasEnded = true;
    this.#events.push(...events);
    return { state, events: this.#events };
  }

  /** The state is changed in place until `end` hands it over. */
  #open(): AnyState {
    if (this.#hasEnded) throw new RangeError("This step has ended. Begin another.");
    return this.state;
  }

  #pile(place: PlaceName): Pile {
    return this.#table.find(place, seatsOf(this.#open()));
  }

  #awaitsShuffle({ name, seat }: Pile): boolean {
    const { shuffling } = this.state;
    return shuffling?.pile === name && shuffling.seat === seat;
  }

  #pick(pile: Pile, which: Which): Packet {
    const all = cardsIn(this.state, pile);
    if (this.#awaitsShuffle(pile)) {
      const cure = 'While state.shuffling is set, turn must give { kind: "chance" }.';
      throw new RangeError(`${nameOf(pile)} is yet to be shuffled. ${cure}`);
    }
    if (which === undefined) return { cards: all, rest: [], start: 0 };
    if (typeof which === "number") {
      if (pile.sight === "owner") {
        throw new RangeError(`${nameOf(pile)} has no top: name the cards to take from it.`);
      }
      const start = all.length - checkInteger(which, `The count from ${pile.name}`, 0, all.length);
      return { cards: all.slice(start), rest: all.slice(0, start), start };
    }
    if (isStack(pile)) {
      throw new RangeError(`Cards leave ${nameOf(pile)} from the top: say how many, not which.`);
    }
    let rest = all;
    const cards = which.map((card) => {
      const at = indexOfCard(rest, card);
      if (at < 0) throw new RangeError(`${JSON.stringify(card)} is not in ${nameOf(pile)}.`);
      const held = rest[at];
      rest = rest.toSpliced(at, 1);
      return held;
    });
    return { cards, rest, start: 0 };
  }

  #carry(from: Pile, to: Pile, { cards, rest, start }: Packet, isShown = false): void {
    if (cards.length === 0) return;
    const table = this.#table;
    const takesTop = from.sight === "top" && start === rest.length;
    const isOpen = isShown || from.sight === "all" || to.sight === "all";
    const faceUp = isOpen ? cards.length : Number(takesTop || to.sight === "top");
    const event = { type: "cards-moved", from: from.place, to: to.place, cards, faceUp } as const;
    this.#events.push(event);
    this.#learn((witness) =>
      afterMove(witness, from, to, facesSeen(table, event, witness.viewer), start),
    );
    this.#lay(from, rest);
    const heap = cardsIn(this.state, to).concat(cards);
    this.#lay(to, to.sight === "owner" ? table.deck.sorted(heap) : heap);
    if (takesTop && rest.length > 0) this.#show(from, this.#pick(from, 1), null);
  }

  #show(pile: Pile, { cards, start }: Packet, only: Seat | null): void {
    if (cards.length === 0) return;
    const event = { type: "cards-shown", from: pile.place, only, cards } as const;
    this.#events.push(event);
    this.#learn((witness) =>
      facesSeen(this.#table, event, witness.viewer) === cards
        ? afterMove(witness, pile, pile, cards, start)
        : witness.memory,
    );
  }

  #tell(pile: Pile, change: (clues: Clues) => Clues): void {
    this.#learn(({ viewer, memory }) =>
      sees(viewer, pile) ? memory : memory.with(pile.index, change(memory[pile.index])),
    );
  }

  #learn(change: (witness: Witness) => Memory): void {
    const [table, state] = [this.#table, this.state];
    const viewerAt = (at: number) => (at < seatsOf(state) ? at : "spectator");
    state.known = state.known.map(
      (memory, at) => memory && change({ table, state, viewer: viewerAt(at), memory }),
    );
  }

  #lay({ name, seat }: Pile, cards: readonly unknown[]): void {
    const { state } = this;
    state[name] = seat === null ? cards : (state[name] as unknown[]).with(seat, cards);
  }
}
