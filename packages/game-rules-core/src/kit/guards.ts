// Set-ups and actions are checked by plain guards, so that an app that only plays ships no schema
// library. Each guard returns a clean copy of its value, or throws a SetupError.
import { withoutMinusZero } from "../contract/json.js";
import { ok, refuse, type ParseError, type Result } from "../contract/result.js";
import { codePoints, describe, mustBe, UNPRINTABLE } from "./describe.js";

const MAX_NAME_LENGTH = 100;

/** Returns a clean copy of an untrusted value, or throws a {@link SetupError} that names `field`. */
// TypeScript puts off a generic call that returns a bare function type. Without the `& object`, an
// inline `oneOf(...)` is read too late for `defineGame` to infer the actions from it.
export type Guard<Value> = ((value: unknown, field: string) => Value) & object;

/**
 * What a guard throws: a `RangeError` that knows the field at fault.
 *
 * @example
 * ```ts
 * import { attempt, SetupError } from "game-rules-core/kit";
 *
 * attempt(() => {
 *   throw new SetupError("cards", "cards cannot be shared equally.");
 * });
 * ```
 */
export class SetupError extends RangeError {
  constructor(
    /** The path to the fault, such as `fleet[2].length`. */
    readonly field: string,
    message: string,
    /** See {@link ParseError.unknownKey}. */
    readonly unknownKey?: true,
  ) {
    super(message);
  }
}

/**
 * Runs guards, and returns what they throw. So the checks behind a `createX` are its `parseX` too.
 *
 * @param check - A function that calls guards, and returns the checked value.
 * @example
 * ```ts
 * import { attempt, checkInteger } from "game-rules-core/kit";
 *
 * attempt(() => checkInteger(0, "stones", 1, 99)).ok; // false
 * ```
 */
export function attempt<T>(check: () => T): Result<T, ParseError> {
  try {
    return ok(check());
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const { message, field, unknownKey } = error;
    return refuse("invalid", message, { field, ...(unknownKey && { unknownKey }) });
  }
}

/**
 * Throws a {@link SetupError} that says what a field should have held.
 *
 * @example
 * ```ts
 * import { reject, type Guard } from "game-rules-core/kit";
 *
 * const flag: Guard<boolean> = (value, field) =>
 *   typeof value === "boolean" ? value : reject(field, "true or false", value);
 * ```
 */
export function reject(field: string, expected: string, found: unknown): never {
  throw new SetupError(field, mustBe(field || "The set-up", expected, found));
}

/**
 * Whether a value is an object, and neither `null` nor a list.
 *
 * @example
 * ```ts
 * import { isRecord } from "game-rules-core/kit";
 *
 * isRecord([]); // false
 * ```
 */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isInteger(value: unknown): value is number {
  return Number.isInteger(value);
}

/**
 * The path of `key` in the object at `field`, safe to print.
 *
 * @example
 * ```ts
 * import { within } from "game-rules-core/kit";
 *
 * within("board", "goal"); // "board.goal"
 * ```
 */
export function within(field: string, key: string): string {
  if (!/^\w{1,40}$/.test(key)) return `${field}[${describe(key)}]`;
  return field ? `${field}.${key}` : key;
}

/**
 * Checks that a value is an object with no other keys than `keys`, since a misspelt option would otherwise be ignored.
 *
 * @example
 * ```ts
 * import { checkRecord } from "game-rules-core/kit";
 *
 * const { stones = 10 } = checkRecord({}, "", ["stones"]);
 * ```
 */
export function checkRecord<Key extends string>(
  value: unknown,
  field: string,
  keys: readonly Key[],
): { readonly [_ in Key]?: unknown } {
  if (!isRecord(value)) reject(field, "an object", value);
  const unknown = Object.keys(value).find((key) => !keys.includes(key as Key));
  if (unknown === undefined) return value as Record<Key, unknown>;
  const path = within(field, unknown);
  throw new SetupError(path, `${path} is not a known key; the keys are ${keys.join(", ")}.`, true);
}

/**
 * A whole number from `min` to `max`.
 *
 * @example
 * ```ts
 * import { checkInteger } from "game-rules-core/kit";
 *
 * checkInteger(10, "stones", 1, 99);
 * ```
 */
export function checkInteger(value: unknown, field: string, min: number, max: number): number {
  if (isInteger(value) && value >= min && value <= max) return withoutMinusZero(value);
  return reject(field, min === max ? `${min}` : `a whole number from ${min} to ${max}`, value);
}

/**
 * One of a few values.
 *
 * @example
 * ```ts
 * import { checkChoice } from "game-rules-core/kit";
 *
 * checkChoice("pot", "tie", ["pot", "opponent"]);
 * ```
 */
export function checkChoice<const Choice>(
  value: unknown,
  field: string,
  choices: readonly Choice[],
): Choice {
  const index = choices.indexOf(value as Choice);
  return index >= 0 ? choices[index] : rejectChoice(value, field, choices);
}

