import { SetupError } from "game-rules-core/kit";

/** Far beyond any set-up, and far within what the stack bears when a value is compared or written. */
const MAX_DEPTH = 64;

const isDeeper = (value: unknown, depth: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeper(inner, depth - 1)));

/** A value as it will be read back from the store. Throws a `SetupError` if it is too deep or too long. */
export function checkJson(value: unknown, field: string, maxLength = Infinity): unknown {
  if (isDeeper(value, MAX_DEPTH)) {
    throw new SetupError(field, `${field} is nested more than ${MAX_DEPTH} deep.`);
  }
  const text = JSON.stringify(value) as string | undefined;
  if (text === undefined) return undefined;
  if (text.length <= maxLength) return JSON.parse(text);
  throw new SetupError(field, `${field} may have ${maxLength} characters of JSON.`);
}

export const checkMeta = (meta: unknown) => checkJson(meta, "meta", 16_384);

export const checkProfile = (profile: unknown) => checkJson(profile, "profile", 1024);

/** The length of some text in UTF-8. */
export const byteLength = (text: string) =>
  /[^\0-\x7f]/.test(text) ? new TextEncoder().encode(text).length : text.length;
