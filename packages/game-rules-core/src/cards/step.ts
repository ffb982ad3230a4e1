import type { Seat } from "../contract/game.js";
import { checkChoice, checkInteger } from "../kit/guards.js";
import { range, replaceAt } from "../kit/lists.js";
import type { Layout, Task } from "../kit/table/layout.js";
import { AnyStep } from "../kit/table/step.js";
import type { How, Which } from "./card-step.js";
import { allAmong, exactlyAmong, oneAmong, placedAmong, type Clues } from "./clues.js";
import { indexOfCard } from "./deck.js";
import { facesSeen, type CardEvent } from "./events.js";
import { afterMove, afterShow, afterShuffle, type Witness } from "./memory.js";
import {
  byPile,
  cardsIn,
  isStack,
  nameOf,
  sees,
  type AnyCardState,
  type Memory,
  type Pile,
  type Piles,
} from "./piles.js";
import { poolsAfterMove } from "./pools.js";
import { startOf } from "./start.js";
import type { PlaceName } from "./types.js";

/** Work on the cards that waits for chance. Piles are given by their index. */
export interface CardTask extends Task {
  readonly type: "shuffle" | "draw" | "random-card";
  readonly from: number;
  readonly to: number;
  readonly count?: number;
  readonly refill?: number | null;
}

/** Some of a pile's cards. */
interface Packet {
  readonly cards: readonly unknown[];
  readonly rest: readonly unknown[];
  /** In a stack, how many lie beneath them. */
  readonly start: number;
}

type Test = (card: unknown) => boolean;

/** A `CardStep` for any layout. */
export class AnyCardStep extends AnyStep<AnyCardState> {
  readonly #piles: Piles;

  constructor(layout: Layout, piles: Piles, state: AnyCardState) {
    super(layout, state);
    this.#piles = piles;
  }

  move(from: PlaceName, to: PlaceName, which?: Which<unknown>, ...how: How[]): readonly unknown[] {
    for (const word of how) checkChoice(word, "how", ["face-up", "under"]);
    const source = this.#settled(from);
    const packet = this.#pick(source, which);
    this.#carry(source, this.#pile(to), packet, how);
    return packet.cards;
  }

  deal(to: string, count?: number): void {
    const { seats } = this.state.known;
    const { length } = cardsIn(this.state, this.#piles.stock);
    for (const seat of range(seats)) {
      this.move("stock", [to, seat], count ?? Math.floor((length + seats - 1 - seat) / seats));
    }
  }

  draw(from: PlaceName, to: PlaceName, count: number, refillFrom?: PlaceName): void {
    const source = refillFrom === undefined ? this.#pile(from) : this.#faceDown(from);
    const refill = refillFrom === undefined ? null : this.#pile(refillFrom).index;
    if (source.seenBy === "owner")
      throw new RangeError(`${nameOf(source)} has no top to draw from.`);
    checkInteger(count, "count", 0, Number.MAX_SAFE_INTEGER);
    this.#queue({ type: "draw", from: source.index, to: this.#pile(to).index, count, refill });
  }

  takeAtRandom(from: PlaceName, to: PlaceName): void {
    this.needsPhases("takeAtRandom");
    const source = this.#pile(from);
    if (isStack(source))
      throw new RangeError(`${nameOf(source)} is not a hand: take from its top.`);
    this.#queue({ type: "random-card", from: source.index, to: this.#pile(to).index });
  }

  show(place: PlaceName, which?: Which<unknown>, only?: Seat): void {
    const pile = this.#settled(place);
    this.#show(pile, this.#pick(pile, which), only === undefined ? null : this.checkSeat(only));
  }

  hint(place: PlaceName, test: Test, to?: Seat): void {
    const pile = this.#settled(place);
    const only = to === undefined ? null : this.checkSeat(to);
    const { deck } = this.#piles;
    const cards = cardsIn(this.state, pile);
    const places = range(cards.length).filter((at) => test(cards[at]));
    const [count, at] = [places.length, isStack(pile) ? places : null];
    const among = deck.faces.filter((face) => test(face));
    this.events.push({
      type: "cards-hinted",
      place: pile.place,
      only,
      among,
      count,
      at,
    } satisfies CardEvent);
    const [yes, no] = [deck.where(test), deck.where((card) => !test(card))];
    this.#tell(
      pile,
      (clues) => (at ? placedAmong(clues, at, yes, no) : exactlyAmong(clues, count, yes, no)),
      only,
    );
  }

  lacks(place: PlaceName, test: Test): void {
    const pile = this.#pile(place);
    if (cardsIn(this.state, pile).some((card) => test(card))) {
      throw new RangeError(`${nameOf(pile)} has a card that it is said to lack.`);
    }
    const others = this.#piles.deck.where((card) => !test(card));
    this.#tell(pile, (clues) => allAmong(clues, others));
  }

