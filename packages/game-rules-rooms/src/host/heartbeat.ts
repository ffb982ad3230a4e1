import type { Outage } from "../inputs.js";
import type { Room } from "../room.js";
import type { Settings } from "./settings.js";

const HEARTBEAT_MS = 5000;

/** After this long without a heartbeat, a host's people are away. */
const LEASE_MS = 3 * HEARTBEAT_MS;

/** The store is asked once a second, so with no answer for this long, it or this process has stalled. */
const STALL_MS = 3000;

/** Shows other hosts that this one is alive, and knows when it could not take a move. */
export class Heartbeat {
  readonly #settings: Settings;
  #beatAt = -Infinity;
  /** When the store last worked; `undefined` until it has told how long no host ran. */
  #workedAt: number | undefined;
  #failing = true;
  #outage: Outage | undefined;
  #starting: Promise<unknown> | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** The latest time in which no move could be taken. If it goes on, a write that succeeds ends it. */
  outage(now: number): Outage | undefined {
    const from = this.#workedAt;
    if (from === undefined) return undefined;
    return this.#failing || now - from > STALL_MS ? { from, until: now } : this.#outage;
  }

  /** Until this resolves, the host does not know what its rooms are owed. */
  start(): Promise<unknown> {
    return (this.#starting ??= this.#start().catch((error: unknown) => {
      this.#starting = undefined;
      throw error;
    }));
  }

  /** Whether a heartbeat is due. After an outage one is at once, since only a write proves its end. */
  get isDue(): boolean {
    const now = this.#settings.clock.now();
    return now >= this.#beatAt + HEARTBEAT_MS || this.outage(now) !== this.#outage;
  }

  /** Gives the hosts that are alive. */
  async beat(): Promise<readonly string[]> {
    const { store, clock, hostId } = this.#settings;
    const now = clock.now();
    const liveHosts = await store.heartbeat(hostId, now, now + LEASE_MS);
    this.#beatAt = now;
    this.storeWorked();
    return liveHosts;
  }

  /** The hosts that are alive, if a room's presence names any but this one. */
  async liveHostsFor({ presence }: Room): Promise<readonly string[] | undefined> {
    const isShared = Object.keys(presence).some((host) => host !== this.#settings.hostId);
    return isShared ? this.beat() : undefined;
  }

  storeWorked(): void {
    const now = this.#settings.clock.now();
    this.#outage = this.outage(now);
    [this.#workedAt, this.#failing] = [now, false];
  }

  storeFailed(): void {
    this.#failing = true;
  }

  // A host that has just died still looks alive, so every start counts as the end of an outage.
  async #start(): Promise<void> {
    const { store, clock } = this.#settings;
    const lastBeat = ((await store.aliveUntil?.()) ?? Infinity) - LEASE_MS;
    this.#workedAt ??= Math.min(lastBeat, clock.now() - 1);
    await this.beat();
  }
}
