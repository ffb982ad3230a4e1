import type { Refusal, Result } from "game-rules-core";
import { about } from "../room/events.js";
import { readWithoutRules } from "../room/records.js";
import { refuse } from "../room/refusals.js";
import { phaseOf, type Room } from "../room/room.js";
import { brokenExpiresAt, DAY_MS, dueAt, expiresAt, nextDuty } from "../room/time.js";
import type { Audience } from "./audience.js";
import { Fault, Unloadable } from "./fault.js";
import type { Heartbeat } from "./heartbeat.js";
import { announce } from "./hooks.js";
import type { Inputs, RoomCopy, Submitted } from "./room-copy.js";
import type { Settings } from "./settings.js";
import { standIn } from "./stand-in.js";

/** The host that wrote last gets this head start, so that hosts seldom think the same move twice. */
export const HEAD_START_MS = 1000;

const RETRY_MS = 5000;

/** How often a room that cannot be loaded is looked at again. */
const UNLOADABLE_RETRY_MS = 600_000;

/** If the store has a room as due at least this long before it is, the stored time is corrected. */
const MISDATED_MS = 60_000;

const OVERDUE = /* @__PURE__ */ refuse("room-busy", "The room owes a move first.");

/** Loading a room replays its match, so one that is due again this soon is worth keeping. */
const SOON_MS = 10_000;

/** Does what falls due in one room: moves for bots and absent players, time-outs, and its expiry. */
export class RoomTimer {
  readonly #copy: RoomCopy;
  readonly #audience: Audience;
  readonly #heartbeat: Heartbeat;
  readonly #settings: Settings;
  #cancel: (() => void) | undefined;
  #setFor = Infinity;
  #acting: Promise<void> | undefined;
  #notBefore = 0;
  #released = false;
  /** The players' moves that have arrived, and wait for the app's `allow`. */
  readonly pendingMoves = new Set<Promise<unknown>>();

  constructor(copy: RoomCopy, audience: Audience, heartbeat: Heartbeat, settings: Settings) {
    this.#copy = copy;
    this.#audience = audience;
    this.#heartbeat = heartbeat;
    this.#settings = settings;
  }

