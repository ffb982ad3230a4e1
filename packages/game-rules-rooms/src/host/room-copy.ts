import { ok, unwrap, type Failure, type Game, type Refusal, type Result } from "game-rules-core";
import { diff } from "../protocol/patch.js";
import { overEvent } from "../room/events.js";
import type { Outage, RoomInput } from "../room/inputs.js";
import { changeRecord, readWithoutRules, restoreRoom } from "../room/records.js";
import { refuse } from "../room/refusals.js";
import { giveUp } from "../room/result.js";
import type { Room } from "../room/room.js";
import { stepRoom, type RoomStep } from "../room/step.js";
import { afterOutage, dueAt } from "../room/time.js";
import { entryFrom, entryOf, keepsEntry, type Entry } from "./directory.js";
import { blaming, Fault, Unloadable } from "./fault.js";
import type { Heartbeat } from "./heartbeat.js";
import { announce, workAlongside } from "./hooks.js";
import { tellHosts } from "./news.js";
import type { Settings } from "./settings.js";
import { readAtMost } from "./store.js";

/** A write fails only because another host's succeeded, so it takes a flood to use these up. */
const MAX_ATTEMPTS = 50;

/** A room that could not be loaded is not tried again for this long. */
const SET_ASIDE_MS = 10_000;

/** Two failures that are this close together count as one outage. */
const SAME_OUTAGE_MS = 60_000;

export const BUSY = /* @__PURE__ */ refuse(
  "room-busy",
  "The room is changing too fast. Try again.",
);

