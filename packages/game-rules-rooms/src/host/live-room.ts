import { nextDuty } from "../clocks.js";
import type { Presence } from "../presence.js";
import { CachedRoom, dueAt } from "./cached-room.js";
import type { Settings } from "./options.js";
import { standIn } from "./stand-in.js";

/** The host that wrote last gets this head start, so that hosts seldom think the same move twice. */
export const HEAD_START_MS = 1000;

const RETRY_MS = 5000;

/** A room in this host's memory: its copy, who is connected, and the timer for what it owes next. */
export class LiveRoom {
  readonly cached: CachedRoom;
  /** Each connection's person. */
  readonly visitors: string[] = [];
  readonly #settings: Settings;
  #cancelTimer: (() => void) | undefined;
  #acting: Promise<void> | undefined;
  #notBefore = 0;
  #stopped = false;

  constructor(id: string, settings: Settings) {
    this.#settings = settings;
    this.cached = new CachedRoom(id, settings, () => this.#schedule());
  }

  get isInUse(): boolean {
    const { listeners, jobs } = this.cached;
    const working = this.#acting !== undefined || this.#settings.clock.now() < this.#notBefore;
    return working || listeners.size + this.visitors.length + jobs > 0;
  }

  presence(liveHosts?: readonly string[]): Presence {
    return { type: "presence", host: this.#settings.hostId, people: this.visitors, liveHosts };
  }

  /** Does all that is due by now, and gives up if the store fails. */
  async runDue(): Promise<void> {
    while (!this.#stopped && this.#dueAt() <= this.#settings.clock.now()) await this.#act();
  }

  /** Does the next thing that is due, in the background. */
  wake(): void {
    if (this.#acting || this.#settings.clock.now() < this.#notBefore) return this.#schedule();
    this.#act().catch((error) => this.#settings.report("a room is held up", this.cached.id, error));
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelTimer?.();
  }

  #dueAt(): number {
    const { room } = this.cached;
    return room ? dueAt(room, this.#settings) : Infinity;
  }

  #schedule(): void {
    this.#cancelTimer?.();
    if (this.#stopped || this.#acting) return;
    const { clock } = this.#settings;
    const at = Math.max(
      this.#dueAt() + (this.cached.wroteLast ? 0 : HEAD_START_MS),
      this.#notBefore,
    );
    if (at < Infinity) this.#cancelTimer = clock.after(at - clock.now(), () => this.wake());
  }

  #act(): Promise<void> {
    return (this.#acting ??= this.#doNext()
      .catch((error: unknown) => {
        this.#notBefore = this.#settings.clock.now() + RETRY_MS;
        throw error;
      })
      .finally(() => {
        this.#acting = undefined;
        this.#schedule();
      }));
  }

  async #doNext(): Promise<void> {
    const { cached } = this;
    const { clock, store, botPaceMs } = this.#settings;
    const isSure = cached.wroteLast && this.#dueAt() <= clock.now();
    const room = isSure ? cached.room : await cached.refresh();
    if (!room || this.#stopped || this.#dueAt() > clock.now()) return;
    const duty = nextDuty(room, botPaceMs);
    const { match } = room;
    if (duty && match) return standIn(cached, { ...room, match }, duty, this.#settings);
    await store.remove(room.id, room.version);
    await cached.refresh();
  }
}
