import type { Shot } from "./events.js";

const BATCH = 24;

/** Every shot so far, in two parts, so that adding one does not copy them all. */
export interface ShotLog {
  readonly older: readonly Shot[];
  readonly recent: readonly Shot[];
}

export const allShots = ({ older, recent }: ShotLog): Shot[] => older.concat(recent);

export function withShot(log: ShotLog, shot: Shot): ShotLog {
  if (log.recent.length === BATCH) return { older: allShots(log), recent: [shot] };
  // A spread would make the list, and then make it again to add the shot.
  return { older: log.older, recent: log.recent.concat([shot]) };
}
