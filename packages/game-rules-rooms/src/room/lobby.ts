import { ok, type Seat, type SeatRange } from "game-rules-core";
import { attempt, checkChoice, describe, reject } from "game-rules-core/kit";
import { checkMeta, checkProfile } from "./json.js";
import type { Founding, Sender } from "./inputs.js";
import { checkTyped, fitted, isSameName, isTaken, numbered } from "./names.js";
import { withNotice } from "./notices.js";
import { refuse } from "./refusals.js";
import {
  colourOf,
  isHeld,
  rulebookOf,
  seatOf,
  withMember,
  type Member,
  type NoticeType,
  type Outcome,
  type Room,
  type RoomContext,
  type RoomFacts,
} from "./room.js";
import { checkOptions, checkSettings } from "./settings.js";
import { restartClocks } from "./time.js";

/** A room remembers this many people who were removed, and as many more who lost their seats. */
const REMEMBERED = 100;

export const ROOM_ID = /^[\w-]{1,64}$/;

export type Newcomer = Omit<Sender, "id"> & { readonly name: string };

/** @param players - How many the options must suit, if that is known. */
export function open(founding: Founding, context: RoomContext, players?: SeatRange): Outcome {
  const { rulebooks, now } = context;
  const settings = checkSettings(founding, rulebooks);
  if (!settings.ok) return settings;
  const { room: id, meta } = founding;
  const empty = attempt(() => ({
    id: ROOM_ID.test(id) ? id : reject("room", "up to 64 letters, digits, - and _", id),
    ...settings.value,
    meta: checkMeta(meta),
    members: [],
    seated: 0,
    matches: 0,
    presence: {},
    openedBy: founding.person,
    openedAt: now,
    activeAt: now,
    version: 0,
    match: null,
  }));
  if (!empty.ok) return empty;
  const options = checkOptions(rulebookOf(rulebooks, founding.game), empty.value.options, players);
  return options.ok ? seat(empty.value, founding, context) : options;
}

const isClosed = ({ locked, gathering, queue }: RoomFacts) =>
  Boolean(locked ?? gathering) || queue !== undefined;

/** Whether a newcomer could take a seat. */
export function isJoinable(room: RoomFacts, inLobby: boolean, maxSeats: number): boolean {
  const { members } = room;
  return !isClosed(room) && (members.some(isHeld) || (inLobby && members.length < maxSeats));
}

export function join(room: Room, newcomer: Newcomer, context: RoomContext): Outcome {
  const own = seatOf(room, newcomer.person);
  if (own !== null) {
    const { name } = room.members[own];
    if (newcomer.fitName || isSameName(name, newcomer.name)) return ok(room);
    return refuse("already-seated", `You are already here, as ${describe(name)}.`);
  }
  return refuseNewcomer(room, newcomer) ?? seat(room, newcomer, context);
}

export function refuseNewcomer(room: Room, { person }: Newcomer) {
  if (room.barred?.includes(person)) return refuse("removed", "You were removed from this room.");
  return isClosed(room) ? refuse("room-locked", "This room takes no newcomers.") : undefined;
}

/** Checks a newcomer's name and profile. */
export function checkNewcomer(newcomer: Newcomer, others: readonly Pick<Member, "name">[]) {
  const checked = attempt(() => ({
    name: newcomer.fitName ? fitted(others, newcomer.name) : checkTyped(newcomer.name),
    person: newcomer.person,
    profile: checkProfile(newcomer.profile),
  }));
  if (!checked.ok || !isTaken(others, checked.value.name)) return checked;
  return refuse("name-taken", `Somebody here is already called ${describe(checked.value.name)}.`);
}

