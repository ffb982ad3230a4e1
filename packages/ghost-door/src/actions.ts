import { ok, type Success } from "game-rules-core";
import { isInteger, isRecord, malformed, unknownAction, wholeNumbers } from "game-rules-core/kit";
import type { Malformed } from "game-rules-core/kit";
import { MAX_DOORS } from "./setup.js";

/** The player opens a door. */
export interface GhostDoorAction {
  /** The kind of action. */
  readonly type: "open";
  /** Counted from 1. */
  readonly door: number;
}

/** Chance places the ghosts afresh. */
export interface GhostDoorOutcome {
  /** The kind of action. */
  readonly type: "haunt";
  /** A different door for each ghost. */
  readonly doors: readonly number[];
}

export function parseAction(
  input: unknown,
): Success<GhostDoorAction | GhostDoorOutcome> | Malformed {
  if (isRecord(input) && input.type === "open") {
    const { door } = input;
    if (!isInteger(door)) return malformed("door", "a whole number", door);
    return ok({ type: "open", door });
  }
  if (isRecord(input) && input.type === "haunt") {
    const doors = wholeNumbers(input.doors, "doors", MAX_DOORS);
    return doors.ok ? ok({ type: "haunt", doors: doors.value }) : doors;
  }
  return unknownAction(input, ["open", "haunt"]);
}
