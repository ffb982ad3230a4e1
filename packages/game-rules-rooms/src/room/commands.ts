// Who may give which command.
import { ok, type Seat } from "game-rules-core";
import { comeBack, leave } from "./absence.js";
import { say } from "./chat.js";
import type { Command, Sender } from "./inputs.js";
import { addBot, join, lock, readmit, remove, unseat } from "./lobby.js";
import { answerRematch, reopen } from "./next-match.js";
import { openerOf } from "./opener.js";
import { MATCH_BYTES, move, start, type StepContext } from "./play.js";
import { refuse } from "./refusals.js";
import { phaseOf, seatOf, withMember, type Outcome, type Room } from "./room.js";
import { askForSeat, withoutSeeker } from "./seekers.js";
import { deadlineOf } from "./time.js";

/** A move that is repeated after more commands than this is still refused, because it is stale. */
const REMEMBERED_IDS = 32;

/** Whether a command has been accepted already. */
export const isRepeat = ({ members }: Room, { person, id }: Sender) =>
  id !== undefined &&
  members.some((member) => member.person === person && member.recentIds.includes(id));

type SeatRequest = Extract<Command, { type: "join" | "askForSeat" }>;

/** Whether a command comes from somebody who has no seat yet. */
export const wantsIn = (command: Command): command is SeatRequest =>
  command.type === "join" || command.type === "askForSeat";

/** Carries out a person's command, at most once. If it changes nothing, the same object is returned. */
export function applyCommand(room: Room, command: Command & Sender, context: StepContext): Outcome {
  if (wantsIn(command))
    return (command.type === "join" ? join : askForSeat)(room, command, context);
  const { person, id } = command;
  const seat = seatOf(room, person);
  if (seat === null) {
    return command.type === "leave"
      ? ok(withoutSeeker(room, person))
      : refuse("no-seat", "You have no seat in this room.");
  }
  if (isRepeat(room, command)) return ok(room);

  const { commands, recentIds, passedOver } = room.members[seat];
  const ids = [...recentIds];
  if (id !== undefined) ids[Math.min(commands % REMEMBERED_IDS, ids.length)] = id;
  const counted = withMember(room, seat, {
    commands: commands + 1,
    recentIds: ids,
    missed: undefined,
    // Whoever sends a command is not away, even if it came through an app's route and not a connection.
    passedOver: passedOver === "away" ? undefined : passedOver,
  });
  const result = applyForSeat(counted, seat, command, context);
  return result.ok && result.value === counted ? ok(room) : result;
}

function applyForSeat(
  room: Room,
  seat: Seat,
  command: Exclude<Command, SeatRequest>,
  context: StepContext,
): Outcome {
  const { now, matchBytes = MATCH_BYTES } = context;
  const member = room.members[seat];
  switch (command.type) {
    case "move": {
      const share = matchBytes / room.members.length;
      return refuseMover(room, seat, now) ?? move(room, seat, command, context, share);
    }
    case "say":
      return say(room, member, command.text, now);
    case "leave":
      return ok(room.match ? leave(room, seat, context) : unseat(room, [member], "left", now));
    case "return":
      // They may have joined the queue again, and a person plays one of its matches at a time.
      return member.left && room.queue !== undefined && phaseOf(room) === "playing"
        ? refuse("has-left", "Whoever leaves a match from a queue cannot return to it.")
        : ok(comeBack(room, seat, now));
    case "rematch":
    case "declineRematch":
      return answerRematch(room, seat, command.type === "rematch", context);
  }

  if (seat !== openerOf(room)) {
    return refuse("not-the-opener", "Only whoever is in charge of the room can do that.");
  }
  switch (command.type) {
    case "addBot":
      return refuseUnlessLobby(room) ?? addBot(room, command.level, context);
    case "remove":
      return refuseUnlessLobby(room) ?? remove(room, command.name, seat, now);
    case "readmit":
      return readmit(room, command.name);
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

function refuseMover(room: Room, seat: Seat, now: number) {
  const member = room.members[seat];
  if (member.left) return refuse("has-left", "You have left. Return to your seat first.");
  // Whether somebody loses on time must not depend on how soon a host notices.
  const isLate = room.absence === "resign" && now >= deadlineOf(room, member);
  return isLate ? refuse("too-late", "Your time has run out.") : undefined;
}
