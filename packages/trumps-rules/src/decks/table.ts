// Finds the table among the rows: what is a title, what are headings, and what are cards.
import { describe } from "game-rules-core/kit";
import { MAX_CARDS, MAX_NAME_LENGTH } from "../theme.js";
import type { DeckOptions } from "./deck.js";
import { Fault } from "./fault.js";
import { readFigure } from "./figure.js";
import { isNameHeading, readHeading } from "./headings.js";
import {
  commonest,
  countFilled,
  isFilled,
  isMissing,
  tooManyCards,
  type Cell,
  type Row,
} from "./rows.js";

export interface Table {
  readonly title?: string | undefined;
  /** Empty if there is no header. */
  readonly headings: readonly Cell[];
  readonly cards: readonly Row[];
  /** What a message calls the place of a card. */
  readonly place: "line" | "row" | "record";
}

/** Whether at least half of the cells that hold anything hold a number. */
export function holdsNumbers(cells: readonly Cell[]): boolean {
  const numbers = cells.filter(readFigure).length;
  return numbers > 0 && 2 * numbers >= cells.filter((cell) => !isMissing(cell)).length;
}

export const cellsAt = (rows: readonly Row[], column: number) =>
  rows.map(({ cells }) => cells.at(column) ?? "");

export const widthOf = (rows: readonly Row[]) =>
  Math.max(0, ...rows.map(({ cells }) => cells.findLastIndex(isFilled) + 1));

export function findTable(
  all: readonly Row[],
  place: Table["place"],
  options: DeckOptions,
  notes: string[],
): Table {
  const { firstLine, lastLine } = options;
  const rows = all.filter(({ line }) => line >= (firstLine ?? 1) && line <= (lastLine ?? line));
  const start = firstLine === undefined ? startOf(rows) : 0;
  if (start < 0 || start >= rows.length) throw noCards();
  const [first, ...rest] = rows.slice(start);

  const header = options.header ?? looksLikeHeader(first, rest);
  const units = header ? unitsRowIn(rest) : undefined;
  const body = header
    ? rest.filter((row) => row !== units && !repeats(row, first))
    : [first, ...rest];
  const cards = lastLine === undefined ? withoutFootnotes(body) : body;
  if (cards.length === 0) throw noCards();
  if (cards.length > MAX_CARDS) throw tooManyCards();
  if (place === "line") checkWidths(header ? first : undefined, cards);

  const above = rows.slice(0, start);
  const title = titleIn(above);
  const used = new Set([first, units, ...cards]);
  for (const row of rows.filter((row) => !used.has(row))) {
    const text = row.cells.filter(isFilled).join(", ");
    const fate = row === above[0] && title ? "is the title" : "is no card, and was left out";
    notes.push(`${describe(text)}, in ${place} ${row.line}, ${fate}.`);
  }
  if (options.header === undefined && !header) {
    notes.push("There are no headings, so the categories are numbered.");
  } else if (options.header === undefined && first.cells.some(readFigure)) {
    notes.push(`The headings are in ${place} ${first.line}, though it has numbers too.`);
  }
  if (units) notes.push(`The units are in ${place} ${units.line}.`);
  return { title, headings: header ? withUnits(first, units) : [], cards, place };
}

export const noCards = () =>
  new Fault(
    "no-cards",
    "No cards were found. Each card needs a row, with its name and its numbers.",
  );

/** The first row that is about as full as a card's, unless a fuller row of headings follows it. */
function startOf(rows: readonly Row[]): number {
  const usual = commonest(rows.map(countFilled).filter((count) => count > 1));
  const lookedAt = rows.slice(0, 50);
  return lookedAt.findIndex((row, index) => {
    const filled = countFilled(row);
    if (filled < 2 || (/^(#\s|\/\/)\S*/.test(String(row.cells[0])) && filled !== usual))
      return false;
    if (filled >= usual) return true;
    const header = lookedAt.findIndex((next, at) => at > index && countFilled(next) > filled);
    return header < 0 || !looksLikeHeader(rows[header], rows.slice(header + 1));
  });
}

/** Headings stand over columns of numbers, and are words, or else all unlike those numbers: "2020", "100m". */
function looksLikeHeader(first: Row, rest: readonly Row[]): boolean {
  if (first.cells.some((cell) => isNameHeading(String(cell)))) return true;
  const tops = first.cells
    .map((top, column) => ({ top, figure: readFigure(top), below: cellsAt(rest, column) }))
    .filter(({ top, below }) => !isMissing(top) && holdsNumbers(below));
  if (tops.length === 0) return ![first, ...rest].some(({ cells }) => cells.some(readFigure));
  const words = tops.filter(({ figure }) => !figure);
  const unlike = tops.filter(({ top, figure, below }) =>
    figure?.unit
      ? !below.some((cell) => readFigure(cell)?.unit)
      : isYear(top) && !below.some(isYear),
  );
  return 2 * words.length >= tops.length || words.length + unlike.length === tops.length;
}

/** A row under the header that has no name, only words over columns of numbers. */
function unitsRowIn([row, ...cards]: readonly Row[]): Row | undefined {
  const isUnit = (cell: Cell, column: number) =>
    !readFigure(cell) && holdsNumbers(cellsAt(cards, column));
  const found =
    cards.length > 0 && row.cells.every((cell, column) => isMissing(cell) || isUnit(cell, column));
  return found ? row : undefined;
}

function withUnits(header: Row, units: Row | undefined): Cell[] {
  return header.cells.map((heading, column) => {
    const unit = String(units?.cells[column] ?? "").replace(/^[([]|[)\]]$/g, "");
    return isMissing(unit) || readHeading(String(heading)).unit ? heading : `${heading} (${unit})`;
  });
}

const isYear = (cell: Cell) => /^(19|20)\d\d$/.test(String(cell));

const repeats = (row: Row, header: Row) => row.cells.join() === header.cells.join();

/** Drops totals and remarks from the end. A lone name straight under the cards is a card with gaps. */
function withoutFootnotes(rows: readonly Row[]): readonly Row[] {
  const last = rows.findLastIndex((row, index) => {
    const first = String(row.cells.find(isFilled));
    if (/^((grand )?totals?|sum|summe|gesamt|average|mean):?$/i.test(first)) return false;
    if (row.cells.some(readFigure)) return true;
    const apart = index > 0 && row.line > rows[index - 1].line + 1;
    return !(/^[#*(]|:|\.$/.test(first) || (apart && countFilled(row) === 1));
  });
  return rows.slice(0, last + 1);
}

/** A cell too many moves each value after it into the wrong column. */
function checkWidths(header: Row | undefined, cards: readonly Row[]): void {
  const width = header?.cells.length ?? commonest(cards.map(({ cells }) => cells.length));
  const wide = cards.find((row) => widthOf([row]) > width);
  if (!wide) return;
  throw new Fault(
    "unreadable",
    `Line ${wide.line} has ${widthOf([wide])} cells, but the table has ${width} columns. ` +
      "If a name or a number is split in two, put quotation marks round it.",
    { line: wide.line },
  );
}

function titleIn([top]: readonly (Row | undefined)[]): string | undefined {
  const title = top?.cells
    .filter(isFilled)
    .join(" ")
    .replace(/^(#+|\/\/) */, "");
  return title && [...title].length <= MAX_NAME_LENGTH ? title : undefined;
}
