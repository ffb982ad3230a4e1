import { ok, refuse, type Result } from "game-rules-core";
import { describe } from "game-rules-core/kit";
import { MAX_NAME_LENGTH } from "../theme.js";
import type { Deck, DeckError, DeckOptions } from "./deck.js";
import { catchFault, Fault } from "./fault.js";
import { bareRows, checkSize, deckFromRows, deckFromText, UNTITLED } from "./parse-deck.js";
import { lineAt, tidy } from "./rows.js";
import { sheetsOf, type Sheet, type Workbook } from "./workbook.js";
import { checkArea, repack, unpackCells } from "./xlsx-size.js";

/** A file that someone has chosen. */
export interface DeckFile {
  /** Its name or path. The ending tells a spreadsheet from text, and the rest names an untitled deck. */
  readonly name: string;
  /** All of it, up to 50 MB. */
  readonly bytes: Uint8Array;
}

/** The libraries that open files. They are passed in, so that a page can load one only when it is needed. */
export interface FileReaders {
  /** Turns bytes into text, with U+FFFD for any that make no sense: `legacyHookDecode` of `@exodus/bytes`. */
  readonly decode: (bytes: Uint8Array, encoding: string) => string;
  /** Opens an xlsx file, with its formats, merges and hidden sheets: `convertBinary` of `@borgar/xlsx-convert`. */
  readonly readWorkbook: (bytes: ArrayBuffer, name: string) => Promise<Workbook>;
}

/**
 * Libraries that give a spreadsheet as bare rows, in which 67% is 0.67 and no sheet is hidden.
 *
 * @deprecated Use {@link FileReaders}.
 */
export interface DeckReaders extends Pick<FileReaders, "decode"> {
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
  /** The name of a spreadsheet's sheet. @defaultValue The first visible one that has cards */
  readonly sheet?: string | undefined;
}

/**
 * Reads a deck from a file: an xlsx spreadsheet, or any text that {@link parseDeck} takes. A text that
 * is not Unicode is refused as `not-unicode`, until `encoding` names what it is.
 *
 * @example
 * ```ts
 * import { convertBinary } from "@borgar/xlsx-convert";
 * import { legacyHookDecode } from "@exodus/bytes/encoding.js";
 * import { parseDeckFile } from "trumps-rules/decks";
 *
 * const bytes = new TextEncoder().encode("Boat,Speed\nPuffin,31\nLimpet,9");
 * const readers = { decode: legacyHookDecode, readWorkbook: convertBinary };
 * const deck = await parseDeckFile({ name: "Boats.csv", bytes }, readers);
 * console.log(deck.ok ? deck.value.theme.name : deck.error.message); // Boats
 * ```
 */
export async function parseDeckFile(
  { name, bytes }: DeckFile,
  readers: FileReaders | DeckReaders,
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
    sheets =
      "readWorkbook" in readers
        ? await openWorkbook(bytes, readers)
        : await openBareRows(bytes, readers);
  } catch (error) {
    if (error instanceof Fault)
      return refuse(error.code, error.message, { ...error.details, columns: [] });
    const message =
      "The spreadsheet could not be opened. It may be damaged, or have a password. Save it again as xlsx or CSV.";
    return refuse("unreadable", message, { detail: tidy(String(error)), columns: [] });
  }
  return deckFromSheets(sheets, sheet, options, untitled);
}

async function openWorkbook(bytes: Uint8Array, readers: FileReaders): Promise<Sheet[]> {
  return sheetsOf(await readers.readWorkbook(repack(unpackCells(bytes)), "deck.xlsx"));
}

async function openBareRows(bytes: Uint8Array, readers: DeckReaders): Promise<Sheet[]> {
  try {
    checkArea(unpackCells(bytes));
  } catch (error) {
    // What is no zip is left to the library, which may know what it is.
    if (error instanceof Fault) throw error;
  }
  // A copy, since a Node Buffer may share its memory with others.
  const sheets = await readers.readXlsx(new Uint8Array(bytes).buffer);
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    hidden: false,
    rows: () => bareRows(data),
  }));
}

function decode(
  bytes: Uint8Array,
  encoding: string | undefined,
  readers: Pick<FileReaders, "decode">,
): string {
  let text: string;
  try {
    text = readers.decode(bytes, encoding ?? "utf-8");
  } catch {
    throw new Fault("invalid-option", `${describe(encoding)} is not a known encoding.`);
  }
  // Whoever names the encoding vouches for it, so a file that truly holds U+FFFD can be read.
  const garbled = text.search(encoding === undefined ? /[\0\ufffd]/ : /\0/);
  if (garbled < 0) return text;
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
  const hasCards = ({ rows }: Sheet) => {
    const deck = deckFromRows(rows, {}, untitled);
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
  const deck = deckFromRows(chosen.rows, options, untitled);
  if (deck.ok) return ok({ ...deck.value, ...source, notes: [...notes, ...deck.value.notes] });
  return {
    ok: false,
    error: { ...deck.error, ...source, message: [...notes, deck.error.message].join(" ") },
  };
}
