import type { Actor } from "../game.js";
import {
  ok,
  refuse,
  type Failure,
  type ParseError,
  type Refusal,
  type Success,
} from "../result.js";
import { describe, mustBe } from "./describe.js";
import { isInteger, isRecord } from "./guards.js";

export type Malformed = Failure<ParseError<"malformed-action">>;

export function malformed(field: string, expected: string, found: unknown): Malformed {
  return refuse("malformed-action", mustBe(field || "An action", expected, found), { field });
}

/** A copy of a list of whole numbers. */
export function wholeNumbers(
  value: unknown,
  field: string,
  maxLength: number,
): Success<number[]> | Malformed {
  if (!Array.isArray(value) || value.length > maxLength) {
    return malformed(field, `a list of at most ${maxLength} whole numbers`, value);
  }
  const numbers = new Array<number>(value.length);
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!isInteger(item)) return malformed(`${field}[${index}]`, "a whole number", item);
    numbers[index] = item + 0; // Never -0.
  }
  return ok(numbers);
}

/** The refusal for input that is no object, or whose `type` is none of a game's. */
export function unknownAction(input: unknown, types: readonly string[]): Malformed {
  if (!isRecord(input)) return malformed("", "an object", input);
  return malformed("type", types.map(describe).join(" or "), input.type);
}

/** The refusal for a player who tries chance's action, or for chance trying a player's. */
export function wrongActor(actor: Actor, type: string): Failure<Refusal<"wrong-actor">> {
  const owner = actor === "chance" ? "a player" : "chance";
  return refuse("wrong-actor", `Only ${owner} can play "${type}".`);
}
