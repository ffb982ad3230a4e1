import type { Outage } from "../room/inputs.js";
import type { Room } from "../room/room.js";
import { DAY_MS } from "../room/time.js";
import type { Settings } from "./settings.js";

const HEARTBEAT_MS = 5000;

/** After this long without a heartbeat, a host's people are away. */
const LEASE_MS = 3 * HEARTBEAT_MS;

/** The store is asked once a second, so with no answer for this long, it or this process has stalled. */
const STALL_MS = 3000;

const OUTAGES = 10;

/** An outage that lasts this long is stored, for the rooms that nobody touches before the next restart. */
const WORTH_STORING_MS = 10_000;

/** Shows other hosts that this one is alive, and knows when it could not take a move. */
export class Heartbeat {
  /** The latest times in which no move could be taken. A room hears of them when it is next stepped. */
  outages: readonly Outage[] = [];
  readonly #settings: Settings;
  #beatAt = -Infinity;
  /** When the store last worked; `undefined` until it has told how long no host ran. */
  #workedAt: number | undefined;
  /** A host that has just died still looks alive, so every start counts as the end of an outage. */
  #failing = true;
  #recovering: Promise<unknown> | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** Whether an outage goes on. Only a write proves its end, so no room is stepped before `recover`. */
  get isDown(): boolean {
    return this.#failing || this.#settings.clock.now() - (this.#workedAt ?? 0) > STALL_MS;
  }

  get isDue(): boolean {
    return this.#settings.clock.now() >= this.#beatAt + HEARTBEAT_MS;
  }

  /** Resolves once `outages` is up to date, and rejects if the store still fails. */
  recover(): Promise<unknown> {
    return (this.#recovering ??= this.#recover().finally(() => (this.#recovering = undefined)));
  }

  /** Gives the hosts that are alive. */
  async beat(): Promise<readonly string[]> {
    const { store, clock, hostId } = this.#settings;
    const now = clock.now();
    const liveHosts = await store.heartbeat(hostId, now, now + LEASE_MS);
    this.#beatAt = now;
    return liveHosts;
  }

  /** The hosts that are alive, if a room's presence names any but this one. */
  async liveHostsFor({ presence }: Room): Promise<readonly string[] | undefined> {
    const isShared = Object.keys(presence).some((host) => host !== this.#settings.hostId);
    return isShared ? this.beat() : undefined;
  }

  storeWorked(): void {
    if (!this.isDown) this.#workedAt = this.#settings.clock.now();
  }

  storeFailed(): void {
    this.#failing = true;
  }

  async #recover(): Promise<void> {
    const { store, clock } = this.#settings;
    this.#workedAt ??= Math.min(
      ((await store.aliveUntil?.()) ?? Infinity) - LEASE_MS,
      clock.now() - 1,
    );
    await this.beat();
    const outage = { from: this.#workedAt, until: clock.now() };
    const texts = new Set([...this.outages, outage].map((one) => JSON.stringify(one)));
    if (outage.until - outage.from >= WORTH_STORING_MS) {
      await store.addNote?.(
        "outages",
        JSON.stringify(outage),
        outage.until,
        outage.until + 31 * DAY_MS,
      );
    }
    for (const text of (await store.notes?.("outages", outage.until)) ?? []) texts.add(text);
    const all = [...texts].map((text) => JSON.parse(text) as Outage);
    this.outages = all.sort((a, b) => a.until - b.until).slice(-OUTAGES);
    [this.#workedAt, this.#failing] = [clock.now(), false];
  }
}
