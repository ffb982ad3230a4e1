import { describe } from "game-rules-core/kit";
import { MAX_CARDS } from "../theme.js";
import { Fault } from "./fault.js";

/** Every card, and room for titles and footnotes. */
const MAX_ROWS = MAX_CARDS + 100;
export const MAX_COLUMNS = 200;
const MAX_TIDIED = 20_000;

/** Excel can save every empty cell of a sheet this large. */
export const SHEET_ROWS = 1_048_576;
const SHEET_COLUMNS = 16_384;

/** A spreadsheet's number, with the unit that its format shows. */
export class Measure {
  constructor(
    readonly value: number,
    readonly unit: string,
  ) {}

  toString() {
    return `${this.value} ${this.unit}`;
  }
}

/** A number that a spreadsheet or JSON has already read, or else tidied text, `""` if empty. */
export type Cell = string | number | Measure;

/** A row with something in it. */
export interface Row {
  readonly line: number;
  readonly cells: readonly Cell[];
  /** Of a spreadsheet's cells that are merged across: the last column, by the first. */
  readonly spans?: ReadonlyMap<number, number>;
}

export const isFilled = (cell: Cell | undefined) => cell !== undefined && cell !== "";

export const countFilled = ({ cells }: Row) => cells.filter(isFilled).length;

export const firstFilled = ({ cells }: Row) => cells.findIndex(isFilled);

export const cellsAt = (rows: readonly Row[], column: number) =>
  rows.map(({ cells }) => cells.at(column) ?? "");

export const widthOf = (rows: readonly Row[]) =>
  Math.max(0, ...rows.map(({ cells }) => cells.map(isFilled).lastIndexOf(true) + 1));

/** A spreadsheet shows 15 digits, so =0.1+0.2 ties with 0.3 there. */
export const withSheetDigits = (value: number) =>
  Number.isInteger(value) ? value : Number(value.toPrecision(15));

/** Drops a footnote's mark from the end, as in `12*`, `12†` or Wikipedia's `12[3]`. A mark that stands alone stays. */
export const withoutFootnote = (text: string) =>
  text.replace(/(?<=[^*†‡ ]) ?(?:[*†‡]{1,3}|(?:\[(?:\d{1,3}|note \d{1,2})\]){1,5})$/, "");

/** What people write where they have no value, and what a formula that fails leaves. */
export const isMissing = (cell: Cell) =>
  /^(#?n\/?a|n\.a\.?|#(div\/0|value|ref|num)!|null|nan|none|unknown|tb[acd]|[-–—?.]*)$/i.test(
    withoutFootnote(String(cell)),
  );

/** Counts without building anything, as `split` and `match` would. The pattern is global. */
export function countMatches(text: string, pattern: RegExp): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

export const lineAt = (text: string, position: number) =>
  1 + countMatches(text.slice(0, position), /\r\n?|\n/g);

/** One line of text, without control characters, or the invisible ones that pasting brings along. */
export function tidy(text: string): string {
  // Only a picture can be used at this length, and tidying more would take many times its size.
  return (text.startsWith("data:") ? text : text.trim().slice(0, MAX_TIDIED))
    .replace(/\p{Cc}\[[\d;]+m/gu, "") // A terminal's colours.
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")
    .trim()
    .normalize();
}

/** East Asian keyboards type wide digits and brackets. Only these are changed, so m² stays. */
export const narrow = (text: string) => text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));

function toCell(value: unknown): Cell {
  if (typeof value === "string") return value && tidy(value);
  if (value instanceof Measure) return value;
  if (typeof value === "number" && Number.isFinite(value)) return value;
  if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint") {
    return String(value);
  }
  // A date turns into its day, which is text and so no category. A bare time falls on a spreadsheet's day 0.
  const { toJSON } = Object(value) as { toJSON?: unknown };
  if (typeof toJSON === "function") {
    const date = String(toJSON.call(value));
    if (!/^1899-12-3[01]T/.test(date)) return date.slice(0, 10);
    const [hours, minutes, seconds] = date.slice(11, -1).split(":").map(Number);
    return new Measure(Math.round(100 * (3600 * hours + 60 * minutes + seconds)) / 100, "s");
  }
  return value === null || value === undefined ? "" : describe(value);
}

/** Adds a row unless it is empty, and refuses a table as soon as it is too large. */
export function addRow(rows: Row[], line: number, values: readonly unknown[]): void {
  if (line > SHEET_ROWS) throw tooManyLines();
  if (values.length > SHEET_COLUMNS) throw tooManyColumns();
  const cells = Array.from(values, toCell);
  const width = cells.map(isFilled).lastIndexOf(true) + 1;
  if (width > MAX_COLUMNS) throw tooManyColumns();
  if (width > 0) rows.push({ line, cells: cells.slice(0, MAX_COLUMNS) });
  if (rows.length > MAX_ROWS) throw tooManyCards();
}

export const tooManyLines = () => new Fault("too-large", "The file has more than a million lines.");

export const tooManyCards = () => new Fault("too-large", "A deck can have at most 1,000 cards.");

export const tooManyColumns = (where = "") =>
  new Fault("too-large", `A table can have at most ${MAX_COLUMNS} columns.${where}`);

/** The commonest of some counts, and the larger of two that are as common. */
export function commonest(counts: readonly number[]): number {
  const times = new Map<number, number>();
  for (const count of counts) times.set(count, (times.get(count) ?? 0) + 1);
  return [...times].sort((a, b) => b[1] - a[1] || b[0] - a[0]).at(0)?.[0] ?? 0;
}
