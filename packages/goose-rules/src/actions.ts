import { ok, type Success } from "game-rules-core";
import { isRecord, unknownAction, wholeNumbers, type Malformed } from "game-rules-core/kit";
import { MAX_DICE } from "./dice.js";

/** The player in turn asks for the dice. */
export interface GooseAction {
  /** The kind of action. */
  readonly type: "roll";
}

/** Chance says how the dice fell. */
export interface GooseOutcome {
  /** The kind of action. */
  readonly type: "dice";
  /** What each die shows. */
  readonly dice: readonly number[];
}

export const ROLL: GooseAction = /* @__PURE__ */ Object.freeze({ type: "roll" });

export function parseAction(input: unknown): Success<GooseAction | GooseOutcome> | Malformed {
  if (isRecord(input) && input.type === "roll") return ok(ROLL);
  if (isRecord(input) && input.type === "dice") {
    const dice = wholeNumbers(input.dice, "dice", MAX_DICE);
    return dice.ok ? ok({ type: "dice", dice: dice.value }) : dice;
  }
  return unknownAction(input, ["roll", "dice"]);
}
