// What the directory holds of a room, and how that is shown.
import type { Rulebook, Seat } from "game-rules-core";
import { isJoinable } from "../room/lobby.js";
import type { RoomSummary } from "../protocol/messages.js";
import { isAnybodyThere } from "../room/presence.js";
import { readRecords } from "../room/records.js";
import {
  isHeld,
  phaseOf,
  rulebookOf,
  type Room,
  type RoomFacts,
  type RoomPhase,
} from "../room/room.js";
import { isAnonymous } from "./person.js";
import type { Place } from "./store.js";

/** A database indexes only so many bytes. Whoever is found is checked against the whole id. */
const PERSON_LENGTH = 200;

/** Ranks count down from here, so that the newest room comes first. */
const END_OF_TIME = 9e13;

export const keys = {
  listed: (game = "") => `listed:${game}`,
  person: (person: string) => `person:${JSON.stringify(person.slice(0, PERSON_LENGTH))}`,
  queue: (key: string) => `queue:${key}`,
  ticket: (ticket: string) => `ticket:${ticket}`,
};

/** It names people, so it stays on the server. Its layout is part of the stored format. */
export interface StoredSummary extends Omit<RoomSummary, "seat" | "myTurn"> {
  readonly people: readonly (string | null)[];
  readonly inTurn: readonly Seat[];
}

export interface Entry {
  readonly places: readonly Place[];
  readonly summary: string;
}

/** `undefined` for a room that nobody can find, as most are. */
export function entryOf(room: Room, rulebooks: readonly Rulebook[]): Entry | undefined {
  return entryFrom(room, phaseOf(room), rulebookOf(rulebooks, room.game).seats.max);
}

/** The entry of a room that was stored with no directory. None of those is listed, so it needs no rules. */
export function entryOfRecords(records: readonly string[]): Entry | undefined {
  const { facts, start } = readRecords(undefined, records);
  const goesOn = facts.halted ?? facts.members.some(({ waitingSince }) => waitingSince !== null);
  return entryFrom(facts, start ? (goesOn ? "playing" : "over") : "lobby", 0);
}

function entryFrom(room: RoomFacts, phase: RoomPhase, maxSeats: number): Entry | undefined {
  const places = room.expired ? [] : placesOf(room, phase, maxSeats);
  if (places.length === 0) return undefined;
  return { places, summary: JSON.stringify(summaryOf(room, phase, maxSeats)) };
}

function placesOf(room: RoomFacts, phase: RoomPhase, maxSeats: number): Place[] {
  const { id, members, queue, openedAt = 0 } = room;
  const shared = isShown(room, phase, maxSeats) ? [keys.listed(), keys.listed(room.game)] : [];
  const own = queue ? [keys.queue(queue.key)] : [];
  for (const { person, left, gone, tickets = [] } of members) {
    if (person !== null && !isAnonymous(person) && (!left || gone))
      shared.push(keys.person(person));
    own.push(...tickets.map(keys.ticket));
  }
  if (shared.length + own.length === 0) return [];
  const rank = `${Math.floor(END_OF_TIME - openedAt)} ${id}`;
  // With one rank for all, the store lets only one room have such a key.
  return [
    ...[...new Set(shared)].map((key) => ({ key, rank })),
    ...own.map((key) => ({ key, rank: "" })),
  ];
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
