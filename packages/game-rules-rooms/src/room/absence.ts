// Leaving a match and coming back: by choice, or by being without a connection for too long.
import type { Seat } from "game-rules-core";
import { withNotice } from "./notices.js";
import { moveFor, RESIGN, type StepContext } from "./play.js";
import { isConnected } from "./presence.js";
import { isStaying, withMember, type Room } from "./room.js";
import { goneAt, restartClocks, withAwayTimes } from "./time.js";

/** Marks a person as having left. If that means resigning, the room does it when their turn comes. */
export function markLeft(room: Room, seat: Seat, how: "left" | "gone", now: number): Room {
  const { name, left, gone } = room.members[seat];
  if (left) return gone ? withMember(room, seat, { gone: undefined }) : room;
  const changes = { left: true, gone: how === "gone" || undefined, wantsRematch: undefined };
  return withNotice(withMember(room, seat, changes), how, name, now);
}

export function leave(room: Room, seat: Seat, context: StepContext): Room {
  const next = markLeft(room, seat, "left", context.now);
  if (room.absence === "bot" || room.members[seat].left) return next;
  // Those who left earlier resign first, so that nobody loses by walking away from an empty table.
  const earlier = room.members.flatMap(({ left, resigned }, at) => (left && !resigned ? [at] : []));
  return [...earlier, seat].reduce((before, leaver) => {
    const resigned = moveFor(before, leaver, { action: RESIGN }, context);
    return resigned.ok ? resigned.value : before;
  }, next);
}

export function comeBack(room: Room, seat: Seat, now: number): Room {
  const { name, left } = room.members[seat];
  if (!left) return room;
  // The clocks restart only if everybody had left. Otherwise leaving and returning would buy time.
  const timed = room.members.some(isStaying) ? room : restartClocks(room, now);
  const back = withMember(timed, seat, { left: false, gone: undefined });
  return withNotice(back, "returned", name, now);
}

/** Marks those who have been away too long as gone, and brings back those who have reconnected. */
export function withAbsences(room: Room, now: number): Room {
  const timed = withAwayTimes(room, now);
  return timed.members.reduce((next, member, seat) => {
    if (member.gone && isConnected(room, member)) return comeBack(next, seat, now);
    return goneAt(next, member) <= now ? markLeft(next, seat, "gone", now) : next;
  }, timed);
}