  get #stopped(): boolean {
    return this.#released || this.#settings.clock.stopped;
  }

  /** Whether the room is worth keeping in memory for what it owes. */
  get isBusy(): boolean {
    const { clock, botPaceMs } = this.#settings;
    const now = clock.now();
    if (this.#acting !== undefined || now < this.#notBefore) return true;
    const { room } = this.#copy;
    const duty = room && nextDuty(room, botPaceMs);
    if (!duty) return false;
    const { bot, left, missed } = room.members[duty.seat];
    return bot !== null || left || (missed !== undefined && duty.at <= now + SOON_MS);
  }

  /** Does all that is due by now, and gives up if the store or a hook fails. */
  async runDue(): Promise<void> {
    while (!this.#stopped && this.#isDue()) await this.#act();
  }

  /** Submits inputs at a moment when nothing is due. */
  async submitAfterDue(inputs: Inputs): Promise<Result<Submitted, Refusal>> {
    for (;;) {
      const result = await this.#copy.submit((room) => {
        if (this.#isDue()) return OVERDUE;
        return typeof inputs === "function" ? inputs(room) : inputs;
      });
      if (result !== OVERDUE || this.#stopped) return result;
      await this.runDue();
    }
  }

  /** Does the next thing that is due, in the background. */
  wake(isDueInStore = false): void {
    if (this.#acting || this.#settings.clock.now() < this.#notBefore) return this.schedule();
    this.#act(isDueInStore).catch((error) =>
      this.#settings.report("a room is held up", this.#copy.id, error),
    );
  }

  /** Call it whenever the room has changed. */
  schedule(): void {
    if (this.#stopped || this.#acting) return;
    const { clock } = this.#settings;
    const at = this.#wakesAt();
    // Most moves only make the room due later. The earlier timer then stays, and sets a new one when it runs.
    if (at >= this.#setFor) return;
    this.#cancel?.();
    this.#setFor = at;
    this.#cancel = clock.after(at - clock.now(), () => {
      this.#setFor = Infinity;
      if (this.#wakesAt() <= at) this.wake();
      else this.schedule();
    });
  }

  #wakesAt(): number {
    const headStart = this.#copy.wroteLast ? 0 : HEAD_START_MS;
    return Math.max(this.#dueAt() + headStart, this.#notBefore);
  }

  stop(): void {
    this.#released = true;
    this.#cancel?.();
  }

  #dueAt(): number {
    const { room } = this.#copy;
    return room ? dueAt(room, this.#settings) : Infinity;
  }

  #isDue(): boolean {
    return this.#dueAt() <= this.#settings.clock.now();
  }

  #act(isDueInStore = false): Promise<void> {
    return (this.#acting ??= this.#doNext(isDueInStore)
      .catch((error: unknown) => this.#recoverFrom(error))
      .catch((error: unknown) => {
        this.#notBefore = Math.max(this.#notBefore, this.#settings.clock.now() + RETRY_MS);
        throw error;
      })
      .finally(() => {
        this.#acting = undefined;
        this.schedule();
      }));
  }

  async #doNext(isDueInStore: boolean): Promise<void> {
    const copy = this.#copy;
    const { clock, limits, botPaceMs } = this.#settings;
    if (this.pendingMoves.size > 0) await Promise.allSettled(this.pendingMoves);
    const isSure = copy.wroteLast && this.#isDue();
    const room = isSure ? copy.room : await copy.refresh();
    const now = clock.now();
    if (!room || this.#stopped) return;
    // It was stored under other limits, and would otherwise be woken by every sweep until its real time.
    if (isDueInStore && this.#dueAt() > now + MISDATED_MS) await copy.submit([{ type: "touch" }]);
    if (this.#dueAt() > now) return;
    if (expiresAt(room, limits) <= now) return this.#expire(room);
    const { match } = room;
    const duty = nextDuty(room, botPaceMs);
    if (match && duty && duty.at <= now) {
      return standIn(copy, { ...room, match }, duty, this.#settings).catch((error: unknown) => {
        // A hook that fails for this move would have failed for the late player's own move too.
        if (error instanceof Fault && error.culprit === "a hook") copy.excuseSince(now);
        throw error;
      });
    }
    // A wait has run out. What follows depends on who is there, so dead hosts' people are dropped first.
    await copy.submit([this.#audience.presence(await this.#heartbeat.liveHostsFor(room))]);
  }

  /** Rules are pure, so they would throw again, and their match is halted. A hook or the store may recover. */
  async #recoverFrom(error: unknown): Promise<void> {
    if (error instanceof Unloadable) return this.#expireUnloaded(error);
    const { id, room } = this.#copy;
    const rulesThrew = error instanceof Fault && error.culprit === "the rules";
    if (!rulesThrew || !room?.match || room.halted) throw error;
    this.#settings.reportFailure(id, error);
    await this.#copy.submit([{ type: "halt" }]);
  }

  /** The expiry is written before the room is deleted, so that only one host tells the app. */
  async #expire(idle: Room): Promise<void> {
    const copy = this.#copy;
    try {
      await copy.submit((room) => (room === idle ? [{ type: "expire" }] : []));
    } catch (error) {
      // A match's result must reach the app, so its room is kept until the hook works again.
      if (!(error instanceof Fault) || phaseOf(idle) === "playing") throw error;
      this.#settings.reportFailure(idle.id, error);
      return this.#deleteUnwritten(idle);
    }
    if (copy.room?.expired) await this.#settings.store.remove(idle.id, copy.room.version);
    await copy.refresh();
  }

  /** The records of a room that cannot be loaded may still tell how long it has been idle. */
  async #expireUnloaded({ isUnsupported }: Unloadable): Promise<void> {
    const { clock, limits } = this.#settings;
    this.#notBefore = clock.now() + UNLOADABLE_RETRY_MS;
    const stored = await this.#copy
      .readRecords()
      .then(readWithoutRules)
      .catch(() => undefined);
    if (!stored) return;
    // A host that can run the room gets a day to deal with it first.
    const at = brokenExpiresAt(stored.room, limits) + (isUnsupported ? DAY_MS : 0);
    this.#notBefore = Math.min(this.#notBefore, at);
    if (at <= clock.now()) await this.#deleteUnwritten(await this.#copy.endUnloaded());
  }

  async #deleteUnwritten(room: Room): Promise<void> {
    await this.#settings.store.remove(room.id, room.version);
    this.#copy.unloadable = undefined;
    if (!(await this.#copy.refresh()))
      announce([{ type: "expired", ...about(room) }], this.#settings);
  }
}
