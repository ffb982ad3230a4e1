const MAX_SHOWN = 40;

/** Control characters, line separators and direction overrides: all that can disturb a terminal. */
export const UNPRINTABLE = "[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\u202a-\\u202e\\u2066-\\u2069]";

export function escapeUnprintable(text: string): string {
  return text.replace(
    new RegExp(UNPRINTABLE, "gu"),
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Enough of a text's code points to tell whether it has more than `limit`, however long it is. */
export const codePoints = (text: string, limit: number) => [...text.slice(0, 2 * limit + 2)];

/**
 * An untrusted value in a few words, safe to print in a terminal or a log.
 *
 * @example
 * ```ts
 * import { describe } from "game-rules-core/kit";
 *
 * describe([1, 2, 3]); // "a list of 3"
 * ```
 */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    const start = codePoints(value, MAX_SHOWN);
    const shown = start.length > MAX_SHOWN ? `${start.slice(0, MAX_SHOWN).join("")}...` : value;
    return escapeUnprintable(JSON.stringify(shown));
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value === null || value === undefined) return String(value);
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/**
 * Says what a field should have held.
 *
 * @example
 * ```ts
 * import { mustBe } from "game-rules-core/kit";
 *
 * mustBe("door", "a whole number", "two"); // 'door must be a whole number, not "two".'
 * ```
 */
export function mustBe(field: string, expected: string, found: unknown): string {
  return found === undefined
    ? `${field} is missing: it must be ${expected}.`
    : `${field} must be ${expected}, not ${describe(found)}.`;
}
