import { ok, refuse, type Refusal, type Result } from "game-rules-core";
import { dutyFor } from "./clocks.js";
import { obey, refuseUnlessLobby } from "./commands.js";
import type { RoomInput } from "./inputs.js";
import { holdSeat, open } from "./lobby.js";
import { move, resume, type StepContext } from "./play.js";
import { withPresence } from "./presence.js";
import { recordOf } from "./records.js";
import { seatOf, type Room, type RoomContext } from "./room.js";

/** What some inputs made of a room. */
export interface RoomStep {
  /** The room now. */
  readonly room: Room;
  /** What to store as number `room.version`, before telling anybody; `null` if nothing changed. */
  readonly record: string | null;
}

export const NO_ROOM = /* @__PURE__ */ refuse(
  "no-such-room",
  "There is no such room, or it has expired.",
);

/**
 * The room as a pure function: applies inputs in order, all or none. `game-rules-rooms/host` calls
 * this for you.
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
  { rulebooks, now, random, botPaceMs }: RoomContext,
): Result<RoomStep, Refusal> {
  const context: StepContext = { rulebooks, now, random, botPaceMs, journal: { moves: [] } };
  let next = room;
  for (const input of inputs) {
    const result = apply(next, input, context);
    if (!result.ok) return result;
    const active = result.value !== next && input.type !== "presence";
    next = active ? { ...result.value, activeAt: now } : result.value;
  }
  if (!next) return NO_ROOM;
  if (next === room) return ok({ room, record: null });
  const record = recordOf(room, next, context.journal);
  return ok({ room: { ...next, version: next.version + 1 }, record });
}

function apply(
  room: Room | undefined,
  input: RoomInput,
  context: StepContext,
): Result<Room, Refusal> {
  if (input.type === "open") {
    if (!room) return open(input.room, input.person, input, context);
    const again = seatOf(room, input.person) !== null;
    return again ? ok(room) : refuse("room-exists", "There is already a room with this id.");
  }
  if (!room) return NO_ROOM;
  switch (input.type) {
    case "presence":
      return ok(withPresence(room, input));
    case "holdSeat":
      return refuseUnlessLobby(room) ?? holdSeat(room, context);
    case "resume":
      return refuseUnlessLobby(room) ?? resume(room, input.saved, context);
    case "standIn": {
      const due = (dutyFor(room, input.seat, context.botPaceMs)?.at ?? Infinity) <= context.now;
      if (due) return move(room, input.seat, input.action, input.at, context);
      return refuse("stale-revision", "No move is due for that seat.");
    }
    default:
      return obey(room, input, context);
  }
}
