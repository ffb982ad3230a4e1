import { ok, type Refusal, type Result } from "game-rules-core";
import { attempt } from "game-rules-core/kit";
import { letGo, withAbsences } from "./absence.js";
import { checkMeta } from "../protocol/check-json.js";
import { obey, refuseUnlessLobby } from "./commands.js";
import { eventsBetween, type RoomEvent } from "./events.js";
import type { RoomInput } from "./inputs.js";
import { holdSeat, open } from "./lobby.js";
import { withAgreedRematch } from "./next-match.js";
import { withOpener } from "./opener.js";
import { afterOutage } from "./outage.js";
import { diff } from "../protocol/patch.js";
import { halt, resume, standIn, type Journal, type StepContext } from "./play.js";
import { withPresence } from "./presence.js";
import { queue } from "./quick-match.js";
import { recorded } from "./records.js";
import { NO_ROOM, refuse } from "./refusals.js";
import { seatOf, type Room, type RoomContext } from "./room.js";

/** What some inputs made of a room. */
export interface RoomStep {
  /** The room now. */
  readonly room: Room;
  /** What to store as number `room.version`, before telling anybody; `null` if nothing changed. */
  readonly record: string | null;
  /** What an app may want to act on, once the record is stored. */
  readonly events: readonly RoomEvent[];
}

/** Only a person keeps a room alive, and these are a host's own doing. */
const UPKEEP: readonly RoomInput["type"][] = ["standIn", "presence", "outage", "halt", "expire"];

/**
 * The room as a pure function: applies inputs in order, all or none, and then what follows from them
 * and from the time. `game-rules-rooms/host` calls this for you.
 *
 * @param room - `undefined` before it is opened.
 * @example
 * ```ts
 * import { stepRoom } from "game-rules-rooms";
 * import { seededRandom } from "goose-rules";
 * import { goose } from "goose-rules/rulebook";
 *
 * const context = { rulebooks: [goose], now: 0, random: seededRandom(1), botPaceMs: 1000 };
 * const step = stepRoom(
 *   undefined,
 *   [
 *     { type: "open", room: "den", person: "ann", name: "Ann", game: "goose" },
 *     { type: "addBot", person: "ann" },
 *     { type: "start", person: "ann" },
 *   ],
 *   context,
 * );
 * if (step.ok) console.log(step.value.room.match?.turn);
 * ```
 */
export function stepRoom(
  room: Room | undefined,
  inputs: readonly RoomInput[],
  { rulebooks, now, random, botPaceMs, matchSteps }: RoomContext,
): Result<RoomStep, Refusal> {
  if (room?.expired) return NO_ROOM;
  const journal: Journal = { moves: [], ended: [] };
  const context = { rulebooks, now, random, botPaceMs, matchSteps, journal };
  let next = room;
  for (const input of inputs) {
    const result = apply(next, input, context);
    if (!result.ok) return result;
    const { value } = result;
    const renews = value !== next && value.activeAt !== now && !UPKEEP.includes(input.type);
    next = renews ? { ...value, activeAt: now } : value;
  }
  if (!next) return NO_ROOM;
  if (!next.expired) {
    next = withOpener(room, withAgreedRematch(withAbsences(next, now), context), now);
  }
  if (next === room) return ok({ room, record: null, events: [] });
  const stored = recorded(room, next, journal);
  // One step can end a match and begin another.
  const stages = [...journal.ended, stored.room];
  const events = stages.flatMap((stage, at) => eventsBetween(stages[at - 1] ?? room, stage));
  return ok({ room: stored.room, record: stored.record, events });
}

function apply(
  room: Room | undefined,
  input: RoomInput,
  context: StepContext,
): Result<Room, Refusal> {
  if (input.type === "queue") return queue(room, input, context);
  if (input.type === "open") {
    if (!room) return open(input, context);
    const again = seatOf(room, input.person) !== null;
    return again ? ok(room) : refuse("room-exists", "There is already a room with this id.");
  }
  if (!room) return NO_ROOM;
  switch (input.type) {
    case "presence":
      return ok(withPresence(room, input));
    case "standIn":
      return standIn(room, input, context);
    case "outage":
      return ok(afterOutage(room, input));
    case "letGo": {
      const seat = seatOf(room, input.person);
      return ok(seat === null || !room.match ? room : letGo(room, seat, "left", context.now));
    }
    case "halt":
      return ok(halt(room, "failed", context.now));
    case "expire":
      return ok({ ...room, expired: true });
    case "holdSeat":
      return refuseUnlessLobby(room) ?? holdSeat(room, context);
    case "resume":
      return refuseUnlessLobby(room) ?? resume(room, input.saved, context);
    case "setMeta":
      return attempt(() => {
        const meta = checkMeta(input.meta);
        return diff(room.meta, meta) ? { ...room, meta } : room;
      });
    default:
      return obey(room, input, context);
  }
}
