// All of a room's time: turn clocks, time away, outages, the waits between games, and expiry.
// No other file reads or writes `waitingSince`, `extraMs`, `awaySince` or `excusedMs` as a time.
import type { Seat } from "game-rules-core";
import type { Outage } from "./inputs.js";
import { withNotice } from "./notices.js";
import { openerOf, successorOf } from "./opener.js";
import { isAnybodyThere, isConnected, withoutDeadHosts } from "./presence.js";
import {
  isFull,
  isHeld,
  isStaying,
  isUnderWay,
  phaseOf,
  withMembers,
  type Member,
  type Room,
  type RoomFacts,
} from "./room.js";

export const DAY_MS = 24 * 60 * 60 * 1000;

/** How long the others have to answer an offer of a rematch. */
export const VOTE_MS = 30_000;

/** How long an opener may be away before somebody else is put in charge. */
const HAND_OVER_MS = 60_000;

/** How long other hosts have to confirm that the people in a full quick match are still connected. */
const CONFIRM_MS = 3000;

/** After an outage, a running clock has at least this long, so that its player can reconnect and look. */
const GRACE_MS = 30_000;

/** A connected player who has not moved for this long is stalling, and no longer thinking. */
const STALL_MS = 5 * 60_000;

/** After missing this many turns in a row, a player no longer keeps the room from expiring. */
const MISSED_TURNS = 3;

// Turn clocks

/** A move that the room owes: a bot's, or one for a player who is late or has left. */
export interface Duty {
  /** When it is due, in milliseconds. */
  readonly at: number;
  /** For whom. */
  readonly seat: Seat;
  /** Whether the seat is to resign. Otherwise, or if its game refuses that, a bot moves. */
  readonly resigns: boolean;
}

const turnMsOf = ({ turnSeconds }: Room, { turns = 1 }: Member) =>
  (turnSeconds ?? Infinity) * 1000 * turns;

/** When a member's time runs out, or `Infinity` if no clock runs for them. */
export function deadlineOf(room: Room, member: Member): number {
  const { waitingSince, extraMs = 0 } = member;
  if (waitingSince === null || !isStaying(member) || room.members.some(isHeld)) return Infinity;
  return waitingSince + turnMsOf(room, member) + extraMs;
}

/** When the room stops waiting for a member's move, because they are late or away; else `null`. */
export function waitEndsAt(room: Room, member: Member): number | null {
  if (member.waitingSince === null) return null;
  const end = Math.min(deadlineOf(room, member), goneAt(room, member));
  return end < Infinity ? end : null;
}

/** A room that all its people have left owes no move. */
export function dutyFor(room: Room, seat: Seat, botPaceMs: number): Duty | undefined {
  const member = room.members[seat] as Member | undefined;
  if (!member || member.waitingSince === null || !room.members.some(isStaying)) return undefined;
  const resigns = member.bot === null && room.absence === "resign";
  // A host whose clock is ahead may have stamped the last move. A bot with no pace must not wait for that.
  const paced = Math.max(member.waitingSince, botPaceMs > 0 ? member.movedAt : 0) + botPaceMs;
  if (member.bot !== null || member.left) return { at: paced, seat, resigns };
  const deadline = deadlineOf(room, member);
  if (deadline === Infinity) return undefined;
  return { at: resigns ? deadline : Math.max(deadline, paced), seat, resigns };
}

/**
 * The next move that the room owes, if any. A host answers it with a `standIn`.
 *
 * @param botPaceMs - How long a bot waits before each move, in milliseconds.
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
 * turn gets a new deadline only after a public move, since the deadline would reveal a hidden one.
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

/** Starts a match's clocks. Time away counts from here, since in the lobby it held nobody up. */
export function withFirstClocks(room: Room, now: number, turns: number | undefined): Room {
  const fresh = withMembers(room, ({ awaySince }) => ({
    turns,
    excusedMs: awaySince === undefined ? undefined : now - awaySince,
  }));
  return withClocks(fresh, now);
}

// Time away

/** The time from which a member's absence is counted; `Infinity` while they are connected. */
const countedAwayFrom = ({ awaySince = Infinity, excusedMs = 0 }: Member) => awaySince + excusedMs;

const excused = ({ excusedMs = 0 }: Member, ms: number) => ms > 0 && { excusedMs: excusedMs + ms };

/** When a member will count as having left, if nothing changes. */
export function goneAt(room: Room, member: Member): number {
  const { awaySeconds, turnSeconds, absence, match } = room;
  const { awaySince, left, missed, movedAt } = member;
  if (awaySince === undefined || awaySeconds === undefined || left || !match) return Infinity;
  // A locked phone costs nothing while the turn clock has time, so a bot takes over only after a missed turn.
  const hasTime = turnSeconds !== null && !(missed && movedAt >= awaySince);
  if (hasTime && absence === "bot" && isUnderWay(room)) return Infinity;
  return isAnybodyThere(room) ? countedAwayFrom(member) + awaySeconds * 1000 : Infinity;
}

/** Notes who has disconnected or reconnected, and excuses the time in which nobody was there. */
export function withAwayTimes(room: Room, now: number): Room {
  let lastWent = -Infinity;
  for (const member of room.members) {
    if (member.person !== null) lastWent = Math.max(lastWent, countedAwayFrom(member));
  }
  const emptyMs = room.match && lastWent < now && isAnybodyThere(room) ? now - lastWent : 0;
  return withMembers(room, (member) => {
    if (member.person === null) return undefined;
    const wasAway = member.awaySince !== undefined;
    if (isConnected(room, member)) return wasAway && { awaySince: undefined, excusedMs: undefined };
    return wasAway ? excused(member, emptyMs) : { awaySince: now, excusedMs: undefined };
  });
}

