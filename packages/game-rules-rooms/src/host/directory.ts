// What the directory holds of a room, and how that is shown.
import type { Rulebook, Seat } from "game-rules-core";
import { isJoinable } from "../room/lobby.js";
import type { RoomSummary } from "../protocol/messages.js";
import { isAnybodyThere } from "../room/presence.js";
import {
  isHeld,
  phaseOf,
  rulebookOf,
  type Member,
  type Room,
  type RoomFacts,
  type RoomPhase,
} from "../room/room.js";
import { DAY_MS } from "../room/time.js";
import { isAnonymous } from "./person.js";
import type { Place } from "./store.js";

/** A database indexes only so many bytes, so a longer id is cut. A room that is found is checked against the whole id. */
const PERSON_LENGTH = 200;

/** Ranks count down from here, so that the newest room comes first. */
const END_OF_TIME = 9e13;

const hourOf = (time: number) => Math.floor(time / (DAY_MS / 24));

const quoted = (person: string) => JSON.stringify(person.slice(0, PERSON_LENGTH));

/** The keys under which rooms are found. They are part of the stored format. */
export const keys = {
  phase: (phase: RoomPhase, game: string) => `phase:${phase}:${game}`,
  listed: (game = "") => `listed:${game}`,
  person: (person: string) => `person:${quoted(person)}`,
  openedBy: (person: string) => `opened:${quoted(person)}`,
  offer: (person: string) => `offer:${quoted(person)}`,
  gathering: (key: string) => `queue:${key}`,
  queueSeat: (queue: string, person: string) => `seat:${quoted(person)}:${queue}`,
  ticket: (ticket: string) => `ticket:${ticket}`,
};

/** Unfinished rooms are ranked by the hour in which they go out of use, so a rank changes only once an hour. */
const inUse = (time: number, rest: string): Place => ({
  key: "in-use",
  rank: `${String(hourOf(time)).padStart(9, "0")} ${rest}`,
});

/** The rooms that are in use come after this place, since "~" sorts after every id. */
export const inUseAfter = (now: number) => inUse(now, "~");

/** It names people, so it stays on the server. Its layout is part of the stored format. */
export interface StoredSummary extends Omit<RoomSummary, "seat" | "myTurn"> {
  readonly people: readonly (string | null)[];
  readonly inTurn: readonly Seat[];
}

export interface Entry {
  readonly places: readonly Place[];
  readonly summary: string;
}

export const entryOf = (room: Room, rulebooks: readonly Rulebook[]) =>
  entryFrom(room, phaseOf(room), rulebookOf(rulebooks, room.game).seats.max);

/** What an ordinary move changes in a room and in a member, none of which an entry shows. */
const NOT_SHOWN: readonly string[] = [
  "version",
  "match",
  "activeAt",
  "members",
  "movedAt",
  "commands",
  "recentIds",
  "bytes",
  "waitingSince",
] satisfies (keyof Room | keyof Member)[];

/** A quick test, so that most moves need no new entry. If it gives false, the entry may still be the same. */
export function keepsEntry(before: Room, after: Room): boolean {
  const isInTurn = ({ waitingSince }: Member) => waitingSince !== null;
  const keepsMember = (member: Member, seat: Seat) =>
    showsTheSame(before.members[seat], member) &&
    (isInTurn(before.members[seat]) === isInTurn(member) || !showsTurns(after));
  return (
    phaseOf(before) === phaseOf(after) &&
    hourOf(before.activeAt) === hourOf(after.activeAt) &&
    before.members.length === after.members.length &&
    showsTheSame(before, after) &&
    after.members.every(keepsMember)
  );
}

function showsTheSame<Facts extends object>(before: Facts, after: Facts): boolean {
  for (const key in after) if (before[key] !== after[key] && !NOT_SHOWN.includes(key)) return false;
  for (const key in before) if (!(key in after)) return false;
  return true;
}

