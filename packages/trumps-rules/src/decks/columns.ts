// Gives each column of a table its role.
import { describe, range } from "game-rules-core/kit";
import type { ColumnOptions, ColumnRole, DeckColumn, DeckOptions } from "./deck.js";
import { Fault } from "./fault.js";
import { areCodes, holdsNumbers, readFigure, readFigures, type Figure } from "./figure.js";
import {
  distinct,
  isCounterHeading,
  isDescriptionHeading,
  isIdHeading,
  isImageHeading,
  isNameHeading,
  MAX_HEADING_LENGTH,
  readHeading,
} from "./headings.js";
import { optionsByColumn } from "./options.js";
import { cellsAt, isFilled, isMissing, widthOf, type Cell } from "./rows.js";
import { kindNamed, kindsMarkedBy } from "./special.js";
import type { Table } from "./table.js";

interface Contents extends Omit<DeckColumn, "role"> {
  /** Whether the table gave it the heading. */
  readonly headed: boolean;
  /** Its line, if the cards were columns. */
  readonly line: number | undefined;
  /** By card. */
  readonly cells: readonly Cell[];
  readonly figures: readonly (Figure | undefined)[];
  readonly given: ColumnOptions;
}

export interface Column extends Contents, DeckColumn {}

export function readColumns(table: Table, options: DeckOptions, notes: string[]): Column[] {
  const columns = contentsOf(table, options);
  const roles = new Map<Contents, ColumnRole | undefined>(
    columns.map((column) => [column, column.given.role]),
  );
  const assign = (
    role: ColumnRole,
    what: string,
    guess: (free: Contents[]) => Contents | undefined,
  ) => {
    const given = columns.filter((column) => column.given.role === role);
    if (given.length > 1) throw new Fault("invalid-option", `Only one column can hold ${what}.`);
    const column = given.length === 0 && guess(columns.filter((column) => !roles.get(column)));
    if (!column) return;
    roles.set(column, role);
    notes.push(`${describe(column.heading)} holds ${what}.`);
  };
  for (const column of columnsOfSpecials(columns)) {
    roles.set(column, "special");
    notes.push(`${describe(column.heading)} marks cards for the Super Trump rule.`);
  }
  assign("image", "the pictures", (free) => free.find(holdsPictures));
  assign("name", "the cards' names", likeliestNames);
  assign("description", "the descriptions", (free) => free.find(holdsProse));

  return columns.map((column) => {
    const role = roles.get(column);
    const reason = role ? undefined : whyNoCategory(column, columns);
    if (!reason) return { ...column, role: role ?? "category" };
    notes.push(`${describe(column.heading)} was left out: ${reason}.`);
    return { ...column, role: "ignored", reason };
  });
}

function contentsOf({ headings, cards, lines }: Table, options: DeckOptions): Contents[] {
  const indexes = range(Math.max(headings.length, widthOf(cards))).filter(
    (index) => isFilled(headings[index]) || cellsAt(cards, index).some(isFilled),
  );
  const written = indexes.map((index) =>
    String(headings.at(index) ?? "").slice(0, MAX_HEADING_LENGTH),
  );
  const keys = distinct(
    written.map(
      (heading, at) =>
        heading || (lines ? `Row ${lines[indexes[at]]}` : `Column ${indexes[at] + 1}`),
    ),
  );
  return optionsByColumn(keys, options).map((given, at) => {
    const cells = cellsAt(cards, indexes[at]);
    return {
      heading: keys[at],
      headed: written[at] !== "",
      line: lines?.[indexes[at]],
      canBeCategory: holdsNumbers(cells),
      better: given.better ?? readHeading(keys[at]).better,
      cells,
      figures: readFigures(cells),
      given,
    };
  });
}

/** Aces count only beside a Super Trump: a tennis player's are a category. */
function columnsOfSpecials(columns: readonly Contents[]): Contents[] {
  const kindsIn = ({ cells, heading }: Contents) => kindsMarkedBy(cells, heading);
  const marking = columns.filter(
    (column) => (column.given.role ?? "special") === "special" && kindsIn(column).length > 0,
  );
  if (!marking.some((column) => kindsIn(column).includes("super"))) return [];
  return marking.filter(({ given }) => !given.role);
}

