// A spreadsheet stores 67% as 0.67 and 1:05 as a fraction of a day. The cell's format tells what is shown.
import {
  format,
  getFormatFromId,
  getFormatInfo,
  parseValue,
  round,
  tokenize,
  type Token,
} from "numfmt";
import { Measure, tidy, withSheetDigits, type Cell } from "../rows.js";

const SECONDS_A_DAY = 86_400;
const DAYS_TO_1904 = 1462;
const MAX_FORMAT_LENGTH = 255;

/** How a cell is shown, and whether that hides part of the stored number. */
export interface Shown {
  readonly cell: Cell;
  readonly rounded?: boolean;
}

/**
 * numfmt lacks some regional formats: 34 and 35 are East Asian dates or times of day, and 71 to 81
 * are Thai ones. None of them is a category, so a plain date stands for them all.
 */
export function builtInFormat(id: number): string {
  if (id === 34 || id === 35 || (id >= 71 && id <= 81)) return "yyyy-mm-dd";
  return id > 81 ? "General" : getFormatFromId(id);
}

/** A cell may hold its date or time as ISO 8601 text, in place of a number. */
export function showDate(text: string, pattern: string): Shown {
  const days = parseValue(text.replace(/[TZ]/g, " ").trim())?.value;
  const isShownAsDate = typeof days === "number" && getFormatInfo(pattern).isDate;
  return isShownAsDate ? showNumber(days, pattern, false) : { cell: text };
}

export function showNumber(value: number, pattern: string, from1904: boolean): Shown {
  const all = pattern.length > MAX_FORMAT_LENGTH ? [] : tokenize(pattern);
  // Under a condition, as in [>999]0,"k";0, cells differ in scale. Only the stored numbers compare.
  if (all.length === 0 || all.some(({ type }) => type === "CONDITION"))
    return { cell: withSheetDigits(value) };
  // The first section, which is for positive numbers, gives the unit of all.
  const end = all.findIndex(({ type }) => type === "BREAK");
  const tokens = end < 0 ? all : all.slice(0, end);
  const { isDate, isPercent, type, scale, maxDecimals } = getFormatInfo(pattern);
  if (isDate) return showTime(value, tokens, from1904);

  const hasDigits = tokens.some(({ type }) => type === "ZERO" || type === "HASH");
  const isFixed = hasDigits && type !== "scientific" && type !== "fraction";
  const stored = withSheetDigits(value * scale);
  const shown = isFixed ? round(stored, maxDecimals) : stored;
  return measured(shown, stored, isPercent ? "%" : unitIn(tokens));
}

/** A duration is a number. A date or a time of day is text, and so no category, unless only its year is shown. */
function showTime(days: number, tokens: readonly Token[], from1904: boolean): Shown {
  const ofType = (...types: Token["type"][]) => tokens.filter(({ type }) => types.includes(type));
  const fields = ofType("DATETIME", "DURATION")
    .map(({ value }) => value.toLowerCase())
    .join("");
  const isElapsed = ofType("DURATION").length > 0;
  if (!isElapsed && /[^hms]|mmm|^m+$/.test(fields)) {
    const date = format("yyyy-mm-dd", days + (from1904 ? DAYS_TO_1904 : 0));
    return { cell: /^y+$/.test(fields) ? parseInt(date) : date };
  }
  // LibreOffice shows a lap that is typed as 0:01:05 as 12:01:05 AM, so seconds make it a duration.
  if (ofType("AMPM").length > 0 && !fields.includes("s"))
    return { cell: format("h:mm AM/PM", days) };

  // Without brackets, as in [h], the first field wraps round: mm:ss shows neither hours nor days.
  const wrapsAt = fields.includes("h") ? SECONDS_A_DAY : fields.includes("m") ? 3600 : 60;
  const stored = withSheetDigits(days * SECONDS_A_DAY);
  const decimals = ofType("ZERO").length;
  const seconds = round(round(stored, decimals) % (isElapsed ? Infinity : wrapsAt), decimals);
  if (fields.includes("s")) return measured(seconds, stored, "s");
  const [length, unit] = fields.includes("m") ? [60, "min"] : [3600, "h"];
  return measured(Math.trunc(seconds / length), stored / length, unit);
}

/** The text round the digits, with a currency such as that of `[$£-809]`. */
function unitIn(tokens: readonly Token[]): string {
  const texts = tokens.map(({ type, value }) => {
    if (type === "LOCALE") return value.split("-")[0];
    return type === "STRING" || type === "ESCAPED" || type === "CURRENCY" ? value : "";
  });
  return tidy(texts.join("")).replace(/^[-+() ]+|[-+()* ]+$/g, "");
}

const measured = (shown: number, stored: number, unit: string): Shown => ({
  cell: unit ? new Measure(shown, unit) : shown,
  rounded: Math.abs(shown - stored) > 1e-9 * Math.abs(stored),
});
