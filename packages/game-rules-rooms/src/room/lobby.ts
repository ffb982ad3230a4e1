import { ok, type Refusal, type Result, type Seat, type SeatRange } from "game-rules-core";
import { attempt, checkChoice, describe, reject } from "game-rules-core/kit";
import { checkMeta, checkProfile } from "../protocol/check-json.js";
import { restartClocks } from "./clocks.js";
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
  type Room,
  type RoomContext,
  type RoomFacts,
} from "./room.js";
import { checkOptions, checkSettings } from "./settings.js";

/** Whoever was removed before so many others can join again. */
const MAX_BARRED = 100;

export const ROOM_ID = /^[\w-]{1,64}$/;

type Outcome = Result<Room, Refusal>;
type Newcomer = Omit<Sender, "id"> & { readonly name: string };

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
    openedAt: now,
    activeAt: now,
    version: 0,
    match: null,
  }));
  if (!empty.ok) return empty;
  const options = checkOptions(rulebookOf(rulebooks, founding.game), empty.value.options, players);
  return options.ok ? seat(empty.value, founding, context) : options;
}

/** Whether a newcomer could take a seat. */
export function isJoinable(room: RoomFacts, inLobby: boolean, maxSeats: number): boolean {
  const { members, locked, queue } = room;
  return !locked && !queue && (members.some(isHeld) || (inLobby && members.length < maxSeats));
}

export function join(room: Room, newcomer: Newcomer, context: RoomContext): Outcome {
  const own = seatOf(room, newcomer.person);
  if (own !== null) {
    const { name } = room.members[own];
    if (newcomer.fitName || isSameName(name, newcomer.name)) return ok(room);
    return refuse("already-seated", `You are already here, as ${describe(name)}.`);
  }
  if (room.barred?.includes(newcomer.person)) {
    return refuse("removed", "You were removed from this room.");
  }
  if (room.locked || room.queue) return refuse("room-locked", "This room takes no newcomers.");
  return seat(room, newcomer, context);
}

export function seat(room: Room, newcomer: Newcomer, context: RoomContext): Outcome {
  const held = room.members.findIndex(isHeld);
  const others = room.members.filter((_, seat) => seat !== held);
  const checked = attempt(() => ({
    name: newcomer.fitName ? fitted(others, newcomer.name) : checkTyped(newcomer.name),
    person: newcomer.person,
    profile: checkProfile(newcomer.profile),
  }));
  if (!checked.ok) return checked;
  const { name } = checked.value;
  if (held < 0 && room.match) return refuse("already-started", "The game has begun without you.");
  if (isTaken(others, name)) {
    return refuse("name-taken", `Somebody here is already called ${describe(name)}.`);
  }
  const told = withNotice(room, "joined", name, context.now);
  if (held < 0) return addMember(told, { ...checked.value, bot: null }, context);
  // The clocks start now, since nobody could be late for a match that lacked a player.
  return ok(withMember(restartClocks(told, context.now), held, checked.value));
}

export function addBot(room: Room, chosen: string | undefined, context: RoomContext): Outcome {
  const { bots, defaultBot } = rulebookOf(context.rulebooks, room.game);
  const level = attempt(() => checkChoice(chosen ?? defaultBot, "level", Object.keys(bots)));
  if (!level.ok) return level;
  const name = numbered(room.members, "Bot");
  return addMember(room, { name, person: null, bot: level.value }, context);
}

export function holdSeat(room: Room, context: RoomContext): Outcome {
  const name = numbered(room.members, "Guest");
  return addMember(room, { name, person: null, bot: null }, context);
}

export function remove(room: Room, name: string, by: Seat, now: number): Outcome {
  const member = room.members.find((member) => member.name === name);
  if (!member) return refuse("no-such-player", `Nobody here is called ${describe(name)}.`);
  if (member === room.members[by]) return ok(unseat(room, [member], "left", now));
  const next = unseat(room, [member], "removed", now);
  if (member.person === null) return ok(next);
  return ok({ ...next, barred: [...(room.barred ?? []), member.person].slice(-MAX_BARRED) });
}

export function lock(room: Room, locked: boolean, by: Seat, now: number): Room {
  if (locked === Boolean(room.locked)) return room;
  const told = withNotice(room, locked ? "locked" : "unlocked", room.members[by].name, now);
  return { ...told, locked: locked || undefined };
}

/** Takes seats out of a lobby, and says so of each person. */
export function unseat(room: Room, going: readonly Member[], why: NoticeType, now: number): Room {
  const rest = { ...room, members: room.members.filter((member) => !going.includes(member)) };
  return going
    .filter(({ person }) => person !== null)
    .reduce((next, { name }) => withNotice(next, why, name, now), rest as Room);
}

function addMember(
  room: Room,
  who: Pick<Member, "name" | "person" | "bot">,
  { rulebooks }: RoomContext,
): Outcome {
  const { members, seated: key } = room;
  if (members.length >= rulebookOf(rulebooks, room.game).seats.max) {
    return refuse("room-full", "Every seat is taken.");
  }
  let colour = 0;
  while (members.some((member) => colourOf(member) === colour)) colour++;
  const fresh = { left: false, waitingSince: null, movedAt: 0, commands: 0, recentIds: [] };
  return ok({ ...room, members: [...members, { key, colour, ...who, ...fresh }], seated: key + 1 });
}
