import type { Seat } from "game-rules-core";
import { isHeld, isStaying, withMembers, type Member, type Room } from "./room.js";

/** A move that the room owes: a bot's, or one for a player who is late or has left. */
export interface Duty {
  /** From when. */
  readonly at: number;
  /** For whom. */
  readonly seat: Seat;
  /** Whether the seat is to resign. If not, or if its game will not have that, a bot moves. */
  readonly resigns: boolean;
}

export const turnMsOf = ({ turnSeconds }: Room, { turns = 1 }: Member) =>
  (turnSeconds ?? Infinity) * 1000 * turns;

/** When a member's time runs out, or `null` if no clock runs for them. */
export function deadlineOf(room: Room, member: Member): number | null {
  const { waitingSince, extraMs = 0 } = member;
  if (waitingSince === null || room.turnSeconds === null) return null;
  if (!isStaying(member) || room.members.some(isHeld)) return null;
  return waitingSince + turnMsOf(room, member) + extraMs;
}

/** Nothing is owed in a room that all its people have left. */
export function dutyFor(room: Room, seat: Seat, botPaceMs: number): Duty | undefined {
  const member = room.members[seat] as Member | undefined;
  if (!member || member.waitingSince === null || !room.members.some(isStaying)) return undefined;
  const resigns = member.bot === null && room.absence === "resign";
  // With no pace to keep, a last move that a faster clock has stamped must not delay the bot.
  const paced = Math.max(member.waitingSince, botPaceMs > 0 ? member.movedAt : 0) + botPaceMs;
  if (member.bot !== null || member.left) return { at: paced, seat, resigns };
  const deadline = deadlineOf(room, member);
  if (deadline === null) return undefined;
  return { at: resigns ? deadline : Math.max(deadline, paced), seat, resigns };
}

/**
 * The next move that the room owes, if any. A host answers it with a `standIn`.
 *
 * @example
 * ```ts
 * import { nextDuty, type Room } from "game-rules-rooms";
 *
 * export const isBotDue = (room: Room, now: number) => (nextDuty(room, 1000)?.at ?? Infinity) <= now;
 * ```
 */
export function nextDuty(room: Room, botPaceMs: number): Duty | undefined {
  let next: Duty | undefined;
  for (let seat = 0; seat < room.members.length; seat++) {
    const duty = dutyFor(room, seat, botPaceMs);
    if (duty && (!next || duty.at < next.at)) next = duty;
  }
  return next;
}

/**
 * Starts the clock of each seat that has come into turn, and stops the others. A mover who is still in
 * turn starts afresh only after a public move, since a new deadline would tell of a hidden one.
 */
export function withClocks(room: Room, now: number, movedInPublic?: Seat): Room {
  const turn = room.halted ? undefined : room.match?.turn;
  return withMembers(room, ({ waitingSince }, seat) => {
    const inTurn = turn?.kind === "players" && turn.seats.includes(seat);
    if (waitingSince === null) return inTurn && { waitingSince: now };
    if (inTurn && seat !== movedInPublic) return undefined;
    return { waitingSince: inTurn ? now : null, turns: undefined, extraMs: undefined };
  });
}

export const restartClocks = (room: Room, now: number) =>
  withMembers(room, ({ waitingSince }) => waitingSince !== null && { waitingSince: now });
