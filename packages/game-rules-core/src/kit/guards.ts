// Set-ups are checked by plain guards, so that an app that only plays does not ship a schema library.
// Each guard returns a clean copy of its value, or throws.
import { ok, refuse, type ParseError, type Result } from "../result.js";
import { describe, mustBe, UNPRINTABLE } from "./describe.js";

const MAX_NAME_LENGTH = 100;

export class SetupError extends RangeError {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

/** Turns the guards behind a `createX` into its `parseX`. */
export function attempt<T>(check: () => T): Result<T, ParseError> {
  try {
    return ok(check());
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return refuse("invalid", error.message, { field: error.field });
  }
}

export function reject(field: string, expected: string, found: unknown): never {
  throw new SetupError(field, mustBe(field || "The set-up", expected, found));
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isInteger(value: unknown): value is number {
  return Number.isInteger(value);
}

/** The path of a key in the object at `field`. */
export function within(field: string, key: string): string {
  if (!/^\w{1,40}$/.test(key)) return `${field}[${describe(key)}]`;
  return field ? `${field}.${key}` : key;
}

/** Refuses unknown keys too, since a misspelt option would otherwise be ignored. */
export function checkRecord<Key extends string>(
  value: unknown,
  field: string,
  keys: readonly Key[],
): { readonly [_ in Key]?: unknown } {
  if (!isRecord(value)) reject(field, "an object", value);
  const unknown = Object.keys(value).find((key) => !keys.includes(key as Key));
  if (unknown === undefined) return value as Record<Key, unknown>;
  const path = within(field, unknown);
  throw new SetupError(path, `${path} is not a known key; the keys are ${keys.join(", ")}.`);
}

export function checkInteger(value: unknown, field: string, min: number, max: number): number {
  if (isInteger(value) && value >= min && value <= max) return value + 0; // Never -0.
  return reject(field, min === max ? `${min}` : `a whole number from ${min} to ${max}`, value);
}

export function checkChoice<const Choice>(
  value: unknown,
  field: string,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  return reject(field, choices.map(describe).join(" or "), value);
}

export function checkList<Item>(
  value: unknown,
  field: string,
  [min, max]: readonly [number, number],
  checkItem: (item: unknown, field: string) => Item,
): Item[] {
  if (!Array.isArray(value) || value.length < min || value.length > max) {
    reject(field, `a list of ${min === max ? min : `${min} to ${max}`}`, value);
  }
  return Array.from(value, (item, index) => checkItem(item, `${field}[${index}]`));
}

/** Text that is safe to show on one line. */
export function checkText(value: unknown, field: string, maxLength = MAX_NAME_LENGTH): string {
  if (typeof value !== "string" || value.length > maxLength || value.trim() === "") {
    reject(field, `text of 1 to ${maxLength} characters`, value);
  }
  if (new RegExp(UNPRINTABLE, "u").test(value)) reject(field, "free of control characters", value);
  return value;
}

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
