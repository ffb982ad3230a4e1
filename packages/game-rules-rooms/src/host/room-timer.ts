import type { Refusal, Result } from "game-rules-core";
import { nextDuty } from "../room/clocks.js";
import { readRecords } from "../room/records.js";
import { refuse } from "../room/refusals.js";
import type { Room } from "../room/room.js";
import { expiresAt, stuckExpiresAt } from "../room/timeouts.js";
import type { Audience } from "./audience.js";
import { dueAt } from "./due.js";
import { Fault } from "./fault.js";
import type { Heartbeat } from "./heartbeat.js";
import { announce } from "./hooks.js";
import type { Inputs, RoomCopy, Submitted } from "./room-copy.js";
import type { Settings } from "./settings.js";
import { standIn } from "./stand-in.js";

/** The host that wrote last gets this head start, so that hosts seldom think the same move twice. */
export const HEAD_START_MS = 1000;

const RETRY_MS = 5000;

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
  wake(): void {
    if (this.#acting || this.#settings.clock.now() < this.#notBefore) return this.schedule();
    this.#act().catch((error) => this.#settings.report("a room is held up", this.#copy.id, error));
  }

  /** Call it whenever the room has changed. */
  schedule(): void {
    if (this.#stopped || this.#acting) return;
    const { clock } = this.#settings;
    const headStart = this.#copy.wroteLast ? 0 : HEAD_START_MS;
    const at = Math.max(this.#dueAt() + headStart, this.#notBefore);
    if (at === this.#setFor) return;
    this.#cancel?.();
    this.#setFor = at;
    if (at === Infinity) return;
    this.#cancel = clock.after(at - clock.now(), () => {
      this.#setFor = Infinity;
      this.wake();
    });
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

  #act(): Promise<void> {
    return (this.#acting ??= this.#doNext()
      .catch((error: unknown) => this.#giveUpIfRulesFailed(error))
      .catch((error: unknown) => {
        this.#notBefore = this.#settings.clock.now() + RETRY_MS;
        throw error;
      })
      .finally(() => {
        this.#acting = undefined;
        this.schedule();
      }));
  }

  async #doNext(): Promise<void> {
    const copy = this.#copy;
    const { clock, limits, botPaceMs } = this.#settings;
    const isSure = copy.wroteLast && this.#isDue();
    const room = isSure ? copy.room : await copy.refresh();
    const now = clock.now();
    if (!room || this.#stopped || this.#dueAt() > now) return;
    if (expiresAt(room, limits) <= now) return this.#expire(room);
    const { match } = room;
    const duty = nextDuty(room, botPaceMs);
    if (match && duty && duty.at <= now) {
      return standIn(copy, { ...room, match }, duty, this.#settings);
    }
    // Somebody has been away too long, unless the only people there were a dead host's.
    await copy.submit([this.#audience.presence(await this.#heartbeat.liveHostsFor(room))]);
  }

  /** Rules are pure, so they would throw again. A hook or the store may not. */
  async #giveUpIfRulesFailed(error: unknown): Promise<void> {
    if (!(error instanceof Fault) || error.culprit !== "the rules") throw error;
    const { id, room } = this.#copy;
    const { store, clock, limits, report } = this.#settings;
    if (room?.match && !room.halted) {
      report("the rules failed", id, error);
      return void (await this.#copy.submit([{ type: "halt" }]));
    }
    // It does not even load, but its records still tell how long it has been idle.
    const { facts, version } = readRecords(undefined, (await store.read(id, 0)) ?? []);
    if (clock.now() < stuckExpiresAt(facts, limits)) throw error;
    await this.#deleteUnwritten({ ...facts, version, match: null });
  }

  /** It is written before it is deleted, so that one host alone tells the app. */
  async #expire(idle: Room): Promise<void> {
    const copy = this.#copy;
    try {
      await copy.submit((room) => (room === idle ? [{ type: "expire" }] : []));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.#settings.report(`${error.culprit} failed`, idle.id, error);
      return this.#deleteUnwritten(idle);
    }
    if (copy.room?.expired) await this.#settings.store.remove(idle.id, copy.room.version);
    await copy.refresh();
  }

  async #deleteUnwritten(room: Room): Promise<void> {
    await this.#settings.store.remove(room.id, room.version);
    if (!(await this.#copy.refresh())) announce([{ type: "expired", room }], this.#settings);
  }
}
