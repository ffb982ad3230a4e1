// A number as someone wrote it: "1,250.5 t", "41,5", "€ 3 000" or "−4 °C".
import { narrow, type Cell } from "./rows.js";

export type DecimalMark = "." | ",";

export interface Figure {
  /** Its value if the decimal mark is a point, and if it is a comma. At least one is there. */
  readonly ".": number | undefined;
  readonly ",": number | undefined;
  /** `""` if it has none. */
  readonly unit: string;
}

const MAX_LENGTH = 80;

const SIGN = "[-+−–]?";
const CURRENCY = "(?:[A-Z]{0,2}\\p{Sc}|USD|EUR|GBP|CHF)";
const DIGITS = "[.,]?\\d(?:[\\d.,'’ ]*\\d)?(?:[eE][-+]?\\d+)?";
// No digits but those of "m2" or "l/100 km", or else "4x4" and "6 ft 2" would pass for 4 and 6.
const UNIT = `[\\p{L}\\p{Sc}%‰°'"′″/](?:[\\p{L}\\p{Sc}°²³/·. -]|(?<=m)[23]\\b|(?<=/)10*\\b|(?<=/)100)*`;
const FIGURE = `^(${SIGN})(${CURRENCY})? ?(${SIGN})(${DIGITS}) ?(${UNIT})?$`;

export function readFigure(cell: Cell): Figure | undefined {
  if (typeof cell === "number") return { ".": cell, ",": cell, unit: "" };
  const parts = cell.length <= MAX_LENGTH && new RegExp(FIGURE, "u").exec(narrow(cell));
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

/** The decimal mark that these figures show, unless they show neither or both. */
export function markShownBy(figures: readonly (Figure | undefined)[]): DecimalMark | undefined {
  const point = figures.some((figure) => figure && figure[","] === undefined);
  const comma = figures.some((figure) => figure && figure["."] === undefined);
  return point === comma ? undefined : point ? "." : ",";
}
