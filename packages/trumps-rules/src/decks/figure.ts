// A number as someone wrote it: "1,250.5 t", "41,5", "€ 3 000", "($300.00)", "−4 °C" or "1:05.3".
import { isMissing, Measure, narrow, withoutFootnote, type Cell } from "./rows.js";

export type DecimalMark = "." | ",";

export interface Figure {
  /** Its value if the decimal mark is a point, and if it is a comma. At least one is there. */
  readonly ".": number | undefined;
  readonly ",": number | undefined;
  /** `""` if it has none. */
  readonly unit: string;
  /** A time such as 1:05 is in seconds, and accountants put a loss in brackets. */
  readonly form?: "time" | "brackets";
}

const MAX_LENGTH = 80;

const SIGN = "[-+−–]?";
const CURRENCY = "(?:[A-Z]{0,2}\\p{Sc}|USD|EUR|GBP|CHF)";
const DIGITS = "[.,]?\\d(?:[\\d.,'’ ]*\\d)?(?:[eE][-+]?\\d+)?";
// No digits but those of "m2" or "l/100 km", or else "4x4" and "6 ft 2" would pass for 4 and 6.
const UNIT = `[\\p{L}\\p{Sc}%‰°'"′″/](?:[\\p{L}\\p{Sc}°²³/·. -]|(?<=m)[23]\\b|(?<=/)10*\\b|(?<=/)100)*`;
const FIGURE = `^(${SIGN})(${CURRENCY})? ?(${SIGN})(${DIGITS}) ?(${UNIT})?$`;

export function readFigure(cell: Cell): Figure | undefined {
  if (typeof cell === "number") return exactly(cell, "");
  if (cell instanceof Measure) return exactly(cell.value, cell.unit);
  if (cell === "" || cell.length > MAX_LENGTH) return undefined;
  const text = withoutFootnote(narrow(cell));
  const loss = /^(\p{Sc}? ?)\(([^-−–+()]+)\)( ?\p{Sc}?)$/u.exec(text);
  if (!loss) return readTime(text) ?? readNumber(text);
  const figure = readNumber(`-${loss.slice(1).join("")}`);
  // Words in brackets are a remark, such as "(2 seen)".
  return figure && /^$|\p{Sc}|%|^[A-Z]{3}$/u.test(figure.unit)
    ? { ...figure, form: "brackets" }
    : undefined;
}

const exactly = (value: number, unit: string): Figure => ({ ".": value, ",": value, unit });

function readTime(text: string): Figure | undefined {
  const parts = /^(\d{1,3}(?::[0-5]\d){1,2})(?:[.,](\d+))?$/.exec(text);
  if (!parts) return undefined;
  const [, clock, fraction = "0"] = parts;
  const seconds = clock.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
  return { ...exactly(Number(`${seconds}.${fraction}`), "s"), form: "time" };
}

function readNumber(text: string): Figure | undefined {
  const parts = new RegExp(FIGURE, "u").exec(text);
  if (!parts) return undefined;
  const [, outerSign, currency = "", innerSign, digits, unit = ""] = parts;
  const sign = /[-−–]/.test(outerSign + innerSign) ? -1 : 1;
  const [point, comma] = [valueOf(digits, ".", sign), valueOf(digits, ",", sign)];
  if (point === undefined && comma === undefined) return undefined;
  return { ".": point, ",": comma, unit: `${currency} ${unit}`.trim() };
}

function valueOf(digits: string, mark: DecimalMark, sign: number): number | undefined {
  const [mantissa, exponent = "0"] = digits.split(/e/i);
  const [whole, fraction = "", ...more] = mantissa.split(mark);
  const plain = /^\d*$/.test(whole);
  // In threes, or as in India: 12,34,567.
  const grouped = /^[1-9]\d{0,2}(\D)(\d{3}\1)*\d{3}$|^[1-9]\d?(,\d\d)+,\d{3}$/.test(whole);
  if (more.length > 0 || !/^\d*$/.test(fraction)) return undefined;
  if (!plain && (!grouped || mantissa !== digits)) return undefined;
  return sign * Number(`0${whole.replace(/\D/g, "")}.${fraction}e${exponent}`);
}

/** A quartet's codes, as 1A, 1B and 2A. With one letter throughout, it is a unit: 5A and 13A. */
export function areCodes(cells: readonly Cell[]): boolean {
  const filled = cells.filter((cell) => !isMissing(cell));
  const letters = filled.flatMap((cell) =>
    typeof cell === "string" ? (/^\d{1,2}[ .-]?([a-h])$/i.exec(cell)?.[1].toUpperCase() ?? []) : [],
  );
  return (
    2 * letters.length > filled.length &&
    new Set(letters).size > 1 &&
    letters.some((letter) => "ABD".includes(letter))
  );
}

/** The figures of a column, without those that only look like one by themselves. */
export function readFigures(cells: readonly Cell[]): (Figure | undefined)[] {
  if (areCodes(cells)) return cells.map(() => undefined);
  const figures = cells.map(readFigure);
  const found = figures.filter((figure) => figure !== undefined);
  // Years in brackets are no losses, and 1:23 among plain numbers is no time.
  if (found.every(({ form, unit }) => form === "brackets" && !unit))
    return cells.map(() => undefined);
  const hasTimes = 2 * found.filter(({ unit }) => unit === "s").length >= found.length;
  return figures.map((figure) => (figure?.form === "time" && !hasTimes ? undefined : figure));
}

/** Whether at least half of the cells that hold anything hold a number. */
export function holdsNumbers(cells: readonly Cell[]): boolean {
  const numbers = readFigures(cells).filter(Boolean).length;
  return numbers > 0 && 2 * numbers >= cells.filter((cell) => !isMissing(cell)).length;
}

/** The decimal mark that these figures show, unless they show neither or both. */
export function markShownBy(figures: readonly (Figure | undefined)[]): DecimalMark | undefined {
  const point = figures.some((figure) => figure && figure[","] === undefined);
  const comma = figures.some((figure) => figure && figure["."] === undefined);
  return point === comma ? undefined : point ? "." : ",";
}
