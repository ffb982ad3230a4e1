// Finds the table among the rows: what is a title, what are headings, and what are cards.
import { describe } from "game-rules-core/kit";
import { MAX_CARDS, MAX_NAME_LENGTH } from "../theme.js";
import type { DeckLayout, DeckOptions } from "./deck.js";
import { Fault } from "./fault.js";
import { readFigure } from "./figure.js";
import { continuesHeadings, groupsHeadings, joinHeadings, looksLikeHeader } from "./header.js";
import { cardsAreColumns, transpose } from "./orientation.js";
import {
  commonest,
  countFilled,
  isFilled,
  isMissing,
  tooManyCards,
  widthOf,
  type Cell,
  type Row,
} from "./rows.js";

/** So many rows show where a table starts. */
const LOOKED_AT = 50;

export interface Table {
  readonly title?: string | undefined;
  /** Empty if there is no header. */
  readonly headings: readonly Cell[];
  readonly cards: readonly Row[];
  /** What a message calls the place of a card. */
  readonly place: "line" | "row" | "record";
  readonly layout?: DeckLayout;
  /** If the cards were columns: the line that each of this table's columns was. */
  readonly lines?: readonly number[];
}

export function findTable(
  all: readonly Row[],
  place: Table["place"],
  options: DeckOptions,
  notes: string[],
): Table {
  const { firstLine, lastLine } = options;
  const rows = all.filter(({ line }) => line >= (firstLine ?? 1) && line <= (lastLine ?? line));
  const { start, grouped } =
    firstLine === undefined ? findStart(rows, options) : { start: 0, grouped: false };
  if (start < 0 || start >= rows.length) throw noCards();
  const [first, ...rest] = rows.slice(start);
  const below = lastLine === undefined ? withoutFootnotes(rest, first) : rest;

  // Cards that are columns have their names in the lower of two rows of headings.
  const [top, ...body] = grouped && below.length > 0 ? below : [first, ...below];
  const turned = options.cardsIn ? options.cardsIn === "columns" : cardsAreColumns(top, body);
  const {
    header,
    cards,
    others = [],
  } = turned
    ? splitColumns([top, ...body], options)
    : splitHeader([first, ...below], { ...(grouped && { headerRows: 2 }), ...definedIn(options) });
  const layout = {
    cardsIn: turned ? "columns" : "rows",
    firstLine: first.line,
    headerRows: header.length as 0 | 1 | 2,
  } as const;
  if (cards.length === 0) throw noCards(layout);
  if (cards.length > MAX_CARDS) throw tooManyCards();
  if (place === "line") checkWidths(turned ? [top] : header, turned ? body : cards, layout);

  const title = titleIn(rows.slice(0, start));
  const tell = (row: Row, where: string) => {
    const text = row.cells.filter(isFilled).join(", ");
    const fate = row === rows[0] && title ? "is the title" : "is no card, and was left out";
    notes.push(`${describe(text)}, in ${where} ${row.line}, ${fate}.`);
  };
  const used = new Set(turned ? [top, ...body] : [...header, ...cards]);
  for (const row of rows) if (!used.has(row)) tell(row, place);
  for (const column of others) tell(column, "column");
  if (turned && !options.cardsIn)
    notes.push("Each column is a card, since the categories run down the side.");
  const headings = readHeader(header, turned ? "column" : place, options, notes);
  const table = { title, headings, cards, place, layout };
  return turned ? { ...table, lines: [top, ...body].map(({ line }) => line) } : table;
}

interface Split {
  readonly header: readonly Row[];
  readonly cards: readonly Row[];
  /** Columns of remarks, beside cards that are columns. */
  readonly others?: readonly Row[];
}

function splitColumns(rows: readonly Row[], options: DeckOptions): Split {
  const { header, cards } = splitHeader(transpose(rows), { header: true, ...definedIn(options) });
  const isRemark = ({ cells }: Row) => !cells.some(readFigure) && !cells.slice(1).every(isMissing);
  return { header, cards: cards.filter((card) => !isRemark(card)), others: cards.filter(isRemark) };
}

const definedIn = ({ header, headerRows }: DeckOptions) => ({
  ...(header !== undefined && { header }),
  ...(headerRows !== undefined && { headerRows }),
});

