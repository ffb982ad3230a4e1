import { ok, type Refusal, type Result } from "game-rules-core";
import { attempt } from "game-rules-core/kit";
import { diff } from "../protocol/patch.js";
import { markLeft, withAbsences } from "./absence.js";
import { applyCommand, refuseUnlessLobby } from "./commands.js";
import { erase } from "./erase.js";
import { eventsBetween, type RoomEvent } from "./events.js";
import { gather, withGathering } from "./gathering.js";
import type { InputOf, RoomInput } from "./inputs.js";
import { checkMeta } from "./json.js";
import { holdSeat, open } from "./lobby.js";
import { withdrawOffer, withVote } from "./next-match.js";
import { withOpener } from "./opener.js";
import { halt, resume, standIn, type Journal, type StepContext } from "./play.js";
import { withPresence } from "./presence.js";
import { recorded } from "./records.js";
import { NO_ROOM, refuse } from "./refusals.js";
import { giveUp, losersOfIdle } from "./result.js";
import { phaseOf, seatOf, type Outcome, type Room, type RoomContext } from "./room.js";
import { afterDeadHosts, afterOutage, handOverAt } from "./time.js";

/** What some inputs made of a room. */
export interface RoomStep {
  /** The room now. */
  readonly room: Room;
  /** What to store as number `room.version`, before telling anybody; `null` if nothing changed. */
  readonly record: string | null;
  /** What an app may want to act on, once the record is stored. */
  readonly events: readonly RoomEvent[];
}

/** These inputs come from a host and not from a person, so they do not keep a room from expiring. */
const UPKEEP: readonly RoomInput["type"][] = [
  "standIn",
  "presence",
  "outage",
  "halt",
  "expire",
  "touch",
  "erase",
];

/**
 * The room as a pure function: applies `inputs` in order, all or none, and then what follows from them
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
  { rulebooks, now, random, botPaceMs, matchSteps, matchBytes }: RoomContext,
): Result<RoomStep, Refusal> {
  if (room?.expired) return NO_ROOM;
  const journal: Journal = { moves: [], ended: [] };
  const context = { rulebooks, now, random, botPaceMs, matchSteps, matchBytes, journal };
  let next = room;
  for (const input of inputs) {
    const result = apply(next, input, context);
    if (!result.ok) return result;
    const { value } = result;
    const renews = value !== next && value.activeAt !== now && !UPKEEP.includes(input.type);
    next = renews ? { ...value, activeAt: now } : value;
  }
  if (!next) return NO_ROOM;
  if (!next.expired) next = settle(room ?? next, next, context);
  if (next === room) return ok({ room, record: null, events: [] });
  const stored = recorded(room, next, journal);
  // One step can end a match and begin another.
  const events: RoomEvent[] = [];
  [...journal.ended, stored.room].forEach((stage, at) =>
    events.push(...eventsBetween(journal.ended[at - 1] ?? room, stage)),
  );
  return ok({ room: stored.room, record: stored.record, events });
}

/** Does what follows from the time, and from who is connected. */
function settle(before: Room, room: Room, context: StepContext): Room {
  const { now } = context;
  const next = withGathering(withVote(before, withAbsences(room, now), context), context);
  return withOpener(before, next, handOverAt(next) <= now, now);
}

export const applyPresence = (room: Room, { host, people, liveHosts }: InputOf<"presence">) =>
  withPresence(liveHosts ? afterDeadHosts(room, [host, ...liveHosts]) : room, host, people);

function apply(room: Room | undefined, input: RoomInput, context: StepContext): Outcome {
  const { now } = context;
  if (input.type === "queue") return gather(room, input, context);
  if (input.type === "open") {
    if (!room) return open(input, context);
    const again = seatOf(room, input.person) !== null;
    return again ? ok(room) : refuse("room-exists", "There is already a room with this id.");
  }
  if (!room) return NO_ROOM;
  switch (input.type) {
    case "presence":
      return ok(applyPresence(room, input));
    case "standIn":
      return standIn(room, input, context);
    case "outage":
      return ok(afterOutage(room, input));
    case "markLeft": {
      const seat = seatOf(room, input.person);
      return ok(seat === null || !room.match ? room : markLeft(room, seat, "left", now));
    }
    case "withdrawOffer":
      return ok(withdrawOffer(room, ({ person }) => person === input.person));
    case "erase":
      return ok(erase(room, input.person, context));
    case "halt":
      return ok(halt(room, now));
    case "end":
      if (!room.match) return refuse("not-started", "The game has not begun.");
      return ok(phaseOf(room) === "over" ? room : giveUp(room, "ended", now));
    case "expire":
      if (phaseOf(room) !== "playing") return ok({ ...room, expired: true });
      return ok(giveUp(room, "ended", now, losersOfIdle(room, now)));
    case "touch":
      return ok({ ...room });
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
      return applyCommand(room, input, context);
  }
}
