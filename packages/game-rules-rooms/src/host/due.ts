import { nextDuty } from "../room/clocks.js";
import type { Room } from "../room/room.js";
import { expiresAt, nextTimeout } from "../room/timeouts.js";
import type { Settings } from "./settings.js";

/** When a room next needs a host though nobody acts: to move for somebody, let somebody go, or delete it. */
export function dueAt(room: Room, { botPaceMs, limits }: Settings): number {
  const duty = nextDuty(room, botPaceMs)?.at ?? Infinity;
  return Math.min(duty, nextTimeout(room), expiresAt(room, limits));
}
