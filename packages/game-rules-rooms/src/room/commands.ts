import { ok, type Refusal, type Result, type Seat } from "game-rules-core";
import { comeBack, leave } from "./absence.js";
import { say } from "./chat.js";
import { deadlineOf } from "./clocks.js";
import type { Command, Sender } from "./inputs.js";
import { addBot, join, lock, remove, unseat } from "./lobby.js";
import { askRematch, reopen } from "./next-match.js";
import { mayLead } from "./opener.js";
import { isResigning, move, start, type StepContext } from "./play.js";
import { refuse } from "./refusals.js";
import { seatOf, withMember, type Room } from "./room.js";

/** A move that is repeated later than this is still refused, as stale. */
const REMEMBERED_IDS = 32;

/** One player could otherwise use up a match's steps, by deploying and clearing for ever. */
const MAX_COMMANDS = 20_000;

type Outcome = Result<Room, Refusal>;

/** Whether a command has been accepted already. */
export const isRepeat = ({ members }: Room, { person, id }: Sender) =>
  id !== undefined &&
  members.some((member) => member.person === person && member.recentIds.includes(id));

/** Carries out a person's command, at most once. One that changes nothing gives the very same room. */
export function obey(room: Room, command: Command & Sender, context: StepContext): Outcome {
  if (command.type === "join") return join(room, command, context);
  const { person, id } = command;
  const seat = seatOf(room, person);
  if (seat === null) {
    return command.type === "leave"
      ? ok(room)
      : refuse("no-seat", "You have no seat in this room.");
  }
  if (isRepeat(room, command)) return ok(room);

  const { commands, recentIds } = room.members[seat];
  const ids = [...recentIds];
  if (id !== undefined) ids[Math.min(commands % REMEMBERED_IDS, ids.length)] = id;
  const counted = withMember(room, seat, {
    commands: commands + 1,
    recentIds: ids,
    missed: undefined,
  });
  const result = carryOut(counted, seat, command, context);
  return result.ok && result.value === counted ? ok(room) : result;
}

function carryOut(
  room: Room,
  seat: Seat,
  command: Exclude<Command, { type: "join" }>,
  context: StepContext,
): Outcome {
  const { now } = context;
  const member = room.members[seat];
  switch (command.type) {
    case "move":
      return (
        refuseMover(room, seat, command.action, now) ??
        move(room, seat, command.action, command.at, context)
      );
    case "say":
      return say(room, member, command.text, now);
    case "leave":
      return ok(room.match ? leave(room, seat, context) : unseat(room, [member], "left", now));
    case "return":
      return ok(comeBack(room, seat, now));
    case "rematch":
      return askRematch(room, seat, context);
  }

  if (!mayLead(room, seat)) {
    return refuse("not-the-opener", "Only whoever opened the room can do that.");
  }
  switch (command.type) {
    case "addBot":
      return refuseUnlessLobby(room) ?? addBot(room, command.level, context);
    case "remove":
      return refuseUnlessLobby(room) ?? remove(room, command.name, seat, now);
    case "start":
      return refuseUnlessLobby(room) ?? start(room, context);
    case "lock":
      return ok(lock(room, command.locked, seat, now));
    case "reopen":
      return reopen(room, seat, command.settings ?? {}, context);
  }
}

export const refuseUnlessLobby = ({ match }: Room) =>
  match ? refuse("already-started", "The game has begun.") : undefined;

function refuseMover(room: Room, seat: Seat, action: unknown, now: number) {
  const member = room.members[seat];
  if (member.left) return refuse("has-left", "You have left. Return to your seat first.");
  if (room.match && member.commands > MAX_COMMANDS && !isResigning(action)) {
    return refuse("too-many-moves", `A player may make ${MAX_COMMANDS} moves in a match.`);
  }
  // So that whether someone loses on time does not depend on how soon a host notices.
  const late = room.absence === "resign" && now >= (deadlineOf(room, member) ?? Infinity);
  return late ? refuse("too-late", "Your time has run out.") : undefined;
}
