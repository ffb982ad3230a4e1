// Tells headings from cards, and joins headings of two rows.
import { range } from "game-rules-core/kit";
import { holdsNumbers, readFigure } from "./figure.js";
import { isNameHeading, isUnit, MAX_HEADING_LENGTH, readHeading } from "./headings.js";
import {
  cellsAt,
  countFilled,
  firstFilled,
  isFilled,
  isMissing,
  widthOf,
  type Cell,
  type Row,
} from "./rows.js";

const isYear = (cell: Cell) => /^(19|20)\d\d$/.test(String(cell));

const textAt = ({ cells }: Row, column: number) =>
  String(cells.at(column) ?? "").slice(0, MAX_HEADING_LENGTH);

/** Headings stand over columns of numbers, and are words, or else all unlike those numbers: "2020", "100m". */
export function looksLikeHeader(first: Row, rest: readonly Row[]): boolean {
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

/** Whether a row straight above the headings groups them, as "Size" does "Length" and "Height". Else it is a title. */
export function groupsHeadings(top: Row, headings: Row, cards: readonly Row[]): boolean {
  if (top.line + 1 !== headings.line || !looksLikeHeader(headings, cards)) return false;
  const left = Math.min(...cards.map(firstFilled));
  if ([...(top.spans?.keys() ?? [])].some((column) => column > left)) return true;
  const isLabel = (cell: Cell) => isYear(cell) || !/\d|:$/.test(String(cell));
  const sharesCorner = isFilled(top.cells[left]) && isFilled(headings.cells[left]);
  const skipsColumns = widthOf([top]) - firstFilled(top) > countFilled(top);
  return (
    countFilled(top) > 1 &&
    top.cells.every(isLabel) &&
    (!sharesCorner || (skipsColumns && countFilled(top) > 2))
  );
}

/** Whether the row under the headings goes on with them, with units or words where a card has numbers. */
export function continuesHeadings(top: Row, [row, ...cards]: readonly Row[]): boolean {
  if (cards.length === 0) return false;
  const cells = row.cells
    .map((cell, column) => ({ cell, column }))
    .filter(({ cell }) => !isMissing(cell));
  const overNumbers = cells.filter(({ column }) => holdsNumbers(cellsAt(cards, column)));
  const hasName = cells.some(
    (one) => !overNumbers.includes(one) && !/^units?:?$/i.test(String(one.cell)),
  );
  const isGrouped = overNumbers.some(({ column }) => groupOf(top, row, column) !== column);
  const isHeading = ({ cell }: { cell: Cell }) =>
    !readFigure(cell) || (isGrouped && !hasName && isYear(cell));
  return overNumbers.every(isHeading) && (isGrouped || !hasName);
}

/** The column whose top heading stands over this one too. Saved as text, a merged cell leaves empty ones after it. */
function groupOf(top: Row, second: Row, column: number): number {
  const { cells, spans } = top;
  if (isFilled(cells[column])) {
    return cells[column - 1] === cells[column] ? groupOf(top, second, column - 1) : column;
  }
  const left = cells.slice(0, column).map(isFilled).lastIndexOf(true);
  const reaches = spans?.size ? (spans.get(left) ?? left) >= column : isFilled(second.cells[left]);
  return reaches ? left : column;
}

/** One heading for each column, and whether the second row held only units. */
export function joinHeadings(top: Row, second: Row) {
  const columns = range(widthOf([top, second]));
  const below = columns.map((column) => {
    const text = textAt(second, column);
    return isMissing(text) || /^units?:?$/i.test(text) ? "" : text;
  });
  const groups = columns.map((column) => (below[column] ? groupOf(top, second, column) : column));
  const isBracketed = (text: string) => /^[([].*[)\]]$/.test(text);
  const readsAsUnit = (text: string) => isBracketed(text) || isUnit(text);

  // In a row of units, an unknown word is one more unit.
  const words = below.filter(Boolean);
  const likelyUnits = words.filter((text) => readsAsUnit(text) || /^\p{Ll}{1,3}$/u.test(text));
  const onlyUnits =
    groups.every((group, column) => group === column) && 2 * likelyUnits.length >= words.length;

  const headings = columns.map((column) => {
    const [upper, lower] = [textAt(top, groups[column]), below[column]];
    if (!upper || !lower || upper === lower) return upper || lower;
    const { name, unit } = readHeading(upper);
    const siblings = below.filter((text, other) => text && groups[other] === groups[column]);
    if (onlyUnits || siblings.every(readsAsUnit)) {
      return unit
        ? upper
        : `${upper} ${isBracketed(lower) ? `(${lower.slice(1, -1)})` : `(${lower})`}`;
    }
    // A unit is found only at the end: "Size (m)" over "Length" is "Size Length (m)".
    if (readHeading(lower).unit) return `${name} ${lower}`;
    return unit
      ? `${name} ${lower}${upper.slice(upper.indexOf(name) + name.length)}`
      : `${upper} ${lower}`;
  });
  return { headings, onlyUnits };
}
