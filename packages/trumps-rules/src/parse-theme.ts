import { refuse, type ParseError, type Result } from "game-rules-core";
import { attempt, isRecord, mustBe } from "game-rules-core/kit";
import { checkNumberedTheme } from "./numbered-theme.js";
import { checkTheme, type Theme } from "./theme.js";

/**
 * Reads a theme, in the current form or the older numbered one. A card's `values` are a list, or an
 * object keyed by the categories' names. An error names the card and the category at fault.
 * `trumps-rules/theme.schema.json` describes the current form for editors.
 *
 * @param input - Untrusted data, as `JSON.parse` gives it.
 * @example
 * ```ts
 * import { createTrumps, parseTheme, unwrap } from "trumps-rules";
 *
 * const theme = parseTheme({
 *   name: "Shapes",
 *   categories: [{ name: "Corners" }],
 *   cards: [{ name: "Triangle", values: [3] }, { name: "Square", values: [4] }],
 * });
 * createTrumps({ theme: unwrap(theme) });
 * ```
 */
export function parseTheme(input: unknown): Result<Theme, ParseError> {
  if (!isRecord(input))
    return refuse("invalid", mustBe("A theme", "an object", input), { field: "" });
  const numbered = "theme" in input || isRecord(input.categories);
  return attempt(() =>
    numbered ? checkNumberedTheme(input) : checkTheme(withCategories(input), ""),
  );
}

/** Values that are keyed by name tell the categories, so such a theme need not list them. */
function withCategories(theme: Readonly<Record<string, unknown>>) {
  const first: unknown = Array.isArray(theme.cards) ? theme.cards[0] : undefined;
  if (!isRecord(first) || !isRecord(first.values)) return theme;
  return { categories: Object.keys(first.values).map((name) => ({ name })), ...theme };
}
