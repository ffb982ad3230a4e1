// Watchers who ask for a seat in the next game.
import { ok } from "game-rules-core";
import { checkNewcomer, join, refuseNewcomer, withNewMember, type Newcomer } from "./lobby.js";
import { fitted } from "./names.js";
import { withNotice } from "./notices.js";
import { isConnected } from "./presence.js";
import { refuse } from "./refusals.js";
import {
  isHeld,
  seatOf,
  type Outcome,
  type Room,
  type RoomContext,
  type RoomFacts,
  type Seeker,
} from "./room.js";

const MAX_SEEKERS = 20;

export const isSeeker = ({ seekers }: RoomFacts, person: string) =>
  seekers?.some((seeker) => seeker.person === person) ?? false;

/** Somebody who sits out a rematch keeps a seat for a new game, but has not asked to play the next rematch. */
export const hasAsked = ({ seekers }: RoomFacts, person: string) =>
  seekers?.some((seeker) => seeker.person === person && !seeker.sitsOut) ?? false;

export function askForSeat(room: Room, newcomer: Newcomer, context: RoomContext): Outcome {
  const { person } = newcomer;
  const canSitNow = !room.match || room.members.some(isHeld) || seatOf(room, person) !== null;
  if (canSitNow) return join(room, newcomer, context);
  const all = room.seekers ?? [];
  const own = all.find((seeker) => seeker.person === person);
  if (own && !own.sitsOut) return ok(room);
  const others = all.filter((one) => one !== own && (one.sitsOut ?? isConnected(room, one)));
  if (own) return ok({ ...room, seekers: [...others, { ...own, sitsOut: undefined }] });

  const checked =
    refuseNewcomer(room, newcomer) ?? checkNewcomer(newcomer, [...room.members, ...others]);
  if (!checked.ok) return checked;
  if (others.length >= MAX_SEEKERS) return refuse("room-crowded", "Too many wait for a seat.");
  const seekers = [...others, { ...checked.value, key: room.seated }];
  return ok({ ...room, seekers, seated: room.seated + 1 });
}

export function withoutSeeker(room: Room, person: string): Room {
  if (!isSeeker(room, person)) return room;
  return { ...room, seekers: room.seekers?.filter((seeker) => seeker.person !== person) };
}

/** Those who have asked for a seat and are connected, in the order that they asked. */
export const asking = (room: RoomFacts) =>
  room.seekers?.filter((seeker) => !seeker.sitsOut && isConnected(room, seeker)) ?? [];

export function seatSeekers(room: Room, seekers: readonly Seeker[], now: number): Room {
  return seekers.reduce((next, { sitsOut, ...seeker }) => {
    if (room.locked && !sitsOut) return next;
    const name = fitted(next.members, seeker.name);
    const seated = withNewMember(withoutSeeker(next, seeker.person), {
      ...seeker,
      name,
      bot: null,
    });
    return withNotice(seated, "joined", name, now);
  }, room);
}
