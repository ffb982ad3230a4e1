import { Audience } from "./audience.js";
import { Feed } from "./feed.js";
import type { Heartbeat } from "./heartbeat.js";
import { RoomCopy } from "./room-copy.js";
import { RoomTimer } from "./room-timer.js";
import type { Settings } from "./settings.js";

/** All that a host keeps in memory for one room. */
export interface HostedRoom {
  readonly copy: RoomCopy;
  readonly timer: RoomTimer;
  readonly audience: Audience;
  readonly feed: Feed;
}

const isInUse = ({ copy, timer, audience }: HostedRoom) =>
  copy.listeners.size + copy.jobs + audience.visitors.size > 0 || timer.isBusy;

/** The rooms in this host's memory. Beyond its limit, it drops those that are not in use. */
export class RoomCache {
  /** Least recently used first. */
  readonly #rooms = new Map<string, HostedRoom>();
  readonly #settings: Settings;
  readonly #heartbeat: Heartbeat;

  constructor(settings: Settings, heartbeat: Heartbeat) {
    this.#settings = settings;
    this.#heartbeat = heartbeat;
  }

  get size(): number {
    return this.#rooms.size;
  }

  all(): HostedRoom[] {
    return [...this.#rooms.values()];
  }

  ifCached(id: string): HostedRoom | undefined {
    return this.#rooms.get(id);
  }

  /** Use it at once: a room that is not in use may be dropped. */
  get(id: string): HostedRoom {
    const known = this.#rooms.get(id);
    this.#rooms.delete(id);
    if (!known) this.#trim(this.#settings.limits.cachedRooms - 1);
    const hosted = known ?? this.#create(id);
    this.#rooms.set(id, hosted);
    return hosted;
  }

  /** Drops the rooms that turned out not to exist, and those that were kept beyond the limit. */
  tidy(): void {
    for (const hosted of this.#rooms.values()) {
      const { room, unloadable } = hosted.copy;
      if (!room && !unloadable && !isInUse(hosted)) this.#release(hosted);
    }
    this.#trim(this.#settings.limits.cachedRooms);
  }

  /** Resolves when the writes under way have ended. */
  async settle(): Promise<void> {
    await Promise.all(this.all().map(({ copy }) => copy.refresh(0)));
  }

  #create(id: string): HostedRoom {
    const [settings, heartbeat] = [this.#settings, this.#heartbeat];
    const audience = new Audience(settings);
    const copy = new RoomCopy(id, settings, heartbeat, () => timer.schedule());
    const timer: RoomTimer = new RoomTimer(copy, audience, heartbeat, settings);
    return { copy, timer, audience, feed: new Feed(settings) };
  }

  #trim(size: number): void {
    for (const hosted of this.#rooms.values()) {
      if (this.#rooms.size <= size) return;
      if (!isInUse(hosted)) this.#release(hosted);
    }
  }

  #release({ copy, timer }: HostedRoom): void {
    timer.stop();
    this.#rooms.delete(copy.id);
  }
}