  holds(place: PlaceName, test: Test): void {
    const pile = this.#pile(place);
    if (isStack(pile)) throw new RangeError(`holds is for a hand, which ${nameOf(pile)} is not.`);
    if (!cardsIn(this.state, pile).some((card) => test(card))) {
      throw new RangeError(`${nameOf(pile)} has no such card as it is said to hold.`);
    }
    const faces = this.#piles.deck.where(test);
    this.#tell(pile, (clues) => oneAmong(clues, faces));
  }

  shuffle(place: PlaceName): void {
    const { index } = this.#faceDown(place);
    const last = this.#tasks.at(-1);
    if (last?.type !== "shuffle" || last.from !== index) this.#queue(shuffleOf(index));
  }

  restock(from: PlaceName): void {
    const source = this.#settled(from);
    if (source.seenBy === "owner") throw new RangeError(`${nameOf(source)} has no top card.`);
    const all = cardsIn(this.state, source);
    const packet = { cards: all.slice(0, -1), rest: all.slice(-1), start: 0 };
    this.#carry(source, this.#piles.stock, packet);
    this.shuffle("stock");
  }

  gather(): void {
    const state = this.open();
    const { seats, memories: had } = state.known as Partial<AnyCardState["known"]> & {
      seats: number;
    };
    const { cards, memories, pools } = startOf(this.#piles, seats);
    for (const row of this.#piles.rows(seats))
      state[row.name] = byPile(row, ({ index }) => cards[index]);
    this.note({
      memories: memories.map((memory, at) => (had?.[at] === null ? null : memory)),
      pools: pools.map((own, at) => (had?.[at] === null ? [] : own)),
    });
    const faceDown = this.#all.filter(
      ({ seenBy, index }) => seenBy === "nobody" && cards[index].length > 0,
    );
    const rolls = this.#tasks.filter((task) => !("from" in task));
    this.wait([...rolls, ...faceDown.map(({ index }) => shuffleOf(index))]);
  }

  /** Chance's part in a shuffle. */
  shuffled({ from }: CardTask, cards: readonly unknown[]): void {
    const pile = this.#all[from];
    this.#learn((witness) => afterShuffle(witness, pile));
    this.#lay(pile, cards);
    this.events.push({
      type: "cards-shuffled",
      place: pile.place,
      size: cards.length,
    } satisfies CardEvent);
  }

  /** Chance's part in taking a card at random. */
  taken({ from, to }: CardTask, card: unknown): void {
    this.#carry(this.#all[from], this.#all[to], this.#pick(this.#all[from], [card]));
  }

  /** Carries out the tasks that need no chance, and leaves the rest for after this step. */
  override wait(pending: readonly Task[]): void {
    const tasks = [...pending] as CardTask[];
    for (let task = tasks.at(0); task && task.type !== "shuffle"; task = tasks.at(0)) {
      if (task.type === "draw") tasks.splice(0, 1, ...this.#draw(task));
      else if (task.type === "random-card" && this.#size(task.from) === 0) tasks.shift();
      else break;
    }
    super.wait(tasks);
    this.state.shuffling = tasks.at(0)?.type === "shuffle" ? this.#all[tasks[0].from].place : null;
  }

  /** Draws what there is, and returns the tasks that will draw the rest. */
  #draw(task: CardTask): CardTask[] {
    const { from, to, count = 0, refill = null } = task;
    const [source, drawn] = [this.#all[from], Math.min(count, this.#size(from))];
    this.#carry(source, this.#all[to], this.#pick(source, drawn));
    if (drawn === count || refill === null || this.#size(refill) === 0) return [];
    this.#carry(this.#all[refill], source, this.#pick(this.#all[refill], undefined));
    return [shuffleOf(from), { ...task, count: count - drawn, refill: null }];
  }

  get #all(): readonly Pile[] {
    return this.#piles.all(this.state.known.seats);
  }

  get #tasks(): readonly CardTask[] {
    return this.state.known.pending as CardTask[];
  }

  #size(index: number): number {
    return cardsIn(this.state, this.#all[index]).length;
  }

  #queue(task: CardTask): void {
    this.wait([...this.#tasks, task]);
  }

  #pile(place: PlaceName): Pile {
    return this.#piles.find(place, this.open().known.seats);
  }

  #faceDown(place: PlaceName): Pile {
    const pile = this.#pile(place);
    if (pile.seenBy === "nobody") return pile;
    throw new RangeError(`Only a pile that nobody sees can be shuffled, not ${nameOf(pile)}.`);
  }

  /** A pile whose cards do not depend on what chance has yet to do. */
  #settled(place: PlaceName): Pile {
    const pile = this.#pile(place);
    if (!this.#tasks.some(({ from, to }) => from === pile.index || to === pile.index)) return pile;
    const cure = this.state.phase
      ? "Use draw, or go on in the next of a phase."
      : 'While state.shuffling is set, turn must give { kind: "chance" }.';
    throw new RangeError(`${nameOf(pile)} waits for chance, which acts after this step. ${cure}`);
  }

  #pick(pile: Pile, which: Which<unknown> | undefined): Packet {
    const all = cardsIn(this.state, pile);
    if (which === undefined) return { cards: all, rest: [], start: 0 };
    if (typeof which === "number" || "position" in which) {
      if (pile.seenBy === "owner") {
        throw new RangeError(`${nameOf(pile)} has no top: name the cards to take from it.`);
      }
      const isCount = typeof which === "number";
      const start = isCount
        ? all.length - checkInteger(which, `The count from ${pile.name}`, 0, all.length)
        : checkInteger(which.position, `The position in ${pile.name}`, 0, all.length - 1);
      const end = isCount ? all.length : start + 1;
      const rest =
        end < all.length ? all.slice(0, start).concat(all.slice(end)) : all.slice(0, start);
      return { cards: all.slice(start, end), rest, start };
    }
    if (isStack(pile)) {
      throw new RangeError(`Cards leave ${nameOf(pile)} by position: say how many, not which.`);
    }
    const rest = [...all];
    const cards = which.map((card) => {
      const at = indexOfCard(rest, card);
      if (at < 0) throw new RangeError(`${JSON.stringify(card)} is not in ${nameOf(pile)}.`);
      return rest.splice(at, 1)[0];
    });
    return { cards, rest, start: 0 };
  }

