import { ok, type Result } from "game-rules-core";
import { describe } from "game-rules-core/kit";
import { parseTheme } from "../parse-theme.js";
import {
  MAX_CATEGORIES,
  MAX_LONG_TEXT,
  MAX_NAME_LENGTH,
  maxImageLength,
  type Theme,
} from "../theme.js";
import { cellFault, readUnit, readValues, type NamedTable } from "./category.js";
import { readColumns, type Column } from "./columns.js";
import type { ColumnRole, Deck, DeckColumn, DeckError, DeckOptions } from "./deck.js";
import { catchFault, Fault } from "./fault.js";
import { markShownBy } from "./figure.js";
import { refuseGaps, skipCardsWithGaps, skipColumnsWithGaps } from "./gaps.js";
import { distinct, readHeading } from "./headings.js";
import { isMissing, withoutFootnote } from "./rows.js";
import { readSpecial } from "./special.js";
import type { Table } from "./table.js";

export function deckFromTable(
  table: Table,
  options: DeckOptions,
  notes: string[],
  untitled: string,
): Result<Deck, DeckError> {
  const found = readColumns(table, options, notes);
  notes.push(...found.flatMap(noteFootnotes));
  const read = options.gaps === "skip-columns" ? skipColumnsWithGaps(found, notes) : found;
  const columns = read.map(({ heading, role, reason, canBeCategory, better }) => ({
    heading,
    role,
    ...(reason && { reason }),
    canBeCategory,
    better,
  }));
  const known = { columns, ...(table.layout && { layout: table.layout }) };
  const name = options.name ?? table.title ?? untitled;
  return catchFault(() => {
    const whole = withoutGaps(table, read, options, notes);
    const theme = checkedTheme({ name, ...readCards(whole.table, whole.columns, options, notes) });
    return ok({ theme, notes, ...known });
  }, known);
}

function noteFootnotes({ role, heading, cells }: Column): string[] {
  const marked = cells.map(String).find((text) => text !== withoutFootnote(text));
  if (role !== "category" || !marked) return [];
  return [`In ${describe(heading)}, footnote marks were ignored, as in ${describe(marked)}.`];
}

export function checkedTheme(input: unknown): Theme {
  const theme = parseTheme(input);
  if (!theme.ok) throw new Fault("invalid", theme.error.message);
  return theme.value;
}

export function noCategories(columns: readonly DeckColumn[]): Fault {
  const reasons = columns
    .filter(({ role }) => role === "ignored")
    .map(
      ({ heading, reason }) =>
        `${describe(heading)} was left out${reason ? `: ${reason}` : ", as asked"}.`,
    );
  const need = "The cards need at least one column of numbers to be compared by.";
  return new Fault("no-categories", [need, ...reasons].join(" "));
}

function withoutGaps(
  table: Table,
  columns: readonly Column[],
  { gaps }: DeckOptions,
  notes: string[],
) {
  if (!columns.some(({ role }) => role === "category")) throw noCategories(columns);
  const named = {
    ...table,
    names: readNames(
      table,
      columns.find(({ role }) => role === "name"),
    ),
  };
  if (gaps === "skip-cards") return skipCardsWithGaps(named, columns, notes);
  refuseGaps(named, columns);
  return { table: named, columns };
}

function readCards(
  named: NamedTable,
  columns: readonly Column[],
  options: DeckOptions,
  notes: string[],
) {
  const withRole = (role: ColumnRole) => columns.filter((column) => column.role === role);
  const counted = withRole("category");
  if (counted.length > MAX_CATEGORIES) {
    const message = `There are ${counted.length} columns of numbers, and a deck can have ${MAX_CATEGORIES}. Leave some out.`;
    throw new Fault("too-large", message);
  }

  const numeric = columns.filter(({ canBeCategory, role }) => canBeCategory && role !== "name");
  const marks = {
    given: options.decimal,
    ofTable: markShownBy(numeric.flatMap(({ figures }) => figures)),
  };
  const values = counted.map((column) => readValues(named, column, marks, notes));
  const categories = categoryNames(counted).map((name, index) => {
    const { better, given } = counted[index];
    if (better === "lower" && !given.better)
      notes.push(`In ${describe(name)}, the lower number wins.`);
    return {
      name,
      unit: readUnit(named, counted[index], notes),
      ...(better === "lower" && { better }),
    };
  });

  const [images, descriptions] = [withRole("image").at(0), withRole("description").at(0)];
  const cards = named.names.map((name, card) => ({
    name,
    image: images && readText(named, images, card, maxImageLength(images.cells[card])),
    description: descriptions && readText(named, descriptions, card, MAX_LONG_TEXT),
    special: withRole("special")
      .map((column) => readMark(named, column, card))
      .find(Boolean),
    values: values.map((column) => column[card]),
  }));
  return { categories, cards };
}

function readNames({ cards, place }: Table, column: Column | undefined): string[] {
  if (!column) throw new Fault("no-names", "The cards need a column with their names.");
  return column.cells.map(String).map((name, card) => {
    if (name !== "" && !isLongerThan(name, MAX_NAME_LENGTH)) return name;
    const line = column.line ?? cards[card].line;
    const problem = name === "" ? "no name" : `a name of more than ${MAX_NAME_LENGTH} characters`;
    const message = `The card in ${column.line ? "column" : place} ${cards[card].line} has ${problem} under ${describe(column.heading)}.`;
    throw new Fault(name === "" ? "no-names" : "too-large", message, {
      line,
      column: column.heading,
    });
  });
}

function readText(table: NamedTable, column: Column, card: number, maxLength: number): string {
  const text = String(column.cells[card]);
  if (!isLongerThan(text, maxLength)) return isMissing(text) ? "" : text;
  throw cellFault("too-large", table, column, card, `Shorten it to ${maxLength} characters.`);
}

function readMark(table: NamedTable, column: Column, card: number) {
  const mark = readSpecial(column.cells[card], column.heading);
  if (mark !== undefined) return mark ?? undefined;
  throw cellFault("invalid", table, column, card, 'Write "super" or "ace" there, or nothing.');
}

const isLongerThan = (text: string, max: number) =>
  text.length > max && (text.length > 2 * max || [...text].length > max);

/** "Speed (mph)" beside "Speed (km/h)" keeps its whole heading. */
function categoryNames(columns: readonly Column[]): string[] {
  const short = columns.map(({ heading, headed }, index) =>
    headed ? readHeading(heading).name : `Category ${index + 1}`,
  );
  const isShared = (name: string) => short.indexOf(name) !== short.lastIndexOf(name);
  return distinct(
    columns.map(
      ({ given, heading }, index) =>
        given.name ?? (isShared(short[index]) ? heading : short[index]),
    ),
  );
}
