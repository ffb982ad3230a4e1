// From one match to the next: a rematch and the vote on it, or a reopened lobby.
import { ok, type Seat } from "game-rules-core";
import { diff } from "../protocol/patch.js";
import { comeBack } from "./absence.js";
import type { SettingsChange } from "./inputs.js";
import { unseat } from "./lobby.js";
import { withNotice } from "./notices.js";
import { isAwaited, openerOf } from "./opener.js";
import { start, type StepContext } from "./play.js";
import { isConnected } from "./presence.js";
import { refuse } from "./refusals.js";
import { giveUp } from "./result.js";
import {
  isStaying,
  isUnderWay,
  phaseOf,
  rulebookOf,
  withMember,
  withMembers,
  type Member,
  type Outcome,
  type Room,
} from "./room.js";
import { asking, seatSeekers } from "./seekers.js";
import { changed, checkOptions, checkSettings } from "./settings.js";
import { VOTE_MS, withClocks } from "./time.js";

export function answerRematch(room: Room, seat: Seat, yes: boolean, context: StepContext): Outcome {
  const { now } = context;
  if (phaseOf(room) !== "over") {
    return room.halted
      ? refuse("halted", "This game cannot go on. Reopen the room.")
      : refuse("not-over", "A rematch can begin only when the game is over.");
  }
  const { name, wantsRematch, declinesRematch } = room.members[seat];
  if (yes ? wantsRematch : declinesRematch) return ok(room);
  const answered = withMember(yes ? comeBack(room, seat, now) : room, seat, {
    wantsRematch: yes || undefined,
    declinesRematch: !yes || undefined,
    passedOver: undefined,
  });
  if (!yes) return ok(withNotice(answered, "declined", name, now));
  if (room.rematch === "agreed") return ok(answered);
  const sitsOut = (member: Member) =>
    member.left ? room.absence === "resign" : member.declinesRematch === true;
  return ok(rematch(answered, sitsOut, context));
}

export const withdrawOffer = (room: Room, hasLapsed: (member: Member) => boolean) =>
  withMembers(room, (one) => one.wantsRematch && hasLapsed(one) && { wantsRematch: undefined });

/** Opens the vote on a rematch at the first answer, and closes it when all have answered or time is up. */
export function withVote(before: Room, after: Room, context: StepContext): Room {
  if (phaseOf(after) !== "over") return after;
  const { now, rulebooks } = context;
  let room = withdrawOffer(after, (one) => isConnected(before, one) && !isConnected(after, one));
  const { members, voteEndsAt } = room;
  const isOffered = members.some(({ wantsRematch }) => wantsRematch);
  if (!isOffered && !waitsForOpener(room)) {
    return voteEndsAt === undefined ? room : { ...room, voteEndsAt: undefined };
  }
  if (voteEndsAt === undefined) room = { ...room, voteEndsAt: now + VOTE_MS };

  const sitsOut = (member: Member) => member.person !== null && !member.wantsRematch;
  const isOut = (member: Member) => sitsOut(member) && !isAwaited(room, member);
  if (room.queue !== undefined && members.some(isOut)) return noRematch(room, now);
  const isEnough =
    members.filter((one) => !isOut(one)).length >= rulebookOf(rulebooks, room.game).seats.min;
  // An opener who has said no gets until the deadline to pick another game for everybody.
  const openerMayPick = isEnough && members[openerOf(room) ?? -1]?.declinesRematch;
  const isOpen = openerMayPick || members.some((member) => isAwaited(room, member));
  if (isOpen && now < (voteEndsAt ?? Infinity)) return room;

  const closed = withMembers(room, (member) => isAwaited(room, member) && { passedOver: "silent" });
  if (!isOffered) return { ...closed, voteEndsAt: undefined };
  if (room.queue !== undefined && members.some(sitsOut)) return noRematch(closed, now);
  return rematch(closed, sitsOut, context);
}