/**
 * A host that dies cannot say when its people went. If they were the only ones there, they count as
 * away since the last thing that is known to have happened in the room.
 */
export function afterDeadHosts(room: Room, liveHosts: readonly string[]): Room {
  const live = withoutDeadHosts(room, liveHosts);
  if (live === room || isAnybodyThere(live)) return live;
  const times = room.members.map(countedAwayFrom).filter(Number.isFinite);
  const awaySince = Math.max(room.activeAt, ...times);
  return withMembers(live, (member) => isConnected(room, member) && { awaySince });
}

/** Since when a member has held a match up, by staying away or by not moving; else `Infinity`. */
export function holdsUpSince(room: RoomFacts, member: Member, now: number): number {
  const { waitingSince, awaySince = now } = member;
  if (member.person === null) return Infinity;
  // In a room without `awaySeconds`, people are free to disconnect between their turns.
  if (room.awaySeconds === undefined) return waitingSince ?? Infinity;
  const stalled = waitingSince !== null && awaySince - waitingSince > STALL_MS;
  return stalled ? waitingSince : countedAwayFrom(member);
}

// Outages

/** Gives back the time in which nobody could move. If none is owed, it returns the same object. */
export function afterOutage(room: Room, { from, until }: Outage): Room {
  if ((room.recoveredAt ?? -Infinity) > from) return room;

  const lengthened = withMembers(room, (member) => {
    const [deadline, began] = [deadlineOf(room, member), member.waitingSince ?? until];
    if (deadline === Infinity || began >= until) return undefined;
    const unused = deadline - Math.max(from, began);
    const owed = until + Math.min(Math.max(unused, GRACE_MS), turnMsOf(room, member)) - deadline;
    return owed > 0 && { extraMs: (member.extraMs ?? 0) + owed };
  });
  let next = lengthened === room ? room : withNotice(lengthened, "outage", null, until);

  // The time of an empty room is excused when somebody comes back, and must not be excused twice.
  if (isAnybodyThere(room)) {
    const lostMs = (member: Member) => until - Math.max(from, countedAwayFrom(member));
    next = withMembers(next, (member) => !member.left && excused(member, lostMs(member)));
  }
  const { voteEndsAt = -Infinity } = room;
  if (voteEndsAt > from && voteEndsAt < until + VOTE_MS) {
    next = { ...next, voteEndsAt: until + VOTE_MS };
  }
  // The rules of a host that has just started may have been mended.
  if (room.halted === "failed" && phaseOf(room) === "playing") {
    next = withClocks({ ...next, halted: undefined }, until);
  }
  return next === room ? room : { ...next, recoveredAt: until };
}

// Between games

/** When somebody else is put in charge because the opener is away, or `Infinity`. */
export function handOverAt(room: Room): number {
  const opener = isUnderWay(room) ? null : openerOf(room);
  if (opener === null || successorOf(room) === null) return Infinity;
  return countedAwayFrom(room.members[opener]) + HAND_OVER_MS;
}

/** When a quick match stops waiting: for a confirmation if it is full, and otherwise for people. */
export function gatheringEndsAt(room: Room): number {
  const { filledAt = 0, botsAt = Infinity } = room.gathering ?? {};
  if (isFull(room)) return filledAt + CONFIRM_MS;
  return botsAt < Infinity && isAnybodyThere(room) ? botsAt : Infinity;
}

/**
 * When time alone next changes the room, or `Infinity`. A host then steps it with no inputs.
 *
 * @example
 * ```ts
 * import { nextTimeout, type Room } from "game-rules-rooms";
 *
 * export const needsStep = (room: Room, now: number) => nextTimeout(room) <= now;
 * ```
 */
export function nextTimeout(room: Room): number {
  const wait = Math.min(handOverAt(room), gatheringEndsAt(room), room.voteEndsAt ?? Infinity);
  return room.members.reduce((next, member) => Math.min(next, goneAt(room, member)), wait);
}

// Expiry

interface IdleLimits {
  readonly idleMs: number;
  readonly idleMatchMs: number;
}

/** Whether somebody has neither left nor missed several turns in a row, and so may still come. */
export const isAttended = ({ members }: Room) =>
  members.some((member) => isStaying(member) && (member.missed ?? 0) < MISSED_TURNS);

/** When a room is deleted, unless a person does something first. */
export function expiresAt(room: Room, limits: IdleLimits): number {
  const { activeAt, members } = room;
  if (room.expired) return activeAt;
  const mayGoOn = members.some((member) => isStaying(member) || member.gone);
  if (phaseOf(room) !== "playing" || !mayGoOn) return activeAt + limits.idleMs;
  if (room.halted) return brokenExpiresAt(room, limits);
  if (room.turnSeconds === null) return activeAt + limits.idleMatchMs;
  // A turn can be longer than a room may idle, and somebody may be waiting it out.
  const deadlines = isAttended(room) ? members.map((member) => deadlineOf(room, member)) : [];
  return Math.max(activeAt, ...deadlines.filter(Number.isFinite)) + limits.idleMs;
}

/** When a room next needs a host though nobody acts: to move for somebody, end a wait, or delete it. */
export function dueAt(room: Room, host: { botPaceMs: number; limits: IdleLimits }): number {
  const duty = nextDuty(room, host.botPaceMs)?.at ?? Infinity;
  return Math.min(duty, nextTimeout(room), expiresAt(room, host.limits));
}

/** A match whose rules throw is kept as long as any sound one, since the rules may yet be mended. */
export function brokenExpiresAt({ activeAt, turnSeconds }: RoomFacts, limits: IdleLimits): number {
  return activeAt + Math.max(limits.idleMatchMs, limits.idleMs + 1000 * (turnSeconds ?? 0));
}