  #carry(from: Pile, to: Pile, { cards, rest, start }: Packet, how: readonly How[] = []): void {
    if (cards.length === 0) return;
    const piles = this.#piles;
    const heap = from === to ? rest : cardsIn(this.state, to);
    const under = how.includes("under") && heap.length > 0;
    const takesTop = from.seenBy === "top" && start === rest.length;
    const isOpen = how.includes("face-up") || from.seenBy === "all" || to.seenBy === "all";
    const faceUp = isOpen ? cards.length : Number(takesTop || (to.seenBy === "top" && !under));
    const at = isStack(from) ? start : null;
    const event = {
      type: "cards-moved",
      from: from.place,
      to: to.place,
      cards,
      faceUp,
      at,
      under,
    } as const;
    this.events.push(event);
    this.#learn((witness) =>
      afterMove(witness, from, to, facesSeen(piles, event, witness.viewer), start, under),
    );
    const { seats, pools } = this.state.known;
    if (pools.some((own) => own.length > 0)) {
      const move = { from, to, empties: rest.length === 0 && from !== to };
      const seenBy = (at: number) => facesSeen(piles, event, at < seats ? at : "spectator");
      this.note({
        pools: pools.map((own, at) => poolsAfterMove(own, piles.deck, move, seenBy(at))),
      });
    }
    this.#lay(from, rest);
    // The solver puts a shuffle off until a card is read. `slice` and `concat` move cards without reading them.
    const both = under ? heap.slice(0, 0).concat(cards, heap) : heap.concat(cards);
    this.#lay(to, to.seenBy === "owner" ? piles.deck.sorted(both) : both);
    if (takesTop && rest.length > 0) this.#show(from, this.#pick(from, 1), null);
  }

  #show(pile: Pile, { cards, start }: Packet, only: Seat | null): void {
    if (cards.length === 0) return;
    const at = isStack(pile) ? start : null;
    const event = { type: "cards-shown", from: pile.place, only, cards, at } as const;
    this.events.push(event);
    this.#learn((witness) =>
      facesSeen(this.#piles, event, witness.viewer) === cards
        ? afterShow(witness, pile, cards, start)
        : witness.memory,
    );
  }

  #tell(pile: Pile, change: (clues: Clues) => Clues, only: Seat | null = null): void {
    this.#learn(({ viewer, memory }) =>
      sees(viewer, pile) || (only ?? viewer) !== viewer
        ? memory
        : replaceAt(memory, pile.index, change(memory[pile.index])),
    );
  }

  #learn(change: (witness: Witness) => Memory): void {
    const [piles, state] = [this.#piles, this.state];
    const { seats, pending, passed, limits, pools } = state.known;
    const memories = state.known.memories.map(
      (memory, at) =>
        memory && change({ piles, state, viewer: at < seats ? at : "spectator", memory }),
    );
    state.known = { seats, pending, passed, limits, memories, pools };
  }

  #lay({ name, seat }: Pile, cards: readonly unknown[]): void {
    const { state } = this;
    state[name] = seat === null ? cards : replaceAt(state[name] as unknown[], seat, cards);
  }
}

const shuffleOf = (index: number): CardTask => ({ type: "shuffle", from: index, to: index });