const PLACE_TAKEN = /* @__PURE__ */ refuse(
  "already-playing",
  "You are in another match from this queue.",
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

type Listener = (room: Room | undefined) => void;

/** This host's copy of a stored room. Its reads and writes take turns, and throw a `Fault` or the store's error. */
export class RoomCopy {
  readonly id: string;
  readonly listeners = new Set<Listener>();
  room: Room | undefined;
  /** Why the room could not be loaded at the last try. */
  unloadable: Unloadable | undefined;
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
  #reloadAt = 0;
  /** The latest time in which this room alone could not take a move. */
  #outage: Outage | undefined;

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

  /** @param except - A listener that is not told, since it will read the room itself afterwards. */
  submit(inputs: Inputs, except?: Listener): Promise<Result<Submitted, Refusal>> {
    return this.#inTurn(() => this.#write(inputs, except));
  }

  /** For a write that nobody waits on. A failure is logged. */
  submitQuietly(inputs: Inputs): Promise<unknown> {
    return this.submit(inputs).catch((error) => this.#settings.reportFailure(this.id, error));
  }

  /** Resolves at the room's next change, or after some time. */
  changeWithin(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const done = () => (cancel(), this.listeners.delete(done), resolve());
      const cancel = this.#settings.clock.after(ms, done);
      this.listeners.add(done);
    });
  }

  /** Notes that this host has just failed a player, so that the time is not charged to them. */
  excuseSince(since = this.#settings.clock.now()): void {
    const until = this.#settings.clock.now();
    const last = this.#outage?.until ?? -Infinity;
    const began = since - last < SAME_OUTAGE_MS ? last : since;
    const outage = { from: Math.max(began, this.room?.recoveredAt ?? began), until };
    // Many people may be sent away at once, and one note a second is enough.
    if (this.unloadable && until - last < 1000) return;
    this.#outage = outage;
    if (!this.unloadable) return void this.submitQuietly([]);
    tellHosts({ room: this.id, ...outage }, this.#settings).catch((error) =>
      this.#settings.reportFailure(this.id, error),
    );
  }

  /** The outages whose time this room's players have not yet been given back. */
  outagesOwed(): RoomInput[] {
    const { room } = this;
    if (!room || room.expired) return [];
    return [...this.#heartbeat.outages, ...(this.#outage ? [this.#outage] : [])]
      .filter((outage) => afterOutage(room, outage) !== room)
      .map((outage) => ({ type: "outage", ...outage }));
  }

  /** All the room's records. It throws if they are too large to load. */
  async readRecords(): Promise<readonly string[]> {
    const { store, limits } = this.#settings;
    return (await readAtMost(store, this.id, limits.matchBytes)) ?? [];
  }

  /** Gives up the match of a room that cannot be loaded, so that the app still hears of its end. */
  endUnloaded(): Promise<Room> {
    return this.#inTurn(async () => {
      const { room: before, phase } = readWithoutRules(await this.readRecords());
      if (phase !== "playing") return before;
      const room = {
        ...giveUp(before, "ended", this.#settings.clock.now()),
        version: before.version + 1,
      };
      const step = { room, record: changeRecord(before, room), events: [overEvent(room)] };
      this.#entry = undefined;
      if (!(await this.#append(before, step, entryFrom(room, "over", 0))))
        throw new Error(BUSY.error.message);
      announce(step.events, this.#settings);
      return room;
    });
  }

  async #write(inputs: Inputs, except?: Listener): Promise<Result<Submitted, Refusal>> {
    let isFresh = !this.room;
    if (isFresh) await this.#pull();
    let mayOwe = true;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++, isFresh = true) {
      if (this.#heartbeat.isDown) await this.#heartbeat.recover();
      const outages = mayOwe ? this.outagesOwed() : [];
      if (outages.length > 0) {
        mayOwe = await this.#giveTimeBack(outages);
        continue;
      }
      const before = this.room;
      const step = this.#step(inputs);
      if (step.ok && step.value.record !== null) {
        if (await this.#push(step.value, except)) return ok({ before, room: step.value.room });
        await this.#pull();
        // Nobody else has written to this room, so another room has a place in the directory that it needs.
        if (this.room === before) return PLACE_TAKEN;
      } else {
        // Only a write proves that the copy was up to date, so any other answer is checked.
        if (!isFresh) await this.#pull();
        if (this.room === before) return step.ok ? ok({ before, room: step.value.room }) : step;
      }
    }
    return BUSY;
  }

  /** It is a record of its own, so it stands even if the inputs are refused. It gives false if it cannot be made. */
  async #giveTimeBack(outages: RoomInput[]): Promise<boolean> {
    const before = this.room;
    try {
      const step = unwrap(this.#step(outages));
      // The outage may be that of the app's `alongside`, which must not keep the time from being given back.
      if (!(await this.#push(step, undefined, step.events.length > 0))) await this.#pull();
    } catch (error) {
      if (!(error instanceof Fault) || error instanceof Unloadable) throw error;
      this.#settings.reportFailure(this.id, error);
    }
    return this.room !== before;
  }

  #step(inputs: Inputs) {
    const { rulebooks, clock, random, botPaceMs, limits } = this.#settings;
    const { matchSteps, matchBytes } = limits;
    const context = { rulebooks, now: clock.now(), random, botPaceMs, matchSteps, matchBytes };
    return blaming("the rules", () => {
      const chosen = typeof inputs === "function" ? inputs(this.room) : inputs;
      return "ok" in chosen ? chosen : stepRoom(this.room, chosen, context);
    });
  }

  async #push(step: RoomStep, except?: Listener, asksApp = true): Promise<boolean> {
    const { room } = this;
    const entry = (room && keepsEntry(room, step.room) && this.#entry) || this.#entryOf(step.room);
    if (!(await this.#append(room, step, entry, asksApp))) return false;
    this.#become(step.room, true, except);
    announce(step.events, this.#settings);
    return true;
  }

  async #append(
    before: Room | undefined,
    step: RoomStep,
    entry: Entry | undefined,
    asksApp = true,
  ) {
    const { room, record, events } = step;
    if (record === null) return true;
    const settings = this.#settings;
    const [old, due, began] = [this.#entry, dueAt(room, settings), settings.clock.now()];
    const stored = await settings.store.append({
      room: this.id,
      version: room.version,
      record,
      due: due === Infinity ? null : Math.ceil(due),
      replacesEarlier: room.wholeAt === room.version,
      summary: entry?.summary === old?.summary ? undefined : entry?.summary,
      places: diff(old?.places, entry?.places) && (entry?.places ?? []),
      alongside: asksApp ? workAlongside(before, room, events, settings) : undefined,
    });
    if (!stored) return false;
    this.#heartbeat.storeWorked();
    settings.counts.records++;
    settings.counts.commitMs += settings.clock.now() - began;
    this.#entry = entry;
    return true;
  }

  async #pull(): Promise<void> {
    const { store, rulebooks, clock, limits } = this.#settings;
    if (this.unloadable && clock.now() < this.#reloadAt) throw this.unloadable;
    const known = this.room;
    const records = await (
      known ? store.read(this.id, known.version) : readAtMost(store, this.id, limits.matchBytes)
    ).catch((error: unknown) => {
      throw error instanceof Unloadable ? this.#setAside(error) : error;
    });
    let room;
    try {
      room = records && (records.length === 0 ? known : restoreRoom(known, records, rulebooks));
    } catch (cause) {
      throw this.#setAside(new Unloadable(cause));
    }
    this.unloadable = undefined;
    if (room === known) return;
    this.#entry = room && this.#entryOf(room);
    this.#become(room, false);
  }

  #setAside(error: Unloadable): Unloadable {
    const { clock, report } = this.#settings;
    if (!this.unloadable) report("a room cannot be loaded", this.id, error.message);
    [this.unloadable, this.#reloadAt] = [error, clock.now() + SET_ASIDE_MS];
    if (this.room) this.#become(undefined, false);
    return error;
  }

  #entryOf(room: Room): Entry | undefined {
    const { store, rulebooks } = this.#settings;
    return store.find && entryOf(room, rulebooks);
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
