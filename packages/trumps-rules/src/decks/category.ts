// Reads a column as a category. A value that could be read in two ways is never guessed.
import { describe } from "game-rules-core/kit";
import { MAX_VALUE } from "../theme.js";
import type { Column } from "./columns.js";
import type { DeckError } from "./deck.js";
import { Fault } from "./fault.js";
import { markShownBy, type DecimalMark } from "./figure.js";
import { readHeading } from "./headings.js";
import { Measure, type Cell } from "./rows.js";
import type { Table } from "./table.js";

/** A table whose cards have been named. */
export interface NamedTable extends Table {
  readonly names: readonly string[];
}

const describeCell = (cell: Cell) => describe(cell instanceof Measure ? String(cell) : cell);

export function cellFault(
  code: DeckError["code"],
  { cards, names, place }: NamedTable,
  { heading, cells, line: ownLine }: Column,
  card: number,
  problem: string,
): Fault {
  const line = ownLine ?? cards[card].line;
  const found = cells[card] === "" ? "nothing" : describeCell(cells[card]);
  const message = `In ${place} ${line}, ${describe(names[card])} has ${found} for ${describe(heading)}. ${problem}`;
  return new Fault(code, message, { line, column: heading });
}

export function readValues(
  table: NamedTable,
  column: Column,
  marks: { readonly given: DecimalMark | undefined; readonly ofTable: DecimalMark | undefined },
  notes: string[],
): number[] {
  const mark = marks.given ?? markShownBy(column.figures) ?? marks.ofTable;
  let told = marks.given !== undefined;
  const values = column.figures.map((figure, card) => {
    const readings = [...new Set([figure?.["."], figure?.[","]])].filter(
      (one) => one !== undefined,
    );
    if (readings.length === 0) {
      const problem = "Put a number there, or leave the column out.";
      throw cellFault("not-a-number", table, column, card, problem);
    }
    const value = readings.length === 1 ? readings[0] : mark && figure?.[mark];
    if (value === undefined) {
      const problem = `That could be ${readings.join(" or ")}. Say whether decimals follow a point or a comma.`;
      throw cellFault("ambiguous-number", table, column, card, problem);
    }
    if (Math.abs(value) > MAX_VALUE) {
      const problem = "That is too large: a number can have 15 digits. Use a larger unit.";
      throw cellFault("too-large", table, column, card, problem);
    }
    if (readings.length > 1 && !told) {
      told = true;
      notes.push(
        `In ${describe(column.heading)}, ${describeCell(column.cells[card])} was read as ${value}, going by how other numbers are written.`,
      );
    }
    return value;
  });
  for (const form of ["time", "brackets"]) {
    const card = column.figures.findIndex((figure) => figure?.form === form);
    if (card >= 0)
      notes.push(
        `In ${describe(column.heading)}, ${describeCell(column.cells[card])} was read as ${values[card]}.`,
      );
  }
  return values;
}

/** The one unit of a column. Only a unit in the heading speaks for cells that have none: 800 beside 1.2k is not 800k. */
export function readUnit(table: NamedTable, column: Column, notes: string[]): string {
  const { heading, figures, given } = column;
  const stated = given.unit ?? readHeading(heading).unit;
  const units = figures.map((figure, card) =>
    countsHours(stated, column.cells[card]) ? "min" : (figure?.unit ?? ""),
  );
  const written = units.find(Boolean);
  const odd = units.findIndex((unit, card) =>
    unit === ""
      ? written && !sameUnit(stated, written) && figures[card]?.["."] !== 0
      : !sameUnit(unit, written),
  );
  if (odd >= 0) {
    // Among bare numbers, the one with a unit is at fault: "3O" is a slip for 30.
    const first = units.findIndex(Boolean);
    const isRare = units[odd] === "" && 2 * units.filter(Boolean).length < units.length;
    const other = describeCell(column.cells[isRare ? odd : first]);
    const problem = `Another card has ${other}. Write the whole column in one unit.`;
    throw cellFault("mixed-units", table, column, isRare ? first : odd, problem);
  }
  if (given.unit !== undefined) return given.unit;
  // What every cell says outranks the brackets, which may hold a remark such as "(adult)".
  const longest = units.reduce((a, b) => (b.length > a.length ? b : a));
  const unit = written && !sameUnit(stated, written) ? longest : stated;
  if (unit) notes.push(`The unit of ${describe(heading)} is ${describe(unit)}.`);
  return unit;
}

/** 1:05 is 65 seconds, or 65 minutes under a heading such as "Trip (h:mm)". */
const countsHours = (stated: string, cell: Cell) =>
  /^(h|hrs?|hours?|hh?:mm?|h:min)$/i.test(stated) && /^\d+:\d\d$/.test(String(cell));

/** "1 year" and "2 Years" agree, but "m" and "ms" do not. */
function sameUnit(one: string, other = ""): boolean {
  const stem = (unit: string) => unit.toLowerCase().replace(/(?<=\p{L}{2})s?\.?$/u, "");
  return stem(one) === stem(other);
}
