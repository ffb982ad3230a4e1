// Makes rows of a workbook's sheets, as their owner sees them.
import { describe } from "game-rules-core/kit";
import { showNumber } from "./number-format.js";
import { addRow, MAX_COLUMNS, tooManyColumns, type Row } from "./rows.js";

/** What is read of a workbook in JSF, the JSON spreadsheet format that `@borgar/xlsx-convert` gives. */
export interface Workbook {
  /** From left to right. */
  readonly sheets: readonly WorkbookSheet[];
  /** What a cell's `s` points into. */
  readonly styles?: readonly { readonly numberFormat?: string }[];
  /** Its `epoch` is the year from which days are counted. */
  readonly calculationProperties?: { readonly epoch?: number };
}

/** One sheet of a {@link Workbook}. */
export interface WorkbookSheet {
  /** As on its tab. */
  readonly name: string;
  /** Anything but 0 hides it. */
  readonly hidden?: number;
  /** By address, such as `B2`: the value, and the index of its style. */
  readonly cells: Readonly<Record<string, { readonly v?: unknown; readonly s?: number }>>;
  /** Such as `B1:C1`. */
  readonly merges?: readonly string[];
  /** Runs of rows, counted from 1. A size of 0 hides them. */
  readonly rows?: readonly {
    readonly start: number;
    readonly end: number;
    readonly size?: number;
  }[];
  /** Runs of columns, in the same way. */
  readonly columns?: WorkbookSheet["rows"];
}

/** A sheet, whichever library opened it. Its rows are made only when they are wanted. */
export interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly rows: (notes: string[]) => Row[];
}

export const sheetsOf = (workbook: Workbook): Sheet[] =>
  workbook.sheets.map((sheet) => ({
    name: sheet.name,
    hidden: Boolean(sheet.hidden),
    rows: (notes) => rowsOf(sheet, workbook, notes),
  }));

/** `B3` is line 3 and column 1. */
export function placeOf(address: string) {
  const [, letters = "A", digits = "1"] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  const column = [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0) - 1;
  return { line: Number(digits), column };
}

function rowsOf(sheet: WorkbookSheet, workbook: Workbook, notes: string[]): Row[] {
  const [isHiddenRow, isHiddenColumn] = [hiddenIn(sheet.rows), hiddenIn(sheet.columns)];
  const lines = new Map<number, Map<number, unknown>>();
  const told = new Map<string, string>();
  const tellOnce = (kind: string, note: string) => told.set(kind, told.get(kind) ?? note);

  for (const [address, { v: value, s: style = 0 }] of Object.entries(sheet.cells)) {
    if (value === undefined || value === null || value === "") continue;
    const { line, column } = placeOf(address);
    if (isHiddenRow(line) || isHiddenColumn(column + 1)) {
      tellOnce("hidden", `Hidden rows and columns were left out, starting with cell ${address}.`);
    } else if (column === MAX_COLUMNS) {
      throw tooManyColumns(` Cell ${address} is past them.`);
    } else if (column > MAX_COLUMNS) {
      tellOnce(
        "far",
        `${describe(value)}, in cell ${address}, was left out with all that is so far to the right.`,
      );
    } else {
      const format = workbook.styles?.at(style)?.numberFormat;
      const shown =
        typeof value === "number"
          ? showNumber(value, format, workbook.calculationProperties?.epoch)
          : undefined;
      if (shown?.rounded)
        tellOnce(
          "rounded",
          `Numbers are rounded as the sheet shows them, such as ${String(shown.cell)} in cell ${address}.`,
        );
      lines.set(
        line,
        (lines.get(line) ?? new Map<number, unknown>()).set(column, shown?.cell ?? value),
      );
    }
  }
  notes.push(...told.values());

  const rows: Row[] = [];
  for (const [line, cells] of [...lines].sort(([a], [b]) => a - b)) {
    addRow(
      rows,
      line,
      Array.from({ length: Math.max(...cells.keys()) + 1 }, (_, at) => cells.get(at)),
    );
  }
  return withMerges(rows, sheet.merges ?? []);
}

function hiddenIn(runs: WorkbookSheet["rows"] = []) {
  const hidden = runs.filter(({ size }) => size === 0);
  return (place: number) => hidden.some(({ start, end }) => start <= place && place <= end);
}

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
