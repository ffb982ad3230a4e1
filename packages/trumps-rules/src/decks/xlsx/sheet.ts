// Makes rows of a sheet, as its owner sees it.
import { describe } from "game-rules-core/kit";
import { addRow, MAX_COLUMNS, tooManyColumns, type Cell, type Row } from "../rows.js";
import { showDate, showNumber, type Shown } from "./number-format.js";
import { isTrue, type Element, type ReadPart } from "./parts.js";

/** What the sheets of a workbook share. */
interface SheetContext {
  readonly texts: readonly string[];
  /** The number format of each style. */
  readonly formats: readonly string[];
  /** Whether days are counted from 1904, and not from 1900. */
  readonly from1904: boolean;
}

/** What an element adds to a cell's text. A phonetic reading (`rPh`) is not part of it. */
export function textOf({ name, parent, text }: Element): string {
  if ((name !== "t" && name !== "v") || parent?.name === "rPh") return "";
  // A character that XML cannot hold is written like _x000D_.
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

export function readSheet(path: string, read: ReadPart, context: SheetContext) {
  const rows: Row[] = [];
  const merges: string[] = [];
  const hiddenColumns = new Array<boolean>(MAX_COLUMNS + 1);
  const notes = new Map<string, string>();
  const noteOnce = (kind: string, note: () => string) => notes.has(kind) || notes.set(kind, note());

  // A row or a cell that has no address comes straight after the one before it.
  let [line, column] = [1, 0];
  let cells: Cell[] = [];
  let [text, hasFormula] = ["", false];

  function addCell({ attributes, parent }: Element) {
    const isUnsaved = hasFormula && text === "" && attributes.t !== "str";
    const { cell, rounded } = show(text, attributes, context);
    if (cell === "" && !isUnsaved) return;
    const address = () => `cell ${lettersOf(column)}${line}`;
    if (hiddenColumns[column] || (parent && isHidden(parent))) {
      noteOnce(
        "hidden",
        () => `Hidden rows and columns were left out, starting with ${address()}.`,
      );
    } else if (column === MAX_COLUMNS) {
      throw tooManyColumns(` The ${address()} is past them.`);
    } else if (column > MAX_COLUMNS) {
      noteOnce(
        "far",
        () =>
          `${describe(String(cell))}, in ${address()}, was left out with all that is so far to the right.`,
      );
    } else if (isUnsaved) {
      noteOnce(`formula ${column}`, () => unsavedFormulas(address(), rows, column));
    } else {
      cells[column] = cell;
      if (rounded)
        noteOnce(
          "rounded",
          () =>
            `Numbers are rounded as the sheet shows them, such as ${String(cell)} in ${address()}.`,
        );
    }
  }

  read(path, (element) => {
    const { name, attributes, parent } = element;
    if (name === "col" && isHidden(element)) {
      hiddenColumns.fill(true, Number(attributes.min) - 1, Number(attributes.max));
    } else if (name === "mergeCell") {
      merges.push(attributes.ref ?? "");
    } else if (name === "row" && parent?.name === "sheetData") {
      line = Number(attributes.r ?? line);
      if (cells.length > 0) addRow(rows, line, cells);
      [line, column, cells] = [line + 1, 0, []];
    } else if (name === "c") {
      line = Number(parent?.attributes.r ?? line);
      if (attributes.r) ({ line, column } = placeOf(attributes.r));
      addCell(element);
      [column, text, hasFormula] = [column + 1, "", false];
    } else {
      hasFormula ||= name === "f";
      text += textOf(element);
    }
  });
  rows.sort((a, b) => a.line - b.line);
  return { rows: withMerges(rows, merges), notes: [...notes.values()] };
}

const isHidden = ({ attributes: { hidden, width, ht } }: Element) =>
  isTrue(hidden) || parseFloat(width ?? ht ?? "") === 0;

function show(text: string, attributes: Element["attributes"], context: SheetContext): Shown {
  const { t: type = "n", s: style = 0 } = attributes;
  const format = context.formats.at(Number(style)) ?? "General";
  if (text.trim() === "") return { cell: "" };
  if (type === "b") return { cell: String(isTrue(text)) };
  if (type === "d") return showDate(text, format);
  if (type === "n" && Number.isFinite(Number(text)))
    return showNumber(Number(text), format, context.from1904);
  const cell = type === "s" ? context.texts.at(Number(text)) : text;
  if (cell === undefined) throw new Error(`There is no shared text ${text}.`);
  return { cell };
}

/** A program that writes a spreadsheet often leaves its formulas for Excel to work out. */
function unsavedFormulas(address: string, above: readonly Row[], column: number): string {
  const heading = above
    .map(({ cells }) => cells.at(column))
    .filter((cell) => cell && typeof cell === "string")
    .at(-1);
  return (
    `Formulas ${heading ? `under ${describe(heading)} ` : ""}have no saved result, starting with ${address}. ` +
    "To get their results, open the file in Excel or LibreOffice and save it again."
  );
}

/** `B3` is line 3 and column 1. */
function placeOf(address: string) {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d+)$/i.exec(address) ?? [];
  if (!letters) throw new Error(`${describe(address)} is not a cell's address.`);
  const column = [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0) - 1;
  return { line: Number(digits), column };
}

const lettersOf = (column: number): string =>
  column < 0
    ? ""
    : lettersOf(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));

/** A number that is merged downwards belongs to each of its cards. What is merged across may head several columns. */
function withMerges(rows: readonly Row[], merges: readonly string[]): Row[] {
  const merged = rows.map(({ line, cells }) => ({
    line,
    cells: [...cells],
    spans: new Map<number, number>(),
  }));
  const indexes = new Map(rows.map(({ line }, index) => [line, index]));
  for (const merge of merges) {
    const [from, to = from] = merge.split(":").map(placeOf);
    const top = indexes.get(from.line);
    const cell = top === undefined ? undefined : rows[top].cells.at(from.column);
    if (top === undefined || cell === undefined) continue;
    if (to.column > from.column) merged[top].spans.set(from.column, to.column);
    if (typeof cell === "string") continue;
    for (let below = top + 1; below < rows.length && rows[below].line <= to.line; below++) {
      const { cells } = merged[below];
      while (cells.length < from.column) cells.push("");
      cells[from.column] = cell;
    }
  }
  return merged;
}
