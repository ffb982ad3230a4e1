import { ok, refuse, type Refusal, type Result, type Rulebook } from "game-rules-core";
import {
  attempt,
  checkChoice,
  checkInteger,
  checkName,
  describe,
  range,
  reject,
} from "game-rules-core/kit";
import type { Opening } from "./inputs.js";
import {
  isHeld,
  rulebookOf,
  withMember,
  type Member,
  type Room,
  type RoomContext,
} from "./room.js";

const MAX_NAME_LENGTH = 30;
const MAX_TURN_SECONDS = 30 * 24 * 60 * 60;

/** Bounds what coming and going can add to a stored room. */
const MAX_SEATED = 1000;

export const ROOM_ID = /^[\w-]{1,64}$/;

type Outcome = Result<Room, Refusal>;

export function open(id: string, person: string, opening: Opening, context: RoomContext): Outcome {
  const { game, name, options = null, turnSeconds, absence = "bot" } = opening;
  const rulebook = context.rulebooks.find(({ name }) => name === game);
  if (!rulebook) return refuse("unknown-game", `There is no game called ${describe(game)} here.`);
  const empty = attempt(() => ({
    id: ROOM_ID.test(id) ? id : reject("room", "up to 64 letters, digits, - and _", id),
    game,
    options,
    turnSeconds:
      turnSeconds === undefined
        ? null
        : checkInteger(turnSeconds, "turnSeconds", 5, MAX_TURN_SECONDS),
    absence: checkChoice(absence, "absence", ["bot", "resign"]),
    members: [],
    seated: 0,
    matches: 0,
    presence: {},
    activeAt: context.now,
    version: 0,
    match: null,
  }));
  if (!empty.ok) return empty;
  return refuseOptions(rulebook, options) ?? join(empty.value, person, name, context);
}

/** The players are not known yet, so options must suit some number of them. */
function refuseOptions(rulebook: Rulebook, options: unknown) {
  const { min, max } = rulebook.seats;
  const setupWith = (count: number) =>
    rulebook.setupFor(
      range(count).map((seat) => `Player ${seat + 1}`),
      options ?? undefined,
    );
  const fewest = setupWith(min);
  if (fewest.ok || range(max - min).some((more) => setupWith(min + more + 1).ok)) return undefined;
  return fewest;
}

export function join(room: Room, person: string, typed: string, context: RoomContext): Outcome {
  const checked = attempt(() => checkName(typed, "name", MAX_NAME_LENGTH).trim());
  if (!checked.ok) return checked;
  const name = checked.value;
  const held = room.members.findIndex(isHeld);
  if (held < 0 && room.match) return refuse("already-started", "The game has begun without you.");
  if (isTaken(room, name, held)) {
    return refuse("name-taken", `Somebody here is already called ${describe(name)}.`);
  }
  if (held < 0) return addMember(room, { name, person, bot: null }, context);

  // The clocks start now, since nobody could be late for a match that lacked a player.
  const members = room.members.map((member) =>
    member.waitingSince === null ? member : { ...member, waitingSince: context.now },
  );
  return ok(withMember({ ...room, members }, held, { name, person }));
}

export function addBot(room: Room, chosen: string | undefined, context: RoomContext): Outcome {
  const { bots, defaultBot } = rulebookOf(context.rulebooks, room.game);
  const level = attempt(() => checkChoice(chosen ?? defaultBot, "level", Object.keys(bots)));
  if (!level.ok) return level;
  return addMember(room, { name: freeName(room, "Bot"), person: null, bot: level.value }, context);
}

export function holdSeat(room: Room, context: RoomContext): Outcome {
  return addMember(room, { name: freeName(room, "Guest"), person: null, bot: null }, context);
}

export function remove(room: Room, name: string): Outcome {
  const members = room.members.filter((member) => member.name !== name);
  if (members.length < room.members.length) return ok({ ...room, members });
  return refuse("no-such-player", `Nobody here is called ${describe(name)}.`);
}

function addMember(
  room: Room,
  who: Pick<Member, "name" | "person" | "bot">,
  { rulebooks }: RoomContext,
): Outcome {
  const { members, seated: key } = room;
  if (members.length >= rulebookOf(rulebooks, room.game).seats.max || key >= MAX_SEATED) {
    return refuse("room-full", "Every seat is taken.");
  }
  const fresh = { left: false, waitingSince: null, movedAt: 0, commands: 0, recentIds: [] };
  return ok({ ...room, members: [...members, { key, ...who, ...fresh }], seated: key + 1 });
}

/** Names that look alike count as the same. */
const looksOf = (name: string) =>
  name
    .normalize("NFKC")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "")
    .toLowerCase();

const isTaken = ({ members }: Room, name: string, except = -1) =>
  members.some((member, seat) => seat !== except && looksOf(member.name) === looksOf(name));

function freeName(room: Room, stem: string): string {
  let number = 1;
  while (isTaken(room, `${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}