export const rejectChoice = (value: unknown, field: string, choices: readonly unknown[]) =>
  reject(field, choices.map(describe).join(" or "), value);

/**
 * Checks that a value is a list, and that each of its items passes a guard.
 *
 * @param lengths - The least and the greatest number of items.
 * @example
 * ```ts
 * import { checkList, checkText } from "game-rules-core/kit";
 *
 * checkList(["Ann", "Bo"], "players", [2, 6], checkText);
 * ```
 */
export function checkList<Item>(
  value: unknown,
  field: string,
  lengths: readonly [min: number, max: number],
  checkItem: Guard<Item>,
): Item[] {
  const [min, max] = lengths;
  if (!Array.isArray(value) || value.length < min || value.length > max) {
    reject(field, `a list of ${min === max ? min : `${min} to ${max}`}`, value);
  }
  // Spread first, since `map` would pass over the holes in a list.
  return [...(value as unknown[])].map((item, index) => checkItem(item, `${field}[${index}]`));
}

/**
 * Text that is safe to show on one line, of up to 100 code points by default.
 *
 * @example
 * ```ts
 * import { checkText } from "game-rules-core/kit";
 *
 * checkText("Animals", "theme.name");
 * ```
 */
export function checkText(value: unknown, field: string, maxLength = MAX_NAME_LENGTH): string {
  if (
    typeof value !== "string" ||
    (value.length > maxLength && codePoints(value, maxLength).length > maxLength) ||
    value.trim() === ""
  ) {
    reject(field, `text of 1 to ${maxLength} characters`, value);
  }
  if (new RegExp(UNPRINTABLE, "u").test(value)) reject(field, "free of control characters", value);
  return value;
}

/**
 * A name that a person has just typed: as {@link checkText}, and with something in it to see.
 *
 * @example
 * ```ts
 * import { attempt, checkName } from "game-rules-core/kit";
 *
 * attempt(() => checkName("\u200b", "name")).ok; // false
 * ```
 */
export function checkName(value: unknown, field: string, maxLength = MAX_NAME_LENGTH): string {
  const name = checkText(value, field, maxLength);
  // U+2800 is the blank Braille cell, which Unicode counts as a symbol.
  const visible = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]/u.test(name);
  if (visible) return name;
  throw new SetupError(field, `${field} must have a character that can be seen.`);
}

/**
 * Throws if a value is repeated.
 *
 * @param values - A list, whose values are compared with `===`.
 * @param fieldAt - Gives the path of the value at an index, for the error to name.
 * @example
 * ```ts
 * import { checkDistinct } from "game-rules-core/kit";
 *
 * checkDistinct(["Ann", "Bo"], (seat) => `players[${seat}]`);
 * ```
 */
export function checkDistinct<Value>(
  values: readonly Value[],
  fieldAt: (index: number) => string,
): void {
  const seen = new Set<Value>();
  values.forEach((value, index) => {
    const field = fieldAt(index);
    if (seen.has(value)) throw new SetupError(field, `${field} repeats ${describe(value)}.`);
    seen.add(value);
  });
}

/**
 * Any whole number, for an action's form. Its range is for the rules to judge.
 *
 * @example
 * ```ts
 * import { wholeNumber } from "game-rules-core/kit";
 *
 * const actions = { take: { count: wholeNumber } };
 * ```
 */
export function wholeNumber(value: unknown, field: string): number {
  return isInteger(value) ? withoutMinusZero(value) : reject(field, "a whole number", value);
}

/**
 * A list of up to so many whole numbers, for an action's form.
 *
 * @example
 * ```ts
 * import { wholeNumbers } from "game-rules-core/kit";
 *
 * const actions = { dice: { faces: wholeNumbers(2) } };
 * ```
 */
export function wholeNumbers(maxLength: number): Guard<readonly number[]> {
  return (value, field) => {
    if (!Array.isArray(value) || value.length > maxLength) {
      reject(field, `a list of at most ${maxLength} whole numbers`, value);
    }
    // Dice pass through here on every throw, so an item's path is made only for a fault.
    const numbers = new Array<number>(value.length);
    for (let index = 0; index < value.length; index++) {
      const item: unknown = value[index];
      numbers[index] = isInteger(item)
        ? withoutMinusZero(item)
        : wholeNumber(item, `${field}[${index}]`);
    }
    return numbers;
  };
}

/**
 * One of a few values, for an action's form.
 *
 * @example
 * ```ts
 * import { oneOf } from "game-rules-core/kit";
 *
 * const actions = { show: { hand: oneOf(["rock", "paper", "scissors"]) } };
 * ```
 */
export function oneOf<const Choice>(choices: readonly Choice[]): Guard<Choice> {
  return (value, field) => checkChoice(value, field, choices);
}