/** Somebody who says no wants another game, so an opener who does not answer must not keep the part. */
function waitsForOpener(room: Room): boolean {
  const opener = room.members[openerOf(room) ?? -1] as Member | undefined;
  if (!opener || opener.passedOver || opener.wantsRematch || opener.declinesRematch) return false;
  return room.members.some((member) => member.declinesRematch && isStaying(member));
}

const withoutVote = (room: Room) =>
  withMembers({ ...room, voteEndsAt: undefined }, () => ({
    wantsRematch: undefined,
    declinesRematch: undefined,
  }));

const noRematch = (room: Room, now: number) =>
  withNotice(withoutVote(room), "noRematch", null, now);

/** Everybody moves up a seat, so that somebody else starts. Watchers who asked take the free seats. */
function rematch(room: Room, sitsOut: (member: Member) => boolean, context: StepContext): Room {
  const { now, rulebooks, journal } = context;
  const lobby = toLobby(room, now);
  const going = lobby.members.filter((_, seat) => sitsOut(room.members[seat]));
  const watching = going.filter(isStaying).map(({ key, name, person, profile, passedOver }) => {
    return { key, name, person: person as string, profile, passedOver, sitsOut: true as const };
  });
  const { members, ...rest } = unseat(lobby, going, "unseated", now);
  const seekers = watching.length > 0 ? [...watching, ...(room.seekers ?? [])] : room.seekers;
  const players = { ...rest, seekers, members: [...members.slice(1), ...members.slice(0, 1)] };

  const free = rulebookOf(rulebooks, room.game).seats.max - members.length;
  // The game or its options may not suit every number of players.
  for (let count = Math.min(asking(room).length, free); count >= 0; count--) {
    const started = start(seatSeekers(players, asking(room).slice(0, count), now), context);
    if (!started.ok) continue;
    journal.ended.push(room);
    return started.value;
  }
  if (watching.length > 0 || room.queue !== undefined) return noRematch(room, now);
  return reopened(room, null, context);
}

export function reopen(
  room: Room,
  by: Seat,
  change: SettingsChange,
  context: StepContext,
): Outcome {
  const { rulebooks, now } = context;
  if (isUnderWay(room)) return refuse("not-over", "A room can be reopened once its game is over.");
  const settings = checkSettings(changed(room, change), rulebooks);
  if (!settings.ok) return settings;
  const options = checkOptions(rulebookOf(rulebooks, settings.value.game), settings.value.options);
  if (!options.ok) return options;
  if (!room.match && !diff(room, { ...room, ...settings.value })) return ok(room);
  const ended = phaseOf(room) === "playing" ? giveUp(room, "ended", now) : room;
  return ok(reopened(ended, room.members[by].name, context, settings.value));
}

/** Takes everybody who has not chosen to leave to the lobby. */
function reopened(room: Room, by: string | null, context: StepContext, settings = {}): Room {
  const { rulebooks, journal, now } = context;
  if (room.match) journal.ended.push(room);
  Object.assign(journal, { start: null, moves: [] });
  const emptied: Room = { ...toLobby(room, now), ...settings };
  const { bots, defaultBot, seats } = rulebookOf(rulebooks, emptied.game);
  const kept = withMembers(emptied, ({ gone, bot }) => {
    if (gone) return { left: false, gone: undefined };
    return bot !== null && !Object.hasOwn(bots, bot) && { bot: defaultBot };
  });
  const leavers = kept.members.filter(({ left }) => left);
  const staying = withNotice(unseat(kept, leavers, "unseated", now), "reopened", by, now);
  const seekers = [...(room.seekers?.filter(({ sitsOut }) => sitsOut) ?? []), ...asking(room)];
  const lobby = { ...seatSeekers(staying, seekers, now), seekers: undefined };
  // If the game has too few seats, they go to people before bots, and to those who are connected first.
  const rank = (member: Member) => (member.person === null ? 2 : isConnected(room, member) ? 0 : 1);
  const claims = [...lobby.members].sort((a, b) => rank(a) - rank(b) || a.key - b.key);
  return unseat(lobby, claims.slice(seats.max), "unseated", now);
}

const toLobby = (room: Room, now: number) =>
  withClocks(withoutVote({ ...room, match: null, halted: undefined }), now);
