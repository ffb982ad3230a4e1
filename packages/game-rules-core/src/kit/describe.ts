const MAX_SHOWN = 40;

/** Control characters, line separators and direction overrides: all that can disturb a terminal. */
export const UNPRINTABLE = "[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\u202a-\\u202e\\u2066-\\u2069]";

/** An untrusted value in a few words, safe to print in a terminal or a log. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    const shown = value.length > MAX_SHOWN ? `${value.slice(0, MAX_SHOWN)}...` : value;
    return JSON.stringify(shown).replace(
      new RegExp(UNPRINTABLE, "gu"),
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value === null || value === undefined) return String(value);
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** Says what a field should have held. */
export function mustBe(field: string, expected: string, found: unknown): string {
  return found === undefined
    ? `${field} is missing: it must be ${expected}.`
    : `${field} must be ${expected}, not ${describe(found)}.`;
}
