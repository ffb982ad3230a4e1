import { deadlineOf, turnMsOf, withClocks } from "./clocks.js";
import type { Outage } from "./inputs.js";
import { withNotice } from "./notices.js";
import { isAnybodyThere } from "./presence.js";
import { withMembers, type Room } from "./room.js";

/** What a running clock has at least, for its player to come back and look. */
const GRACE_MS = 30_000;

/** Gives back the time in which nobody could move. It is the very same room if nothing is owed. */
export function afterOutage(room: Room, { from, until }: Outage): Room {
  if ((room.recoveredAt ?? -Infinity) > from) return room;

  const lengthened = withMembers(room, (member) => {
    const [deadline, began] = [deadlineOf(room, member), member.waitingSince ?? until];
    // Only once, or a host that keeps failing would keep a turn going for ever.
    if (deadline === null || began >= until || member.extraMs !== undefined) return undefined;
    const unused = deadline - Math.max(from, began);
    const extraMs = until + Math.min(Math.max(unused, GRACE_MS), turnMsOf(room, member)) - deadline;
    return extraMs > 0 && { extraMs };
  });
  let next = lengthened === room ? room : withNotice(lengthened, "outage", null, until);

  // An empty room's time does not count anyway.
  if (isAnybodyThere(room)) {
    next = withMembers(
      next,
      ({ awaySince = until, left }) =>
        awaySince < until && !left && { awaySince: awaySince + until - Math.max(from, awaySince) },
    );
  }
  // The host that has started may have mended rules.
  if (room.halted === "failed") next = withClocks({ ...next, halted: undefined }, until);
  return next === room ? room : { ...next, recoveredAt: until };
}