/** Only signed-in people read whose turn it is from an entry, so other rooms need not rewrite it with each move. */
const showsTurns = ({ members }: RoomFacts) => members.some(({ person }) => isSignedIn(person));

/** `undefined` for a room that is about to be deleted. */
export function entryFrom(room: RoomFacts, phase: RoomPhase, maxSeats: number): Entry | undefined {
  if (room.expired) return undefined;
  const summary = summaryOf(room, phase, maxSeats);
  const inTurn = showsTurns(room) ? summary.inTurn : [];
  return {
    places: placesOf(room, phase, maxSeats),
    summary: JSON.stringify({ ...summary, inTurn }),
  };
}

const isSignedIn = (person: string | null | undefined): person is string =>
  Boolean(person) && !isAnonymous(person as string);

function placesOf(room: RoomFacts, phase: RoomPhase, maxSeats: number): Place[] {
  const { id, game, members, gathering, queue, openedBy, openedAt = 0 } = room;
  const shared = new Set([keys.phase(phase, game)]);
  if (isShown(room, phase, maxSeats)) shared.add(keys.listed()).add(keys.listed(game));
  if (phase !== "over" && isSignedIn(openedBy)) shared.add(keys.openedBy(openedBy));
  // These all have the same rank, so the store lets only one room have each of them.
  const sole = gathering ? [keys.gathering(gathering.key)] : [];
  for (const member of members) {
    const { person, left, gone, wantsRematch, tickets = [] } = member;
    if (!person) continue;
    if (isSignedIn(person) && (!left || gone)) shared.add(keys.person(person));
    if (wantsRematch) shared.add(keys.offer(person));
    if (queue !== undefined && isCommitted(room, phase, member))
      sole.push(keys.queueSeat(queue, person));
    sole.push(...tickets.map(keys.ticket));
  }
  const rank = `${Math.floor(END_OF_TIME - openedAt)} ${id}`;
  return [
    ...[...shared].map((key) => ({ key, rank })),
    ...sole.map((key) => ({ key, rank: "" })),
    ...(phase === "over" ? [] : [inUse(room.activeAt + DAY_MS, id)]),
  ];
}

/** Whether somebody waits for a match, plays one, or could be dealt into a rematch at any moment. */
function isCommitted({ halted }: RoomFacts, phase: RoomPhase, member: Member) {
  const { left, gone, resigned, wantsRematch } = member;
  return phase === "over" ? wantsRematch : !halted && !resigned && (!left || gone);
}

/** A room with `awaySeconds` is for people who are there now, so it is not shown while empty. */
const isShown = (room: RoomFacts, phase: RoomPhase, maxSeats: number) =>
  room.listed &&
  phase !== "over" &&
  isJoinable(room, phase === "lobby", maxSeats) &&
  room.members.some(({ person }) => person !== null) &&
  (room.awaySeconds === undefined || isAnybodyThere(room));

export function summaryOf(room: RoomFacts, phase: RoomPhase, maxSeats: number): StoredSummary {
  const { id, game, turnSeconds, members } = room;
  const inLobby = phase === "lobby";
  const free =
    members.filter(isHeld).length + (inLobby ? Math.max(maxSeats - members.length, 0) : 0);
  return {
    id,
    game,
    phase,
    turnSeconds,
    queue: room.queue,
    seats: members.map(({ name, bot, profile }) => ({ name, bot, profile })),
    freeSeats: isJoinable(room, inLobby, maxSeats) ? free : 0,
    people: members.map(({ person }) => person),
    inTurn: members.flatMap(({ waitingSince }, seat) => (waitingSince === null ? [] : [seat])),
  };
}

export function shownTo(person: string | undefined, stored: StoredSummary): RoomSummary {
  const { people, inTurn, ...summary } = stored;
  const seat = people.findIndex((other) => other === person);
  return { ...summary, seat: seat < 0 ? null : seat, myTurn: inTurn.includes(seat) };
}
