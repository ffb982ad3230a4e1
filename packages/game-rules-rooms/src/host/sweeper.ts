import { applyPresence } from "../room/step.js";
import type { Heartbeat } from "./heartbeat.js";
import { newsReader } from "./news.js";
import type { RoomCache } from "./room-cache.js";
import { HEAD_START_MS } from "./room-timer.js";
import type { Settings } from "./settings.js";

const SWEEP_MS = 1000;

/** How many overdue rooms a sweep takes on, so that a backlog does not swamp the store. */
const WAKES_PER_SWEEP = 200;

/**
 * Polls the store for other hosts' writes and news, for who is alive, and for rooms that are due. To end
 * it, stop the clock and call the function that it returns.
 *
 * @param disconnect - Closes the connections of the person whose id has this hash.
 */
export function startSweeping(
  rooms: RoomCache,
  heartbeat: Heartbeat,
  settings: Settings,
  disconnect: (hashed: string) => void,
) {
  const { store, clock, hostId, report } = settings;
  const readNews = newsReader(settings);
  let sweeps = 0;
  let toldOutages = heartbeat.outages;

  function hear(id: string, version: number) {
    const copy = rooms.ifCached(id)?.copy;
    if (!copy?.listeners.size || (copy.room?.version ?? 0) >= version) return;
    copy.refresh(version).catch((error) => report("a room cannot be read", id, error));
  }

  /** Finds whatever the store's `watch` missed. */
  async function catchUp() {
    const ids = rooms.all().flatMap(({ copy }) => (copy.listeners.size > 0 ? [copy.id] : []));
    if (ids.length === 0) return;
    const versions = await store.versions(ids);
    for (const id of ids) hear(id, versions.get(id) ?? Infinity);
  }

  /** Tells the rooms that have visitors who is still there, and of an outage that has ended. */
  function update(liveHosts: readonly string[]) {
    toldOutages = heartbeat.outages;
    for (const { copy, audience } of clock.stopped ? [] : rooms.all()) {
      const { room } = copy;
      if (!room || (audience.visitors.size === 0 && !room.presence[hostId])) continue;
      const isSame = applyPresence(room, audience.presence(liveHosts)) === room;
      if (isSame && copy.outagesOwed().length === 0) continue;
      void copy.submitQuietly(() => [audience.presence(liveHosts)]);
    }
  }

  async function hearNews() {
    for (const news of await readNews()) {
      if ("disconnect" in news) disconnect(news.disconnect);
      else void rooms.get(news.room).copy.submitQuietly([{ type: "outage", ...news }]);
    }
  }

  /** No timer has run for these, because their host has died or has dropped them from its memory. */
  function wake(ids: readonly string[]) {
    // Each sweep starts further on, so that rooms which cannot be loaded do not starve the rest.
    const start = sweeps++ * WAKES_PER_SWEEP;
    for (let count = 0; count < Math.min(ids.length, WAKES_PER_SWEEP) && !clock.stopped; count++) {
      rooms.get(ids[(start + count) % ids.length]).timer.wake(true);
    }
  }

  async function sweep() {
    rooms.tidy();
    try {
      if (heartbeat.isDown) await heartbeat.recover();
      await catchUp();
      await hearNews();
      if (heartbeat.isDue || heartbeat.outages !== toldOutages) update(await heartbeat.beat());
      wake(await store.due(clock.now() - HEAD_START_MS));
      heartbeat.storeWorked();
    } catch (error) {
      heartbeat.storeFailed();
      if (!clock.stopped) report("the store failed", undefined, error);
    }
    clock.after(SWEEP_MS, () => void sweep());
  }

  clock.after(0, () => void sweep());
  return store.watch(hear);
}
