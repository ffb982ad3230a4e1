import { ok, refuse, type Failure, type Refusal, type Result } from "game-rules-core";
import { nextDuty } from "../clocks.js";
import type { RoomInput } from "../inputs.js";
import { restoreRoom } from "../records.js";
import type { Room } from "../room.js";
import { stepRoom } from "../step.js";
import type { Settings } from "./options.js";

/** A write fails only because another host's succeeded, so it takes a flood to use these up. */
const MAX_ATTEMPTS = 50;

/** Inputs, or a function that chooses them from the room as it stands. It may be called again. */
export type Inputs =
  readonly RoomInput[] | ((room: Room | undefined) => readonly RoomInput[] | Failure<Refusal>);

/** What became of some inputs. */
export interface Submitted {
  /** The room that they were applied to; `undefined` if they opened it. */
  readonly before: Room | undefined;
  /** The room that they made, which has been stored. */
  readonly room: Room;
}

export type Listener = (room: Room | undefined) => void;

export function dueAt(room: Room, { botPaceMs, limits }: Settings): number {
  return nextDuty(room, botPaceMs)?.at ?? room.activeAt + limits.idleMs;
}

/** This host's copy of a stored room. Its reads and writes take turns. */
export class CachedRoom {
  readonly id: string;
  readonly listeners = new Set<Listener>();
  room: Room | undefined;
  /** Whether the newest record is this host's own. */
  wroteLast = false;
  /** How many reads and writes are waiting or under way. */
  jobs = 0;
  readonly #settings: Settings;
  readonly #onChange: () => void;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(id: string, settings: Settings, onChange: () => void) {
    this.id = id;
    this.#settings = settings;
    this.#onChange = onChange;
  }

  /** Catches up with the store, unless this copy has reached `version` by its turn. */
  refresh(version = Infinity): Promise<Room | undefined> {
    return this.#inTurn(async () => {
      if ((this.room?.version ?? 0) < version) await this.#pull();
      return this.room;
    });
  }

  /** @param except - A listener who will look for itself once this is done. */
  submit(inputs: Inputs, except?: Listener): Promise<Result<Submitted, Refusal>> {
    return this.#inTurn(async () => {
      let fresh = !this.room;
      if (fresh) await this.#pull();
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++, fresh = true) {
        const before = this.room;
        const step = this.#step(inputs);
        if (step.ok && step.value.record !== null) {
          const { room, record } = step.value;
          if (await this.#push(room, record, except)) return ok({ before, room });
          await this.#pull();
        } else {
          // Only a write proves that the copy was up to date, so any other answer is checked.
          if (!fresh) await this.#pull();
          if (this.room === before) return step.ok ? ok({ before, room: step.value.room }) : step;
        }
      }
      return refuse("room-busy", "The room is changing too fast. Try again.");
    });
  }

  #step(inputs: Inputs) {
    const { rulebooks, clock, random, botPaceMs } = this.#settings;
    const chosen = typeof inputs === "function" ? inputs(this.room) : inputs;
    if ("ok" in chosen) return chosen;
    return stepRoom(this.room, chosen, { rulebooks, now: clock.now(), random, botPaceMs });
  }

  async #push(room: Room, record: string, except: Listener | undefined): Promise<boolean> {
    const due = dueAt(room, this.#settings);
    const stored = await this.#settings.store.append({
      room: this.id,
      version: room.version,
      record,
      due: due === Infinity ? null : Math.ceil(due),
      alongside: this.#settings.alongside?.(this.room, room),
    });
    if (stored) this.#become(room, true, except);
    return stored;
  }

  async #pull(): Promise<void> {
    const { store, rulebooks } = this.#settings;
    const records = await store.read(this.id, this.room?.version ?? 0);
    if (records?.length) this.#become(restoreRoom(this.room, records, rulebooks), false);
    else if (!records && this.room) this.#become(undefined, false);
  }

  #become(room: Room | undefined, wroteLast: boolean, except?: Listener): void {
    this.room = room;
    this.wroteLast = wroteLast;
    this.#onChange();
    for (const listener of [...this.listeners]) {
      try {
        if (listener !== except) listener(room);
      } catch (error) {
        this.#settings.report("a listener failed", this.id, error);
      }
    }
  }

  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    this.jobs++;
    const result = this.#queue.then(job);
    const done = () => void this.jobs--;
    this.#queue = result.then(done, done);
    return result;
  }
}
