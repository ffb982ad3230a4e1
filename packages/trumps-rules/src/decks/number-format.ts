// A spreadsheet stores 67% as 0.67 and 1:05 as a fraction of a day. The cell's format tells what is shown.
import { Measure, tidy, type Cell } from "./rows.js";

const SECONDS_A_DAY = 86_400;
const DAYS_TO_1904 = 1462;
const DAYS_TO_YEAR_10000 = 2_958_466;

/** Quoted or escaped text, a currency such as `[$£-809]`, padding, or a colour or locale. */
const DECORATION = /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|(\p{Sc})|[_*].|\[(?![hms]+\])[^\]]*\]/giu;

/** A spreadsheet shows 15 digits, so =0.1+0.2 ties with 0.3 there. */
export const withSheetDigits = (value: number) =>
  Number.isInteger(value) ? value : Number(value.toPrecision(15));

/** How a cell is shown, and whether that hides some of its decimals. */
export interface Shown {
  readonly cell: Cell;
  readonly rounded?: boolean;
}

/** @param epoch - The year from which the workbook counts its days. */
export function showNumber(value: number, format = "General", epoch = 1900): Shown {
  // Under a condition, as in [>999]0,"k";0, cells differ in scale. Only the stored numbers compare.
  if (/\[[<>=]/.test(format)) return { cell: withSheetDigits(value) };
  const { pattern, text } = splitFormat(format.slice(0, 255));
  const decimals = /\.([0#?]*)/.exec(pattern)?.[1].length ?? 0;

  // LibreOffice shows a lap that is typed as 0:01:05 as 12:01:05 AM, so seconds make it a duration.
  if (/am?\/p/.test(pattern) && !/[sdy]/.test(pattern)) return { cell: timeOfDay(value) };
  if (/[dy]|mmm|^m+$/.test(pattern)) {
    if (!(value >= 0 && value < DAYS_TO_YEAR_10000)) return { cell: "#NUM!" };
    const date = dateOf(Math.floor(value) + (epoch === 1904 ? DAYS_TO_1904 : 0));
    return { cell: /^y+$/.test(pattern) ? parseInt(date) : date };
  }
  if (pattern.includes("s")) return round(value * SECONDS_A_DAY, decimals, "s");
  if (/h.*m|\[m/.test(pattern)) return round((value * SECONDS_A_DAY) / 60, undefined, "min");
  if (pattern.includes("h")) return round(value * 24, undefined, "h");

  const percent = pattern.includes("%");
  const thousands = /[0#?](,+)(?![,0#?])/.exec(pattern)?.[1].length ?? 0;
  const hasFixedDigits = /[0#]/.test(pattern) && !/[e/]/.test(pattern);
  const scaled = (value * (percent ? 100 : 1)) / 1000 ** thousands;
  return round(scaled, hasFixedDigits ? decimals : undefined, percent ? "%" : text);
}

const twoDigits = (number: number) => String(number).padStart(2, "0");

function timeOfDay(days: number): string {
  const minutes = Math.round(days * 1440) % 1440;
  return `${Math.floor(minutes / 60) % 12 || 12}:${twoDigits(minutes % 60)} ${minutes < 720 ? "AM" : "PM"}`;
}

/** As 2019-05-01, which is text and so no category. Day 0 is 30 December 1899. */
function dateOf(day: number): string {
  const leapDays = (year: number) =>
    Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  const newYear = (year: number) => 2 + 365 * (year - 1900) + leapDays(year - 1) - leapDays(1899);
  let year = 1900 + Math.floor(day / 365);
  while (newYear(year) > day) year--;
  const lengths = [
    31,
    28 + leapDays(year) - leapDays(year - 1),
    31,
    30,
    31,
    30,
    31,
    31,
    30,
    31,
    30,
    31,
  ];
  let [month, rest] = [0, day - newYear(year)];
  while (rest >= lengths[month]) rest -= lengths[month++];
  return `${year}-${twoDigits(month + 1)}-${twoDigits(rest + 1)}`;
}

/** The part for positive numbers, as the pattern of its digits and the text round them. */
function splitFormat(format: string) {
  let [pattern, text, end] = ["", "", 0];
  for (const match of format.matchAll(DECORATION)) {
    pattern += format.slice(end, match.index);
    end = match.index + match[0].length;
    if (!pattern.includes(";")) text += match.slice(1).join("");
  }
  return {
    pattern: (pattern + format.slice(end)).split(";")[0].trim().toLowerCase(),
    text: tidy(text).replace(/^[-+() ]+|[-+() ]+$/g, ""),
  };
}

function round(exact: number, decimals: number | undefined, unit: string): Shown {
  const stored = withSheetDigits(exact);
  const scale = 10 ** Math.min(decimals ?? 0, 15);
  const whole = Math.sign(stored) * Math.round(withSheetDigits(Math.abs(stored) * scale));
  const value = decimals === undefined ? stored : whole / scale;
  const rounded = Math.abs(value - stored) > 1e-9 * Math.abs(stored);
  return { cell: unit ? new Measure(value, unit) : value, rounded };
}