function splitHeader(rows: readonly Row[], { header, headerRows }: DeckOptions): Split {
  const [first, ...rest] = rows;
  if (!(header ?? (headerRows !== undefined || looksLikeHeader(first, rest))))
    return { header: [], cards: rows };
  const headings = rows.slice(
    0,
    headerRows ?? (continuesHeadings(first, rest.slice(0, LOOKED_AT)) ? 2 : 1),
  );
  const cards = rows
    .slice(headings.length)
    .filter((row) => !headings.some((one) => repeats(row, one)));
  return { header: headings, cards };
}

function readHeader(
  header: readonly Row[],
  place: string,
  options: DeckOptions,
  notes: string[],
): readonly Cell[] {
  const [top, second] = [header.at(0), header.at(1)];
  const guessed = options.header === undefined && options.headerRows === undefined;
  if (!top) {
    if (guessed) notes.push("There are no headings, so the categories are numbered.");
    return [];
  }
  if (guessed && top.cells.some(readFigure)) {
    notes.push(`The headings are in ${place} ${top.line}, though it has numbers too.`);
  }
  if (!second || second.cells.every(isMissing)) return top.cells;
  const { headings, onlyUnits } = joinHeadings(top, second);
  notes.push(
    onlyUnits
      ? `The units are in ${place} ${second.line}.`
      : `The headings of ${place}s ${top.line} and ${second.line} were joined.`,
  );
  return headings;
}

export const noCards = (layout?: DeckLayout) =>
  new Fault(
    "no-cards",
    "No cards were found. Each card needs a row, with its name and its numbers.",
    layout && { layout },
  );

/** Where the table starts, and whether that is with a row that groups the headings under it. */
function findStart(rows: readonly Row[], { header, headerRows }: DeckOptions) {
  const start = startOf(rows);
  const mayGroup = start > 0 && start + 1 < rows.length && header !== false && headerRows !== 1;
  const [top, headings, ...cards] = rows.slice(start - 1);
  const grouped =
    mayGroup &&
    (groupsHeadings(top, headings, cards) || (headerRows === 2 && cards[0].cells.some(readFigure)));
  return { start: grouped ? start - 1 : start, grouped };
}

/** The first row that is about as full as a card's, unless a fuller row of headings follows it. */
function startOf(rows: readonly Row[]): number {
  const usual = commonest(rows.map(countFilled).filter((count) => count > 1));
  const lookedAt = rows.slice(0, LOOKED_AT);
  return lookedAt.findIndex((row, index) => {
    const filled = countFilled(row);
    if (filled < 2 || (/^(#\s|\/\/)\S*/.test(String(row.cells[0])) && filled !== usual))
      return false;
    if (filled >= usual) return true;
    const header = lookedAt.findIndex((next, at) => at > index && countFilled(next) > filled);
    return header < 0 || !looksLikeHeader(rows[header], rows.slice(header + 1));
  });
}

const repeats = (row: Row, header: Row) => row.cells.join() === header.cells.join();

/** Drops totals and remarks from the end. A lone name straight under the cards is a card with gaps. */
function withoutFootnotes(rows: readonly Row[], top: Row): readonly Row[] {
  const areCards = rows.map((row, index) => {
    const first = String(row.cells.find(isFilled));
    if (/^((grand )?totals?|sum|summe|gesamt|average|mean):?$/i.test(first)) return false;
    if (row.cells.some(readFigure)) return true;
    const apart = row.line > (rows[index - 1] ?? top).line + 1;
    return !(/^[#*(]|:|\.$/.test(first) || (apart && countFilled(row) === 1));
  });
  return rows.slice(0, areCards.lastIndexOf(true) + 1);
}

/** A cell too many moves each value after it into the wrong column. */
function checkWidths(header: readonly Row[], cards: readonly Row[], layout: DeckLayout): void {
  const width =
    header.length > 0
      ? Math.max(...header.map(({ cells }) => cells.length))
      : commonest(cards.map(({ cells }) => cells.length));
  const wide = cards.find((row) => widthOf([row]) > width);
  if (!wide) return;
  throw new Fault(
    "unreadable",
    `Line ${wide.line} has ${widthOf([wide])} cells, but the table has ${width} columns. ` +
      "If a name or a number is split in two, put quotation marks round it.",
    { line: wide.line, layout },
  );
}

function titleIn([top]: readonly (Row | undefined)[]): string | undefined {
  const title = top?.cells
    .filter(isFilled)
    .join(" ")
    .replace(/^(#+|\/\/) */, "");
  return title && [...title].length <= MAX_NAME_LENGTH ? title : undefined;
}
