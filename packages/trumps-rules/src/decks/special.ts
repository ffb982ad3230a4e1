// A column that marks the Super Trump and the aces: by those words, or by a tick under such a heading.
import type { Special } from "../theme.js";
import { isMissing, type Cell } from "./rows.js";

export function kindNamed(text: string): Special | undefined {
  if (/^(is[ _]?)?super([ _-]?(trumpf?|card)s?)?[?!]?$/i.test(text)) return "super";
  return /^(is[ _]?)?(aces?|ass|a[ _-]card)\??$/i.test(text) ? "ace" : undefined;
}

const isTick = (cell: Cell) =>
  /^(1|x|y|yes|true|ja|oui|s[iíì]|[*★⭐✓✔☑✅]\ufe0f?)$/i.test(String(cell));

const isBlank = (cell: Cell) =>
  isMissing(cell) || /^(0|n|no|false|nein|non|normal|ordinary|regular)$/i.test(String(cell));

/** A cell's mark: `null` for an ordinary card, and `undefined` if it makes no sense. */
export function readSpecial(cell: Cell, heading: string): Special | null | undefined {
  if (isBlank(cell)) return null;
  if (isTick(cell)) return kindNamed(heading) ?? "super";
  // Printed packs call their aces "A".
  return /^a$/i.test(String(cell)) ? "ace" : kindNamed(String(cell));
}

/** The kinds that a column marks beyond doubt. A tick says nothing unless its heading names a kind. */
export function kindsMarkedBy(cells: readonly Cell[], heading: string): Special[] {
  const marks = cells.map((cell) => readSpecial(cell, heading));
  if (marks.includes(undefined) || (cells.some(isTick) && !kindNamed(heading))) return [];
  return [...new Set(marks)].filter((mark) => mark !== null && mark !== undefined);
}
