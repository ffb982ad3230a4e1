// Who does the opener's part: seating bots, removing, locking, starting and reopening.
import type { Seat } from "game-rules-core";
import { withNotice } from "./notices.js";
import { isAnybodyThere, isConnected } from "./presence.js";
import { isStaying, isUnderWay, type Member, type Room } from "./room.js";

const HAND_OVER_MS = 60_000;

/** Whoever came first, of the people who have not left and pass a test. */
function firstOf({ members }: Room, passes?: (member: Member) => boolean): Seat | null {
  let first: Seat | null = null;
  for (let seat = 0; seat < members.length; seat++) {
    const member = members[seat];
    const isEarlier = first === null || member.key < members[first].key;
    if (isEarlier && isStaying(member) && (passes?.(member) ?? true)) first = seat;
  }
  return first;
}

/** Nobody does it while a quick match gathers. */
export function openerOf(room: Room): Seat | null {
  if (room.queue) return null;
  const deputy = room.openerAway && firstOf(room, (member) => isConnected(room, member));
  return deputy ?? firstOf(room);
}

/** An opener who sends a command is there, though it may come by another way than a connection. */
export const mayLead = (room: Room, seat: Seat) =>
  !room.queue && (seat === openerOf(room) || seat === firstOf(room));

/** From when somebody else does the opener's part, if nothing changes. */
export function handOverAt(room: Room): number {
  if (isUnderWay(room) || room.queue || !isAnybodyThere(room)) return Infinity;
  const first = firstOf(room);
  return first === null ? Infinity : (room.members[first].awaySince ?? Infinity) + HAND_OVER_MS;
}

/** Hands the part over or back, and tells everybody who has it now. */
export function withOpener(before: Room | undefined, room: Room, now: number): Room {
  const openerAway = handOverAt(room) <= now || undefined;
  let next = openerAway === room.openerAway ? room : { ...room, openerAway };
  if (!before || isUnderWay(next)) return next;
  const opener = next.members[openerOf(next) ?? -1] as Member | undefined;
  // Nobody is told during a match, so at its end the last that they knew of is whoever came first.
  const people = before.members.filter(({ person }) => person !== null);
  const oldKey = isUnderWay(before)
    ? Math.min(...people.map(({ key }) => key))
    : (before.members[openerOf(before) ?? -1] as Member | undefined)?.key;
  // A lock that nobody can open would keep the room shut for good.
  if (!opener && next.locked) next = { ...next, locked: undefined };
  return opener && opener.key !== oldKey ? withNotice(next, "leads", opener.name, now) : next;
}
