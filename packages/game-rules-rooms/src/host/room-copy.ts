import { ok, unwrap, type Failure, type Game, type Refusal, type Result } from "game-rules-core";
import type { RoomInput } from "../room/inputs.js";
import { afterOutage } from "../room/outage.js";
import { diff } from "../protocol/patch.js";
import { restoreRoom } from "../room/records.js";
import { refuse } from "../room/refusals.js";
import type { Room } from "../room/room.js";
import { stepRoom, type RoomStep } from "../room/step.js";
import { entryOf, type Entry } from "./directory.js";
import { dueAt } from "./due.js";
import { blaming, Fault } from "./fault.js";
import type { Heartbeat } from "./heartbeat.js";
import { announce, workAlongside } from "./hooks.js";
import type { Settings } from "./settings.js";

/** A write fails only because another host's succeeded, so it takes a flood to use these up. */
const MAX_ATTEMPTS = 50;

export const BUSY = /* @__PURE__ */ refuse(
  "room-busy",
  "The room is changing too fast. Try again.",
);

/** Inputs, or a function that chooses them from the room as it stands. It may be called again. */
export type Inputs<Meta = unknown, G extends Game = Game> =
  | readonly RoomInput<Meta>[]
  | ((room: Room<Meta, G> | undefined) => readonly RoomInput<Meta>[] | Failure<Refusal>);

/** What became of some inputs. */
export interface Submitted<Meta = unknown, G extends Game = Game> {
  /** The room that they were applied to; `undefined` if they opened it. */
  readonly before: Room<Meta, G> | undefined;
  /** The room that they made, which has been stored. */
  readonly room: Room<Meta, G>;
}

export type Listener = (room: Room | undefined) => void;

/** This host's copy of a stored room. Its reads and writes take turns, and throw a `Fault` or the store's error. */
export class RoomCopy {
  readonly id: string;
  readonly listeners = new Set<Listener>();
  room: Room | undefined;
  /** Whether the newest record is this host's own. */
  wroteLast = false;
  /** How many reads and writes are waiting or under way. */
  jobs = 0;
  readonly #settings: Settings;
  readonly #heartbeat: Heartbeat;
  readonly #onChange: () => void;
  /** What the directory has of `room`. */
  #entry: Entry | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(id: string, settings: Settings, heartbeat: Heartbeat, onChange: () => void) {
    this.id = id;
    this.#settings = settings;
    this.#heartbeat = heartbeat;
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
    return this.#inTurn(() => this.#write(inputs, except));
  }

  /** The input that gives this room's players the time of an outage back, unless they have had it. */
  outageOwed(): RoomInput | undefined {
    const { room } = this;
    if (!room || room.expired) return undefined;
    const outage = this.#heartbeat.outages.find((outage) => afterOutage(room, outage) !== room);
    return outage && { type: "outage", ...outage };
  }

  async #write(inputs: Inputs, except?: Listener): Promise<Result<Submitted, Refusal>> {
    let fresh = !this.room;
    if (fresh) await this.#pull();
    let owes = true;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++, fresh = true) {
      if (this.#heartbeat.isDown) await this.#heartbeat.recover();
      const outage = owes && this.outageOwed();
      if (outage) {
        owes = await this.#makeUpFor(outage);
        continue;
      }
      const before = this.room;
      const step = this.#step(inputs);
      if (step.ok && step.value.record !== null) {
        if (await this.#push(step.value, except)) return ok({ before, room: step.value.room });
        await this.#pull();
      } else {
        // Only a write proves that the copy was up to date, so any other answer is checked.
        if (!fresh) await this.#pull();
        if (this.room === before) return step.ok ? ok({ before, room: step.value.room }) : step;
      }
    }
    return BUSY;
  }

  /** It is a record of its own, which stands though the inputs are refused. False if a fault prevents it. */
  async #makeUpFor(outage: RoomInput): Promise<boolean> {
    try {
      if (!(await this.#push(unwrap(this.#step([outage]))))) await this.#pull();
      return true;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.#settings.report(`${error.culprit} failed`, this.id, error);
      return false;
    }
  }

  #step(inputs: Inputs) {
    const { rulebooks, clock, random, botPaceMs, limits } = this.#settings;
    const context = {
      rulebooks,
      now: clock.now(),
      random,
      botPaceMs,
      matchSteps: limits.matchSteps,
    };
    return blaming("the rules", () => {
      const chosen = typeof inputs === "function" ? inputs(this.room) : inputs;
      return "ok" in chosen ? chosen : stepRoom(this.room, chosen, context);
    });
  }

  async #push({ room, record, events }: RoomStep, except?: Listener): Promise<boolean> {
    if (record === null) return true;
    const settings = this.#settings;
    const due = dueAt(room, settings);
    const [old, entry] = [this.#entry, this.#entryOf(room)];
    const stored = await settings.store.append({
      room: this.id,
      version: room.version,
      record,
      due: due === Infinity ? null : Math.ceil(due),
      replacesEarlier: room.wholeAt === room.version,
      summary: entry?.summary === old?.summary ? undefined : entry?.summary,
      places: diff(old?.places, entry?.places) && (entry?.places ?? []),
      alongside: workAlongside(this.room, room, events, settings),
    });
    if (!stored) return false;
    settings.counts.records++;
    this.#entry = entry;
    this.#become(room, true, except);
    announce(events, settings);
    return true;
  }

  async #pull(): Promise<void> {
    const { store, rulebooks } = this.#settings;
    const records = await store.read(this.id, this.room?.version ?? 0);
    if (records ? records.length === 0 : !this.room) return;
    const room = records && blaming("the rules", () => restoreRoom(this.room, records, rulebooks));
    this.#entry = room && this.#entryOf(room);
    this.#become(room, false);
  }

  #entryOf(room: Room): Entry | undefined {
    const { store, rulebooks } = this.#settings;
    return store.find ? blaming("the rules", () => entryOf(room, rulebooks)) : undefined;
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
