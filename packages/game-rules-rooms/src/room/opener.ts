// Who is in charge: the opener seats bots, removes, locks, starts and reopens.
import type { Seat } from "game-rules-core";
import { withNotice } from "./notices.js";
import { isConnected } from "./presence.js";
import { isStaying, isUnderWay, withMembers, type Member, type Room } from "./room.js";

/** Whoever came first has the best claim, but those who were passed over come after all the others. */
const rankOf = ({ key, passedOver }: Member) =>
  key + (passedOver === "away" ? 2 ** 42 : passedOver ? 2 ** 41 : 0);

function bestOf({ members, gathering, queue }: Room, rank: (member: Member) => number) {
  if (gathering || queue !== undefined) return null;
  const ranks = members.map((member) => (isStaying(member) ? rank(member) : Infinity));
  const best = Math.min(...ranks);
  return best < Infinity ? ranks.indexOf(best) : null;
}

/** A queue's room has no opener, and nor has a quick match while it gathers. */
export const openerOf = (room: Room): Seat | null => bestOf(room, rankOf);

/** Whether a vote on a rematch waits for a member's answer. */
export const isAwaited = ({ voteEndsAt }: Room, member: Member) =>
  voteEndsAt !== undefined && isStaying(member) && !member.wantsRematch && !member.declinesRematch;

/** Who would take over from the opener: somebody who is connected, and if possible has voted. */
export function successorOf(room: Room): Seat | null {
  const opener = room.members[openerOf(room) ?? -1];
  return bestOf(room, (member) => {
    if (member === opener || !isConnected(room, member)) return Infinity;
    return rankOf(member) + (isAwaited(room, member) ? 2 ** 43 : 0);
  });
}

const memberInCharge = (room: Room) => room.members[openerOf(room) ?? -1] as Member | undefined;

/**
 * Passes over an opener who is away, gives the part back when they reconnect, and announces any change.
 *
 * @param isOverdue - Whether the opener has been away for too long.
 */
export function withOpener(before: Room, room: Room, isOverdue: boolean, now: number): Room {
  let next = withMembers(
    room,
    (member) =>
      member.passedOver === "away" && isConnected(room, member) && { passedOver: undefined },
  );
  if (isUnderWay(next)) return next;

  // Nothing is announced during a match, so at its end people still take the first of them for the opener.
  const allBack = isUnderWay(before) ? withMembers(before, () => ({ left: false })) : before;
  const oldKey = memberInCharge(allBack)?.key;
  const heir = memberInCharge(next);
  // An opener gets a minute to come back, but the part is never handed to somebody who is away.
  const passesOn = isOverdue || (heir && heir.key !== oldKey && !isConnected(next, heir));
  if (passesOn && successorOf(next) !== null) {
    next = withMembers(
      next,
      (one) => isStaying(one) && !isConnected(room, one) && { passedOver: "away" },
    );
  }

  const opener = memberInCharge(next);
  // A lock that nobody can open would keep the room shut for good.
  if (!opener) return next.locked ? { ...next, locked: undefined } : next;
  return opener.key === oldKey ? next : withNotice(next, "leads", opener.name, now);
}
