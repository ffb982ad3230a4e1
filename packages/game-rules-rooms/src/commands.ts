import { ok, refuse, type Refusal, type Result, type Seat } from "game-rules-core";
import { isRecord } from "game-rules-core/kit";
import { deadlineOf } from "./clocks.js";
import type { Command, Sender } from "./inputs.js";
import { addBot, join, remove } from "./lobby.js";
import { move, rematch, start, type StepContext } from "./play.js";
import { openerOf, phaseOf, seatOf, withMember, type Room } from "./room.js";

/** A move that is repeated later than this is still refused, as stale. */
const REMEMBERED_IDS = 32;

/** A player could otherwise fill the store, by deploying and clearing for ever. */
const MAX_COMMANDS = 20_000;

export const RESIGN = { type: "resign" } as const;

type Outcome = Result<Room, Refusal>;

/** Carries out a person's command, at most once. */
export function obey(room: Room, command: Command & Sender, context: StepContext): Outcome {
  const { person, id } = command;
  const seat = seatOf(room, person);
  if (command.type === "join") {
    return seat === null ? join(room, person, command.name, context) : ok(room);
  }
  if (seat === null) {
    return command.type === "leave"
      ? ok(room)
      : refuse("no-seat", "You have no seat in this room.");
  }
  const { commands, recentIds } = room.members[seat];
  if (id !== undefined && recentIds.includes(id)) return ok(room);
  if (commands >= MAX_COMMANDS && phaseOf(room) === "playing" && !isResigning(command)) {
    return refuse("too-many-moves", `A player may make ${MAX_COMMANDS} moves in a match.`);
  }

  const ids = [...recentIds];
  if (id !== undefined) ids[Math.min(commands % REMEMBERED_IDS, ids.length)] = id;
  const counted = withMember(room, seat, { commands: commands + 1, recentIds: ids });
  return carryOut(counted, seat, command, context);
}

const isResigning = (command: Command) =>
  command.type === "move" && isRecord(command.action) && command.action.type === RESIGN.type;

function carryOut(
  room: Room,
  seat: Seat,
  command: Exclude<Command, { type: "join" }>,
  context: StepContext,
): Outcome {
  switch (command.type) {
    case "move":
      return (
        refuseAbsent(room, seat, context) ?? move(room, seat, command.action, command.at, context)
      );
    case "addBot":
      return refuseUnlessOpener(room, seat) ?? addBot(room, command.level, context);
    case "remove":
      return refuseUnlessOpener(room, seat) ?? remove(room, command.name);
    case "start":
      return refuseUnlessOpener(room, seat) ?? start(room, context);
    case "leave":
      return leave(room, seat, context);
    case "return":
      return ok(comeBack(room, seat));
    case "rematch":
      if (phaseOf(room) === "over") return rematch(comeBack(room, seat), context);
      return refuse("not-over", "A rematch can begin only when the game is over.");
  }
}

export const refuseUnlessLobby = ({ match }: Room) =>
  match ? refuse("already-started", "The game has begun.") : undefined;

function refuseUnlessOpener(room: Room, seat: Seat) {
  if (seat === openerOf(room)) return refuseUnlessLobby(room);
  return refuse("not-the-opener", "Only whoever opened the room can do that.");
}

function refuseAbsent(room: Room, seat: Seat, { now }: StepContext) {
  const member = room.members[seat];
  if (member.left) return refuse("has-left", "You have left. Return to your seat first.");
  // So that whether someone loses on time does not depend on how soon a host notices.
  const late = room.absence === "resign" && now >= (deadlineOf(room, member) ?? Infinity);
  return late ? refuse("too-late", "Your time has run out.") : undefined;
}

function leave(room: Room, seat: Seat, context: StepContext): Outcome {
  if (!room.match) return remove(room, room.members[seat].name);
  const gone = withMember(room, seat, { left: true });
  if (room.absence === "bot") return ok(gone);
  const resigned = move(gone, seat, RESIGN, undefined, context);
  return resigned.ok ? resigned : ok(gone);
}

/** The clock is not wound back, or leaving and returning would buy time. */
const comeBack = (room: Room, seat: Seat) => withMember(room, seat, { left: false });
