import { nextDuty } from "../clocks.js";
import { eventsBetween } from "../events.js";
import type { Room } from "../room.js";
import { expiresAt } from "../timeouts.js";
import type { Audience } from "./audience.js";
import { dueAt } from "./due.js";
import { Fault } from "./fault.js";
import type { Heartbeat } from "./heartbeat.js";
import { announce } from "./hooks.js";
import type { RoomCopy } from "./room-copy.js";
import type { Settings } from "./settings.js";
import { standIn } from "./stand-in.js";

/** The host that wrote last gets this head start, so that hosts seldom think the same move twice. */
export const HEAD_START_MS = 1000;

const RETRY_MS = 5000;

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
    const { bot, left, late } = room.members[duty.seat];
    return bot !== null || left || (late === true && duty.at <= now + SOON_MS);
  }

  /** Does all that is due by now, and gives up if the store or a hook fails. */
  async runDue(): Promise<void> {
    while (!this.#stopped && this.#dueAt() <= this.#settings.clock.now()) await this.#act();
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

  #act(): Promise<void> {
    return (this.#acting ??= this.#doNext()
      .catch((error: unknown) => this.#haltIfRulesFailed(error))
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
    const isSure = copy.wroteLast && this.#dueAt() <= clock.now();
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

  /** Rules are pure, so they would throw again. A hook may not. */
  async #haltIfRulesFailed(error: unknown): Promise<void> {
    const { room } = this.#copy;
    const canHalt = room?.match && !room.halted;
    if (!canHalt || !(error instanceof Fault) || error.culprit !== "the rules") throw error;
    this.#settings.report("the rules failed", room.id, error);
    await this.#copy.submit([{ type: "halt" }]);
  }

  /** It is written before it is deleted, so that one host alone tells the app. */
  async #expire(idle: Room): Promise<void> {
    const copy = this.#copy;
    const { store, report } = this.#settings;
    let last: Room | undefined = idle;
    try {
      await copy.submit((room) => (room === idle ? [{ type: "expire" }] : []));
      last = copy.room?.expired && copy.room;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      report(`${error.culprit} failed`, idle.id, error);
      announce(eventsBetween(idle, { ...idle, expired: true }), this.#settings);
    }
    if (last) await store.remove(last.id, last.version);
    await copy.refresh();
  }
}