export function seat(room: Room, newcomer: Newcomer, context: RoomContext): Outcome {
  const held = room.members.findIndex(isHeld);
  if (held < 0 && room.match) return refuse("already-started", "The game has begun without you.");
  const others = room.members.filter((_, seat) => seat !== held);
  const checked = checkNewcomer(newcomer, others);
  if (!checked.ok) return checked;
  const told = withNotice(room, "joined", checked.value.name, context.now);
  if (held < 0) return addIfFree(told, { ...checked.value, bot: null }, context);
  // The clocks start now, since nobody could be late for a match that lacked a player.
  return ok(withMember(restartClocks(told, context.now), held, checked.value));
}

export function addBot(room: Room, chosen: string | undefined, context: RoomContext): Outcome {
  const { bots, defaultBot } = rulebookOf(context.rulebooks, room.game);
  const level = attempt(() => checkChoice(chosen ?? defaultBot, "level", Object.keys(bots)));
  if (!level.ok) return level;
  const name = numbered(room.members, "Bot");
  return addIfFree(room, { name, person: null, bot: level.value }, context);
}

export function holdSeat(room: Room, context: RoomContext): Outcome {
  const name = numbered(room.members, "Guest");
  return addIfFree(room, { name, person: null, bot: null }, context);
}

export function remove(room: Room, name: string, by: Seat, now: number): Outcome {
  const member = room.members.find((member) => member.name === name);
  if (!member) return refuse("no-such-player", `Nobody here is called ${describe(name)}.`);
  if (member === room.members[by]) return ok(unseat(room, [member], "left", now));
  const next = unseat(room, [member], "removed", now);
  if (member.person === null) return ok(next);
  return ok({ ...next, barred: [...(room.barred ?? []), member.person].slice(-REMEMBERED) });
}

/** Those who were removed, and have not been readmitted. */
export const removedFrom = ({ former = [], barred = [] }: RoomFacts) =>
  former.filter(({ person }) => barred.includes(person));

export function readmit(room: Room, name: string | undefined): Outcome {
  if (name === undefined) return ok(room.barred ? { ...room, barred: undefined } : room);
  const people = removedFrom(room).flatMap((one) => (one.name === name ? [one.person] : []));
  if (people.length === 0) return refuse("no-such-player", `${describe(name)} was not removed.`);
  return ok({ ...room, barred: room.barred?.filter((person) => !people.includes(person)) });
}

export function lock(room: Room, locked: boolean, by: Seat, now: number): Room {
  if (locked === Boolean(room.locked)) return room;
  const told = withNotice(room, locked ? "locked" : "unlocked", room.members[by].name, now);
  return { ...told, locked: locked || undefined };
}

/** Takes seats out of a lobby, with a notice for each person. */
export function unseat(room: Room, going: readonly Member[], why: NoticeType, now: number): Room {
  let next: Room = { ...room, members: room.members.filter((member) => !going.includes(member)) };
  for (const { person, name } of going) {
    if (!person) continue;
    const others = next.former?.filter((other) => other.person !== person) ?? [];
    const former = [...others, { person, name }].filter(
      (one, at) => at > others.length - REMEMBERED || room.barred?.includes(one.person),
    );
    next = withNotice({ ...next, former }, why, name, now);
  }
  return next;
}

type NewMember = Pick<Member, "name" | "person" | "bot"> & Partial<Member>;

function addIfFree(room: Room, who: NewMember, { rulebooks }: RoomContext): Outcome {
  const isFree = room.members.length < rulebookOf(rulebooks, room.game).seats.max;
  if (!isFree) return refuse("room-full", "Every seat is taken.");
  return ok(withNewMember({ ...room, seated: room.seated + 1 }, { ...who, key: room.seated }));
}

export function withNewMember(room: Room, who: NewMember & Pick<Member, "key">): Room {
  const { members } = room;
  let colour = 0;
  while (members.some((member) => colourOf(member) === colour)) colour++;
  const fresh = { left: false, waitingSince: null, movedAt: 0, commands: 0, recentIds: [] };
  return { ...room, members: [...members, { colour, ...fresh, ...who }] };
}
