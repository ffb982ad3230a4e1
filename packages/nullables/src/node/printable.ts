/** Characters that a terminal acts on instead of showing: controls, and changes of direction. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/**
 * Somebody else's text, made safe to write to a terminal: whatever it would obey is spelled out.
 *
 * @param options - With `multiline`, line feeds are kept.
 * @example
 * ```ts
 * import { printable } from "nullables/node";
 *
 * console.log(printable("Ann\u001b[2J")); // Ann\u001b[2J
 * ```
 */
export function printable(text: string, { multiline = false } = {}): string {
  return text.replace(UNPRINTABLE, (found) =>
    multiline && found === "\n" ? found : `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
