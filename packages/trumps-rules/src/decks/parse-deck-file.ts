import { ok, refuse, type Result } from "game-rules-core";
import { describe } from "game-rules-core/kit";
import { MAX_NAME_LENGTH } from "../theme.js";
import type { Deck, DeckError, DeckOptions } from "./deck.js";
import { catchFault, Fault } from "./fault.js";
import { checkSize, deckFromRows, deckFromText, UNTITLED } from "./parse-deck.js";
import { tidy } from "./rows.js";

/** A file that someone has chosen. */
export interface DeckFile {
  /** Its name or path. The ending tells a spreadsheet from text, and the rest names an untitled deck. */
  readonly name: string;
  /** All of it, up to 50 MB. */
  readonly bytes: Uint8Array;
}

/** The libraries that open files. They are passed in, so that a page can load one only when it is needed. */
export interface DeckReaders {
  /** Turns bytes into text, with U+FFFD for any that make no sense: `legacyHookDecode` of `@exodus/bytes`. */
  readonly decode: (bytes: Uint8Array, encoding: string) => string;
  /** Reads each sheet of an xlsx file: the default export of `read-excel-file/universal`. */
  readonly readXlsx: (
    bytes: ArrayBuffer,
  ) => Promise<
    readonly { readonly sheet: string; readonly data: readonly (readonly unknown[])[] }[]
  >;
}

/** {@link DeckOptions}, and what only a file needs. */
export interface DeckFileOptions extends DeckOptions {
  /** The encoding of a text that is not Unicode, such as `windows-1252`. */
  readonly encoding?: string | undefined;
  /** The name of a spreadsheet's sheet. @defaultValue The first that has cards */
  readonly sheet?: string | undefined;
}

/**
 * Reads a deck from a file: an xlsx spreadsheet, or any text that {@link parseDeck} takes. A text that
 * is not Unicode is refused as `not-unicode`, until `encoding` names what it is.
 *
 * @example
 * ```ts
 * import { legacyHookDecode } from "@exodus/bytes/encoding.js";
 * import readXlsx from "read-excel-file/universal";
 * import { parseDeckFile } from "trumps-rules/decks";
 *
 * const bytes = new TextEncoder().encode("Boat,Speed\nPuffin,31\nLimpet,9");
 * const deck = await parseDeckFile({ name: "Boats.csv", bytes }, { decode: legacyHookDecode, readXlsx });
 * console.log(deck.ok ? deck.value.theme.name : deck.error.message); // Boats
 * ```
 */
export async function parseDeckFile(
  { name, bytes }: DeckFile,
  readers: DeckReaders,
  { encoding, sheet, ...options }: DeckFileOptions = {},
): Promise<Result<Deck, DeckError>> {
  const fileName = name.split(/[\\/]/).at(-1) ?? "";
  const untitled =
    [...tidy(fileName.replace(/\.\w+$/, ""))].slice(0, MAX_NAME_LENGTH).join("") || UNTITLED;
  const text = catchFault(() => {
    checkSize(bytes.length);
    if (/\.(xls|xlsb|ods|numbers|docx?|pdf)$/i.test(fileName)) {
      throw new Fault(
        "unreadable",
        "This kind of file cannot be read. Save the table as xlsx or CSV.",
      );
    }
    return ok(/\.xls[xm]$/i.test(fileName) ? undefined : decode(bytes, encoding, readers));
  });
  if (!text.ok) return text;
  if (text.value !== undefined) return deckFromText(text.value, options, untitled);

  let sheets;
  try {
    // A copy, since a Node Buffer may share its memory with others.
    sheets = await readers.readXlsx(new Uint8Array(bytes).buffer);
  } catch (error) {
    const message = `The spreadsheet could not be opened. Save it again as xlsx, without a password, or as CSV. (${tidy(String(error))})`;
    return refuse("unreadable", message, { columns: [] });
  }
  return deckFromSheets(sheets, sheet, options, untitled);
}

function decode(bytes: Uint8Array, encoding: string | undefined, readers: DeckReaders): string {
  let text: string;
  try {
    text = readers.decode(bytes, encoding ?? "utf-8");
  } catch {
    throw new Fault("invalid-option", `${describe(encoding)} is not a known encoding.`);
  }
  // Whoever names the encoding vouches for it, so a file that truly holds U+FFFD can be read.
  const garbled = text.search(encoding === undefined ? /[\0\ufffd]/ : /\0/);
  if (garbled < 0) return text;
  const line = text.slice(0, garbled).split(/\r\n?|\n/).length;
  throw new Fault(
    "not-unicode",
    `The file is not Unicode text, so line ${line} cannot be read. ` +
      'Save it again as UTF-8 ("CSV UTF-8" in Excel), or name its encoding, such as windows-1252.',
    { line },
  );
}

function deckFromSheets(
  sheets: Awaited<ReturnType<DeckReaders["readXlsx"]>>,
  wanted: string | undefined,
  options: DeckOptions,
  untitled: string,
): Result<Deck, DeckError> {
  const hasCards = ({ data }: (typeof sheets)[number]) => {
    const deck = deckFromRows(data, {}, untitled);
    return deck.ok || !["no-cards", "no-categories"].includes(deck.error.code);
  };
  const chosen =
    wanted === undefined
      ? (sheets.find(hasCards) ?? sheets.at(0))
      : sheets.find(({ sheet }) => sheet === wanted);
  const names = sheets.map(({ sheet }) => describe(sheet)).join(", ");
  if (!chosen) {
    const message = `No sheet is called ${describe(wanted)}. There are ${names}.`;
    return refuse("invalid-option", message, { columns: [] });
  }
  const deck = deckFromRows(chosen.data, options, untitled);
  if (wanted !== undefined || sheets.length === 1) return deck;
  const note = `Of the sheets ${names}, only ${describe(chosen.sheet)} was read.`;
  return deck.ok
    ? ok({ ...deck.value, notes: [note, ...deck.value.notes] })
    : { ok: false, error: { ...deck.error, message: `${deck.error.message} ${note}` } };
}
