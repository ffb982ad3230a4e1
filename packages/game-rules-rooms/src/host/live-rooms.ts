import { withPresence } from "../presence.js";
import { HEAD_START_MS, LiveRoom } from "./live-room.js";
import type { Settings } from "./options.js";

const SWEEP_MS = 1000;
const HEARTBEAT_MS = 5000;

/** After this long without a heartbeat, a host's people are away. */
const LEASE_MS = 3 * HEARTBEAT_MS;

/** How many overdue rooms a sweep takes on, so that a backlog does not swamp the store. */
const WAKES_PER_SWEEP = 200;

/** The rooms in this host's memory. It keeps them abreast of the store, and finds those that are due. */
export class LiveRooms {
  /** Least recently used first. */
  readonly #rooms = new Map<string, LiveRoom>();
  readonly #settings: Settings;
  readonly #stopWatching: () => void;
  #cancelSweep: () => void;
  #beatAt = -Infinity;
  #sweeps = 0;
  #stopped = false;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#stopWatching = settings.store.watch((id, version) => this.#hear(id, version));
    this.#cancelSweep = settings.clock.after(0, () => void this.#sweep());
  }

  /** Use it at once: a room that is not in use may be let go. */
  get(id: string): LiveRoom {
    const known = this.#rooms.get(id);
    this.#rooms.delete(id);
    if (!known) this.#trim(this.#settings.limits.cachedRooms - 1);
    const live = known ?? new LiveRoom(id, this.#settings);
    if (this.#stopped) live.stop();
    this.#rooms.set(id, live);
    return live;
  }

  /** Call it as a client connects, or another host may take this one for dead, and the client for away. */
  showAlive(): void {
    this.#beat().catch((error) => this.#settings.report("the store failed", undefined, error));
  }

  /** Resolves when the writes under way have ended. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelSweep();
    this.#stopWatching();
    const rooms = [...this.#rooms.values()];
    for (const live of rooms) live.stop();
    await Promise.all(rooms.map(({ cached }) => cached.refresh(0)));
  }

  #trim(size: number): void {
    for (const [id, live] of this.#rooms) {
      if (this.#rooms.size <= size) return;
      if (!live.isInUse) this.#release(id, live);
    }
  }

  #release(id: string, live: LiveRoom): void {
    live.stop();
    this.#rooms.delete(id);
  }

  #hear(id: string, version: number): void {
    const cached = this.#rooms.get(id)?.cached;
    if (!cached?.listeners.size || (cached.room?.version ?? 0) >= version) return;
    cached
      .refresh(version)
      .catch((error) => this.#settings.report("a room cannot be read", id, error));
  }

  async #sweep(): Promise<void> {
    for (const [id, live] of this.#rooms) {
      if (!live.cached.room && !live.isInUse) this.#release(id, live);
    }
    try {
      await this.#catchUp();
      if (this.#visited().length > 0) await this.#beat();
      await this.#wakeOverdue();
    } catch (error) {
      if (!this.#stopped) this.#settings.report("the store failed", undefined, error);
    }
    if (this.#stopped) return;
    this.#cancelSweep = this.#settings.clock.after(SWEEP_MS, () => void this.#sweep());
  }

  /** Finds whatever the store's `watch` missed. */
  async #catchUp(): Promise<void> {
    const ids = [...this.#rooms]
      .filter(([, { cached }]) => cached.listeners.size > 0)
      .map(([id]) => id);
    if (ids.length === 0) return;
    const versions = await this.#settings.store.versions(ids);
    for (const id of ids) this.#hear(id, versions.get(id) ?? Infinity);
  }

  #visited(): LiveRoom[] {
    return [...this.#rooms.values()].filter(
      ({ visitors, cached }) => visitors.length > 0 || cached.room?.presence[this.#settings.hostId],
    );
  }

  async #beat(): Promise<void> {
    const { store, clock, hostId, report } = this.#settings;
    const now = clock.now();
    if (now < this.#beatAt + HEARTBEAT_MS) return;
    this.#beatAt = now;
    const liveHosts = await store.heartbeat(hostId, now, now + LEASE_MS);
    for (const live of this.#visited()) {
      const { cached } = live;
      const presence = live.presence(liveHosts);
      if (!cached.room || this.#stopped || withPresence(cached.room, presence) === cached.room)
        continue;
      cached.submit([presence]).catch((error) => report("the store failed", cached.id, error));
    }
  }

  /** These were another host's, or this one's before it restarted or let them go. */
  async #wakeOverdue(): Promise<void> {
    const { store, clock } = this.#settings;
    const ids = await store.due(clock.now() - HEAD_START_MS);
    // Each sweep starts further on, so that rooms which cannot be loaded do not starve the rest.
    const start = this.#sweeps++ * WAKES_PER_SWEEP;
    for (let count = 0; count < Math.min(ids.length, WAKES_PER_SWEEP) && !this.#stopped; count++) {
      this.get(ids[(start + count) % ids.length]).wake();
    }
  }
}
