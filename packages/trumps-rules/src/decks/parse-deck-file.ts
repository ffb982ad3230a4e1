import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { ok, refuse, type Result } from "game-rules-core";
import { describe } from "game-rules-core/kit";
import { MAX_NAME_LENGTH } from "../theme.js";
import type { Deck, DeckError, DeckOptions } from "./deck.js";
import { catchFault, Fault, notATable } from "./fault.js";
import { checkSize, deckFromRows, deckFromText, UNTITLED } from "./parse-deck.js";
import { lineAt, tidy } from "./rows.js";
import { openWorkbook, type Sheet } from "./xlsx/workbook.js";

/** A file that someone has chosen. */
export interface DeckFile {
  /** Its name or path. A deck that has no title is named after it. */
  readonly name: string;
  /** Its content, of up to 50 MB. */
  readonly bytes: Uint8Array;
}

/** {@link DeckOptions}, and those that only a file needs. */
export interface DeckFileOptions extends DeckOptions {
  /** The encoding of a text that is not Unicode, such as `windows-1252`. */
  readonly encoding?: string | undefined;
  /** The name of the sheet to read. @defaultValue The first visible sheet that has cards */
  readonly sheet?: string | undefined;
}

/**
 * Reads a deck from a file: an xlsx spreadsheet, or any text that {@link parseDeck} takes. A text that
 * is not Unicode is refused as `not-unicode`, unless the option `encoding` names its encoding.
 *
 * @example
 * ```ts
 * import { parseDeckFile } from "trumps-rules/decks";
 *
 * const bytes = new TextEncoder().encode("Boat,Speed\nPuffin,31\nLimpet,9");
 * const deck = parseDeckFile({ name: "Boats.csv", bytes });
 * console.log(deck.ok ? deck.value.theme.name : deck.error.message); // Boats
 * ```
 */
export function parseDeckFile(
  { name, bytes }: DeckFile,
  { encoding, sheet, ...options }: DeckFileOptions = {},
): Result<Deck, DeckError> {
  const fileName = name.split(/[\\/]/).at(-1) ?? "";
  const untitled =
    [...tidy(fileName.replace(/\.\w+$/, ""))].slice(0, MAX_NAME_LENGTH).join("") || UNTITLED;
  return catchFault(() => {
    checkSize(bytes.length);
    const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
    if (isZip) return deckFromSheets(openWorkbook(bytes), sheet, options, untitled);
    return deckFromText(decode(bytes, encoding), options, untitled);
  });
}

function decode(bytes: Uint8Array, encoding: string | undefined): string {
  let text: string;
  try {
    text = legacyHookDecode(bytes, encoding);
  } catch {
    throw new Fault("invalid-option", `${describe(encoding)} is not a known encoding.`);
  }
  if (/^\s*(%PDF-|\{\\rtf|<(\?xml|!doctype|html|svg|table)\b)/i.test(text)) throw notATable();
  // A file that really holds U+FFFD can be read by naming its encoding.
  const garbled = text.search(encoding === undefined ? /[\0\ufffd]/ : /\0/);
  if (garbled < 0) return text;
  // eslint-disable-next-line no-control-regex -- Pictures and other binary files have these, and text does not.
  if (/[\x01-\x08\x0e-\x19]/.test(text)) throw notATable();
  const line = lineAt(text, garbled);
  throw new Fault(
    "not-unicode",
    `The file is not Unicode text, so line ${line} cannot be read. ` +
      'Save it again as UTF-8 ("CSV UTF-8" in Excel), or name its encoding, such as windows-1252.',
    { line },
  );
}

function deckFromSheets(
  all: readonly Sheet[],
  wanted: string | undefined,
  options: DeckOptions,
  untitled: string,
): Result<Deck, DeckError> {
  const visible = all.filter(({ hidden }) => !hidden);
  const sheets = visible.map(({ name }) => name);
  const hasCards = ({ read }: Sheet) => {
    const deck = catchFault(() => deckFromRows(read().rows, {}, untitled));
    return deck.ok || !["no-cards", "no-categories"].includes(deck.error.code);
  };
  const chosen =
    wanted === undefined
      ? ((visible.length > 1 ? visible.find(hasCards) : undefined) ?? visible.at(0))
      : all.find(({ name }) => name === wanted);
  const names = sheets.map(describe).join(", ");
  if (!chosen) {
    return wanted === undefined
      ? refuse("no-cards", "The spreadsheet has no visible sheet.", { sheets, columns: [] })
      : refuse("invalid-option", `No sheet is called ${describe(wanted)}. There are ${names}.`, {
          sheets,
          columns: [],
        });
  }

  const hidden = all
    .filter(({ hidden }) => hidden)
    .map(({ name }) => `The sheet ${describe(name)} is hidden, and was left out.`);
  const others =
    visible.length > 1 ? [`Of the sheets ${names}, only ${describe(chosen.name)} was read.`] : [];
  const notes = wanted === undefined ? [...others, ...hidden] : [];
  const source = { sheets, sheet: chosen.name };
  const deck = catchFault(() => {
    const content = chosen.read();
    notes.push(...content.notes);
    return deckFromRows(content.rows, options, untitled);
  });
  if (deck.ok) return ok({ ...deck.value, ...source, notes: [...notes, ...deck.value.notes] });
  return {
    ok: false,
    error: { ...deck.error, ...source, message: [deck.error.message, ...notes].join(" ") },
  };
}
