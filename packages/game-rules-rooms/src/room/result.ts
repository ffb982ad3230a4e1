// The result of a match that is not played to its end.
import type { Seat } from "game-rules-core";
import { withNotice } from "./notices.js";
import { isHeld, type Halt, type Member, type Room } from "./room.js";
import { holdsUpSince, withClocks } from "./time.js";

/** The `movedAt` of a seat that has not moved in this match. */
export const NEVER = -1;

/** Overrules the game's own result. With no losers, there are no winners either. */
export const abandon = (room: Room, losers: readonly Seat[], now: number): Room =>
  withNotice({ ...room, abandoned: { match: room.matches, losers } }, "abandoned", null, now);

/** Ends a match for good, though its game is not over. */
export const giveUp = (room: Room, halted: Halt, now: number, losers: readonly Seat[] = []) =>
  abandon(withClocks({ ...room, halted: room.halted ?? halted }, now), losers, now);

/** Who loses a match that has lain idle: under `"resign"`, whoever left or stalled first. */
export function losersOfIdle(room: Room, now: number): Seat[] {
  const { members } = room;
  if (room.absence !== "resign" || room.halted || members.some(isHeld)) return [];
  const isOut = ({ resigned, left, gone }: Member) => resigned ?? (left && !gone);
  const times = members.map((one) => (isOut(one) ? Infinity : holdsUpSince(room, one, now)));
  const first = Math.min(...times);
  const toBlame = members.filter((_, seat) => first < Infinity && times[seat] === first);
  if (toBlame.some(({ movedAt }) => movedAt === NEVER)) return [];
  // Somebody whose resignation could not be stored has left first of all.
  const unstored = members.some((one) => isOut(one) && !one.resigned);
  const losers = members.flatMap((one, seat) =>
    isOut(one) || (!unstored && toBlame.includes(one)) ? [seat] : [],
  );
  return losers.length < members.length ? losers : [];
}
