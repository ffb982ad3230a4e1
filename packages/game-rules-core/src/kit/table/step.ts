import type { Seat, Transition } from "../../contract/game.js";
import { sameJson } from "../../contract/json.js";
import { describe } from "../describe.js";
import { checkChoice, checkInteger, checkRecord } from "../guards.js";
import { range, replaceAt } from "../lists.js";
import type { AnyState, Fields, Known, Layout, Task } from "./layout.js";
import type { Ending } from "./types.js";

export const MAX_DICE = 1000;

export interface RollTask extends Task {
  readonly type: "random-roll";
  readonly secret: string;
  readonly counts: readonly number[];
}

export type BySeat = readonly (readonly unknown[])[];

/** A `TableStep` for any layout. */
export class AnyStep<State extends AnyState = AnyState> {
  readonly state: State;
  protected readonly events: unknown[] = [];
  readonly #layout: Layout;
  #hasEnded = false;

  constructor(layout: Layout, state: State) {
    this.#layout = layout;
    this.state = { ...state };
  }

  set(changes: Fields): void {
    const state: AnyState = this.open();
    for (const field in changes) {
      if (!(field in state)) throw new RangeError(`The state has no field ${describe(field)}.`);
      if (changes[field] !== state[field] && this.#layout.reserved.includes(field)) {
        throw new RangeError(`${field} is not a public field: change it with a step's methods.`);
      }
      state[field] = changes[field];
    }
  }

  tell(type: string, fields: Fields): void {
    this.open();
    this.events.push({ type, ...fields });
  }

  go(name: string, fields?: Fields): void {
    const { phases } = this.#layout;
    const first = (phases.get(name) ?? checkChoice(name, "phase", [...phases.keys()])) as Fields;
    if (fields) checkRecord(fields, name, Object.keys(first));
    this.#enter({ name, ...first, ...fields });
    if (this.state.known.passed.length > 0) this.note({ passed: [] });
  }

  finish({ winners, reason, scores }: Ending): void {
    this.needsPhases("finish");
    this.#enter({ name: "over", winners, reason, ...(scores && { scores }) });
  }

  roll(secret: string, count: number | readonly number[], only?: Seat): void {
    this.needsPhases("roll");
    const { seats, pending } = this.state.known;
    const rolling = only === undefined ? range(seats) : [this.checkSeat(only)];
    const earlier = (pending as RollTask[]).find((task) => task.secret === secret);
    const counts = range(seats).map((seat) =>
      rolling.includes(seat)
        ? checkInteger(typeof count === "number" ? count : count[seat], "count", 0, MAX_DICE)
        : (earlier?.counts[seat] ?? 0),
    );
    const others = pending.filter((task) => task !== earlier);
    this.wait(others);
    this.#empty(secret, rolling);
    this.wait([...others, { type: "random-roll", secret, counts } as RollTask]);
  }

  /** Chance's part in a roll. */
  rolled(secret: string, faces: BySeat): void {
    const state: AnyState = this.state;
    state[secret] = (state[secret] as BySeat).map((kept, seat) => [...kept, ...faces[seat]]);
    faces.forEach((values, seat) => {
      if (values.length > 0) this.tell("secret-rolled", { secret, seat, values });
    });
  }

  seal(secret: string, seat: Seat, value: unknown, among?: readonly unknown[]): void {
    const held = this.#held(secret);
    const at = held[this.checkSeat(seat)].length;
    const lacksIt = (values?: readonly unknown[]) => values?.every((one) => !sameJson(one, value));
    if (lacksIt(this.#layout.secrets.get(secret)) || lacksIt(among)) {
      throw new RangeError(`${describe(value)} is not among the values of ${secret}.`);
    }
    (this.state as AnyState)[secret] = replaceAt(held, seat, [...held[seat], value]);
    if (among) this.note({ limits: [...this.state.known.limits, { secret, seat, at, among }] });
    this.tell("secret-sealed", { secret, seat, values: [value] });
  }

  reveal(secret: string, only?: Seat): BySeat {
    const seats = only === undefined ? range(this.state.known.seats) : [this.checkSeat(only)];
    const shown = this.#empty(secret, seats);
    shown.forEach((values, seat) => {
      if (values.length > 0) this.tell("secret-revealed", { secret, seat, values });
    });
    return shown;
  }

  tally(secret: string): readonly unknown[] {
    const all = this.#empty(secret, range(this.state.known.seats)).flat();
    const order = this.#layout.secrets.get(secret) ?? [];
    const values = order.flatMap((value) => all.filter((other) => sameJson(value, other)));
    this.tell("secret-tallied", { secret, values });
    return values;
  }

  end(changes: Fields = {}, ...events: unknown[]): Transition<State, unknown> {
    this.set(changes);
    this.#hasEnded = true;
    this.events.push(...events);
    return { state: this.state, events: this.events };
  }

  /** Changes the kit's bookkeeping. */
  note(changes: Partial<Known | State["known"]>): void {
    const state = this.open();
    state.known = { ...state.known, ...changes };
  }

  /** Leaves these tasks, in order, for after this step. */
  wait(pending: readonly Task[]): void {
    this.note({ pending });
  }

  /** The state is changed in place until `end` hands it over. */
  protected open(): State {
    if (!this.#hasEnded) return this.state;
    throw new RangeError("This step has ended. Begin another, or in a phase, do not call end.");
  }

  protected needsPhases(method: string): void {
    if (!this.state.phase) throw new RangeError(`${method} is for a layout that has phases.`);
  }

  #enter(phase: NonNullable<AnyState["phase"]>): void {
    if (this.state.phase?.name === "over") throw new RangeError("The game has finished.");
    this.open().phase = phase;
  }

  protected checkSeat(seat: Seat): Seat {
    return checkInteger(seat, "seat", 0, this.state.known.seats - 1);
  }

  #held(secret: string): BySeat {
    const { secrets } = this.#layout;
    if (!secrets.has(secret)) checkChoice(secret, "secret", [...secrets.keys()]);
    if (this.state.known.pending.some((task) => (task as RollTask).secret === secret)) {
      throw new RangeError(`Chance rolls ${secret} after this step: read it in the next phase.`);
    }
    return this.open()[secret] as BySeat;
  }

  /** Takes away some seats' values, and returns them by seat. */
  #empty(secret: string, seats: readonly Seat[]): BySeat {
    const held = this.#held(secret);
    const { limits } = this.state.known;
    (this.state as AnyState)[secret] = held.map((own, seat) => (seats.includes(seat) ? [] : own));
    this.note({ limits: limits.filter((it) => it.secret !== secret || !seats.includes(it.seat)) });
    return held.map((own, seat) => (seats.includes(seat) ? own : []));
  }
}
