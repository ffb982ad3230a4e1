import { ok, type Result } from "game-rules-core";
import type { Deck, DeckError, DeckOptions } from "./deck.js";
import { catchFault, Fault } from "./fault.js";
import { findRows, isTheme, looksLikeJson, readJson, tableOfRecords } from "./json.js";
import { checkOptions } from "./options.js";
import { addRow, withSheetDigits, type Row } from "./rows.js";
import { splitText } from "./split-text.js";
import { deckFromTable } from "./table-deck.js";
import { findTable } from "./table.js";
import { deckFromTheme } from "./theme-deck.js";

export const UNTITLED = "My deck";

/** In bytes for a file, and characters for a text. It leaves room for photos. */
const MAX_SIZE = 50_000_000;

export function checkSize(size: number): void {
  if (size > MAX_SIZE) throw new Fault("too-large", "The file is too big: a deck can have 50 MB.");
}

/**
 * Reads a deck from text: a table split by commas, semicolons, tabs, spaces or what a `sep=` line names; or JSON, as a theme
 * in either form or a list of records or of rows. The notes tell each guess, and the options overrule it.
 *
 * @example
 * ```ts
 * import { createTrumps, unwrap } from "trumps-rules";
 * import { parseDeck } from "trumps-rules/decks";
 *
 * const text = "Boat;Speed (knots);Crew\nPuffin;31;4\nLimpet;9,5;3";
 * const deck = unwrap(parseDeck(text, { name: "Boats", columns: { Crew: { better: "lower" } } }));
 * console.log(deck.notes);
 * createTrumps({ theme: deck.theme });
 * ```
 */
export function parseDeck(text: string, options: DeckOptions = {}): Result<Deck, DeckError> {
  return catchFault(() => deckFromText(text, options, UNTITLED));
}

/**
 * Reads a deck from rows that a spreadsheet library has read, as {@link parseDeck} does from text.
 *
 * @param rows - Lists of cells, which may be text, numbers, dates, booleans or empty.
 * @example
 * ```ts
 * import { parseDeckRows } from "trumps-rules/decks";
 *
 * const deck = parseDeckRows([["Boat", "Speed (knots)"], ["Puffin", 31], ["Limpet", 9.5]]);
 * console.log(deck.ok ? deck.value.theme : deck.error.message);
 * ```
 */
export function parseDeckRows(
  rows: readonly (readonly unknown[])[],
  options: DeckOptions = {},
): Result<Deck, DeckError> {
  return catchFault(() => deckFromRows(bareRows(rows), options, UNTITLED));
}

export function deckFromText(
  marked: string,
  options: DeckOptions,
  untitled: string,
): Result<Deck, DeckError> {
  checkOptions(options);
  checkSize(marked.length);
  // A chat's code fence is blanked, so that the lines keep their numbers.
  const text = marked
    .replace(/^\ufeff/, "")
    .replace(/^```\w*$/m, "")
    .replace(/^```$/m, "");
  const notes: string[] = [];
  if (!looksLikeJson(text)) {
    const table = findTable(splitText(text, options, notes), "line", options, notes);
    return deckFromTable(table, options, notes, untitled);
  }
  const data = readJson(text);
  if (isTheme(data)) return ok(deckFromTheme(data, options));
  const listed = findRows(data, notes);
  const table = listed
    ? findTable(bareRows(listed.rows), "row", options, notes)
    : tableOfRecords(data, notes);
  return deckFromTable(table, options, notes, listed?.title ?? untitled);
}

export function deckFromRows(rows: readonly Row[], options: DeckOptions, untitled: string) {
  checkOptions(options);
  const notes: string[] = [];
  return deckFromTable(findTable(rows, "row", options, notes), options, notes, untitled);
}

/** Rows of values, with nothing known of their formats. */
function bareRows(sheet: readonly unknown[]): Row[] {
  const rows: Row[] = [];
  sheet.forEach((cells, index) => {
    const line = index + 1;
    if (Array.isArray(cells)) addRow(rows, line, cells.map(asShown));
    else if (cells) throw new Fault("unreadable", `Row ${line} is not a list of cells.`, { line });
  });
  return rows;
}

const asShown = (cell: unknown) => (typeof cell === "number" ? withSheetDigits(cell) : cell);
