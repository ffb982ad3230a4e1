// Leaving a match and coming back: by choice, or by being without a connection for too long.
import type { Seat } from "game-rules-core";
import { restartClocks } from "./clocks.js";
import { withNotice } from "./notices.js";
import { move, RESIGN, type StepContext } from "./play.js";
import { isAnybodyThere, isConnected } from "./presence.js";
import { isStaying, phaseOf, withMember, withMembers, type Member, type Room } from "./room.js";

/** Marks a person as having left. Where that means resigning, the room owes it when their turn comes. */
export function letGo(room: Room, seat: Seat, how: "left" | "gone", now: number): Room {
  const { name, left, gone } = room.members[seat];
  if (left) return gone ? withMember(room, seat, { gone: undefined }) : room;
  const changes = { left: true, gone: how === "gone" || undefined, wantsRematch: undefined };
  return withNotice(withMember(room, seat, changes), how, name, now);
}

export function leave(room: Room, seat: Seat, context: StepContext): Room {
  const next = letGo(room, seat, "left", context.now);
  if (room.absence === "bot" || room.members[seat].left) return next;
  const resigned = move(next, seat, RESIGN, undefined, context);
  return resigned.ok ? resigned.value : next;
}

export function comeBack(room: Room, seat: Seat, now: number): Room {
  const { name, left } = room.members[seat];
  if (!left) return room;
  // While anybody else plays, the clock is not wound back, or leaving and returning would buy time.
  const timed = room.members.some(isStaying) ? room : restartClocks(room, now);
  const back = withMember(timed, seat, { left: false, gone: undefined });
  return withNotice(back, "returned", name, now);
}

/** When a member will count as having left, if nothing changes. */
export function goneAt(room: Room, { awaySince, left }: Member): number {
  // A vote on a rematch is waited for as long as a move would be.
  const isVoting = room.rematch === "agreed" && phaseOf(room) === "over";
  const awaySeconds = room.awaySeconds ?? (isVoting ? room.turnSeconds : null);
  if (awaySince === undefined || awaySeconds === null || left || !room.match) return Infinity;
  return isAnybodyThere(room) ? awaySince + awaySeconds * 1000 : Infinity;
}

/** Lets those go who have been away too long, and brings back those of them who are connected again. */
export function withAbsences(room: Room, now: number): Room {
  const timed = withAwayClocks(room, now);
  return timed.members.reduce((next, member, seat) => {
    if (member.gone && member.awaySince === undefined) return comeBack(next, seat, now);
    return goneAt(next, member) <= now ? letGo(next, seat, "gone", now) : next;
  }, timed);
}

function withAwayClocks(room: Room, now: number): Room {
  // If everybody was away, the time since the last of them went does not count.
  const lastWent = room.members.reduce(
    (last, { person, awaySince }) => (person === null ? last : Math.max(last, awaySince ?? now)),
    -Infinity,
  );
  const emptyMs = room.match && lastWent < now && isAnybodyThere(room) ? now - lastWent : 0;
  return withMembers(room, (member) => {
    const { person, awaySince } = member;
    if (person === null) return undefined;
    if (isConnected(room, member)) return awaySince !== undefined && { awaySince: undefined };
    if (awaySince === undefined) return { awaySince: now };
    return emptyMs > 0 && { awaySince: awaySince + emptyMs };
  });
}
