import { describe } from "game-rules-core/kit";
import { MAX_CARDS } from "../theme.js";
import { Fault } from "./fault.js";

/** Every card, and room for titles and footnotes. */
const MAX_ROWS = MAX_CARDS + 100;
export const MAX_COLUMNS = 200;

/** Excel can save every empty cell of a sheet this large. */
const SHEET_ROWS = 1_048_576;
const SHEET_COLUMNS = 16_384;

/** A number that a spreadsheet or JSON has already read, or else tidied text, `""` if empty. */
export type Cell = string | number;

/** A row with something in it. */
export interface Row {
  readonly line: number;
  readonly cells: readonly Cell[];
}

export const isFilled = (cell: Cell | undefined) => cell !== undefined && cell !== "";

export const countFilled = ({ cells }: Row) => cells.filter(isFilled).length;

/** What people write where they have no value. */
export const isMissing = (cell: Cell) =>
  /^(#?n\/?a|n\.a\.|null|nan|none|unknown|tb[acd]|[-–—?.]*)$/i.test(String(cell));

/** One line of text, without control characters, or the invisible ones that pasting brings along. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")
    .trim()
    .normalize();
}

/** East Asian keyboards type wide digits and brackets. Only these are changed, so m² stays. */
export const narrow = (text: string) => text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));

function toCell(value: unknown): Cell {
  if (typeof value === "string") return value && tidy(value);
  if (typeof value === "number" && Number.isFinite(value)) return value;
  if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint") {
    return String(value);
  }
  // A date turns into its day, which is text and so no category.
  const { toJSON } = Object(value) as { toJSON?: unknown };
  if (typeof toJSON === "function") return String(toJSON.call(value)).slice(0, 10);
  return value === null || value === undefined ? "" : describe(value);
}

/** Adds a row unless it is empty, and refuses a table as soon as it is too large. */
export function addRow(rows: Row[], line: number, values: readonly unknown[]): void {
  if (line > SHEET_ROWS) throw new Fault("too-large", "The file has more than a million lines.");
  if (values.length > SHEET_COLUMNS) throw tooManyColumns();
  const cells = Array.from(values, toCell);
  const width = cells.findLastIndex(isFilled) + 1;
  if (width > MAX_COLUMNS) throw tooManyColumns();
  if (width > 0) rows.push({ line, cells: cells.slice(0, MAX_COLUMNS) });
  if (rows.length > MAX_ROWS) throw tooManyCards();
}

export const tooManyCards = () => new Fault("too-large", "A deck can have at most 1,000 cards.");

export const tooManyColumns = () =>
  new Fault("too-large", `A table can have at most ${MAX_COLUMNS} columns.`);

/** The commonest of some counts, and the larger of two that are as common. */
export function commonest(counts: readonly number[]): number {
  const times = new Map<number, number>();
  for (const count of counts) times.set(count, (times.get(count) ?? 0) + 1);
  return [...times].sort((a, b) => b[1] - a[1] || b[0] - a[0]).at(0)?.[0] ?? 0;
}
