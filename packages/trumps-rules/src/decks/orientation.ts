// Some tables have a column for each card, and a row for each category.
import { range } from "game-rules-core/kit";
import { holdsNumbers, readFigure } from "./figure.js";
import { namesCategory, readHeading } from "./headings.js";
import { cellsAt, isFilled, widthOf, type Row } from "./rows.js";

/** The column that would name the categories: the first with words, or -1. */
const sideOf = (rows: readonly Row[]) =>
  range(widthOf(rows)).findIndex((column) => {
    const cells = cellsAt(rows, column);
    return cells.some(isFilled) && !holdsNumbers(cells);
  });

/** Whether the categories show down the side, by their headings or their units, and not across the top. */
export function cardsAreColumns(top: Row, rows: readonly Row[]): boolean {
  const side = sideOf(rows);
  const beside = ({ cells }: Row) =>
    cells.filter((cell, column) => column !== side && isFilled(cell));
  if (side < 0 || beside(top).length < 2 || beside(top).some(namesCategory)) return false;

  // One sign may be chance, however often it comes: "Anna (m)" and "Bo (m)" are cards.
  const labels = cellsAt(rows, side).filter(namesCategory);
  const signs = new Set(labels.map((label) => readHeading(String(label)).unit || label)).size;
  const needed = isFilled(top.cells[side]) ? 2 : 1;
  if (signs >= needed && 4 * labels.length >= rows.length) return true;

  const units = rows.map((row) => beside(row).flatMap((cell) => readFigure(cell)?.unit ?? []));
  const isUniform = units.every((row) => row.length !== 1 && new Set(row).size <= 1);
  return isUniform && new Set(units.flat()).size > 1;
}

/** A row for each column that holds anything, the side first. Its `line` is the column's number. */
export function transpose(rows: readonly Row[]): Row[] {
  const side = sideOf(rows.slice(1)) + 1;
  return range(widthOf(rows))
    .map((column) => ({ line: column + 1, cells: cellsAt(rows, column) }))
    .filter(({ cells }) => cells.some(isFilled))
    .sort((a, b) => Number(b.line === side) - Number(a.line === side));
}