/** Whether it is true of most of the cells that hold anything. */
function mostly({ cells }: Contents, holds: (text: string) => boolean): boolean {
  const texts = cells.filter((cell) => !isMissing(cell)).map(String);
  return 2 * texts.filter(holds).length > texts.length;
}

const isAddress = (text: string) => /^https?:\/\//i.test(text);

const holdsPictures = (column: Contents) =>
  mostly(column, (text) =>
    /^data:image\/|\.(a?png|jpe?g|jfif|gif|svg|webp|avif|bmp|heic)($|[?#])/i.test(text),
  ) ||
  (isImageHeading(column.heading) && mostly(column, isAddress));

const isSentence = (text: string) => text.length > 60 || /( \S+){5}|( \S+){2}[.!?]$/.test(text);

const holdsProse = (column: Contents) =>
  mostly(column, isSentence) ||
  (isDescriptionHeading(column.heading) && mostly(column, (text) => !readFigure(text)));

/** Names are words, and differ from card to card. Of columns that are alike, the first has them. */
function likeliestNames(columns: readonly Contents[]): Contents | undefined {
  const headed = columns.find(({ heading }) => isNameHeading(heading));
  const score = (column: Contents) => {
    const { cells, heading, canBeCategory } = column;
    const variety = new Set(cells.filter(isFilled)).size / cells.length;
    const isCode = (text: string) =>
      /^(\p{L}{0,2}[-_ ]?\d+\p{L}?|[\d\W]+)$/u.test(text) && /\d/.test(text);
    const doubts = [
      canBeCategory,
      isCounterHeading(heading) || isIdHeading(heading),
      mostly(column, isSentence),
      mostly(column, isAddress),
      mostly(column, isCode),
    ];
    const hint = /^(model|title)$/i.test(heading) ? 1 : 0;
    return Math.min(variety, 0.9) + hint - 0.6 * doubts.filter(Boolean).length;
  };
  const hasWords = ({ cells, figures }: Contents) =>
    cells.some((cell, card) => !figures[card] && !isMissing(cell));
  return (
    headed ??
    columns
      .filter(hasWords)
      .sort((a, b) => score(b) - score(a))
      .at(0)
  );
}

function whyNoCategory(column: Contents, all: readonly Contents[]): string | undefined {
  const { cells, figures, canBeCategory } = column;
  if (!cells.some(isFilled)) return "it is empty";
  if (areCodes(cells)) return "it holds codes";
  if (!canBeCategory) {
    if (kindNamed(column.heading) === "super")
      return 'it can mark a card only with "yes", "super" or "ace"';
    return figures.some(Boolean) ? "most of it is not numbers" : "it does not hold numbers";
  }
  if (isIdHeading(column.heading)) return "its heading calls it an id or a code";
  const plain = figures.map((figure) => (figure && !figure.unit ? (figure["."] ?? NaN) : NaN));
  if (plain.every((value, card) => value === 0 || value === 1 || isMissing(cells[card]))) {
    return "it holds only 0 and 1";
  }
  return countsRows(plain, column, all) ? "it only numbers the cards" : undefined;
}

function countsRows(values: readonly number[], column: Contents, all: readonly Contents[]) {
  if (!values.every(Number.isInteger)) return false;
  if (isCounterHeading(column.heading) && new Set(values).size === values.length) return true;

  const [start] = values;
  if (!values.every((value, card) => value === start || value === values[card - 1] + 1))
    return false;
  const starts = range(values.length).filter((card) => values[card] === start);
  // A few values can follow each other by chance, as 3, 4 and 5 corners do.
  if (starts.length === 1) return start === 0 || start === 1 || values.length >= 8;
  if ((start !== 0 && start !== 1) || 2 * starts.length > values.length) return false;

  const groupsMatch = ({ cells }: Contents) =>
    cells.every(
      (cell, card) => (isFilled(cell) && cell !== cells[card - 1]) === (values[card] === start),
    );
  const evenGroups = starts[1] > 2 && starts.every((card, group) => card === group * starts[1]);
  return evenGroups || isCounterHeading(column.heading) || all.some(groupsMatch);
}
