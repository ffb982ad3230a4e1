import { goneAt } from "./absence.js";
import { deadlineOf } from "./clocks.js";
import { handOverAt } from "./opener.js";
import { isAttentive } from "./play.js";
import { isStaying, isUnderWay, type Member, type Room } from "./room.js";

/**
 * When somebody will have been away too long, or `Infinity`. A host then steps the room with no inputs.
 *
 * @example
 * ```ts
 * import { nextTimeout, type Room } from "game-rules-rooms";
 *
 * export const needsStep = (room: Room, now: number) => nextTimeout(room) <= now;
 * ```
 */
export function nextTimeout(room: Room): number {
  const handOver = room.openerAway ? Infinity : handOverAt(room);
  return room.members.reduce((next, member) => Math.min(next, goneAt(room, member)), handOver);
}

/** When the turn of a member ends, or they will have been away too long to make it. */
export function waitEndsAt(room: Room, member: Member): number | null {
  if (member.waitingSince === null) return null;
  const end = Math.min(deadlineOf(room, member) ?? Infinity, goneAt(room, member));
  return end < Infinity ? end : null;
}

/** When a room is deleted, unless a person does something first. */
export function expiresAt(room: Room, limits: { idleMs: number; idleMatchMs: number }): number {
  const { activeAt, members } = room;
  if (room.expired) return activeAt;
  if (!isUnderWay(room) || !members.some(isStaying)) return activeAt + limits.idleMs;
  if (room.turnSeconds === null) return activeAt + limits.idleMatchMs;
  // A turn can be longer than a room may idle, and somebody may be waiting it out.
  const deadlines = members.some(isAttentive) ? members.map((one) => deadlineOf(room, one)) : [];
  return Math.max(activeAt, ...deadlines.map((deadline) => deadline ?? activeAt)) + limits.idleMs;
}
