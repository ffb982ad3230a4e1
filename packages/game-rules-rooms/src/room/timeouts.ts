import { goneAt } from "./absence.js";
import { deadlineOf } from "./clocks.js";
import { handOverAt } from "./opener.js";
import { isAttentive } from "./play.js";
import { isStaying, phaseOf, type Member, type Room, type RoomFacts } from "./room.js";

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

interface IdleLimits {
  readonly idleMs: number;
  readonly idleMatchMs: number;
}

/** When a room is deleted, unless a person does something first. */
export function expiresAt(room: Room, limits: IdleLimits): number {
  const { activeAt, members } = room;
  if (room.expired) return activeAt;
  if (phaseOf(room) !== "playing" || !members.some(isStaying)) return activeAt + limits.idleMs;
  if (room.halted) return stuckExpiresAt(room, limits);
  if (room.turnSeconds === null) return activeAt + limits.idleMatchMs;
  // A turn can be longer than a room may idle, and somebody may be waiting it out.
  const deadlines = members.some(isAttentive) ? members.map((one) => deadlineOf(room, one)) : [];
  return Math.max(activeAt, ...deadlines.map((deadline) => deadline ?? activeAt)) + limits.idleMs;
}

/** A match whose rules fail is kept as long as a sound one might be, since they may yet be mended. */
export function stuckExpiresAt({ activeAt, turnSeconds }: RoomFacts, limits: IdleLimits): number {
  return activeAt + Math.max(limits.idleMatchMs, limits.idleMs + 1000 * (turnSeconds ?? 0));
}
