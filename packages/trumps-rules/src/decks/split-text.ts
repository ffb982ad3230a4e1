import Papa from "papaparse";
import type { DeckOptions } from "./deck.js";
import { Fault } from "./fault.js";
import { readFigure } from "./figure.js";
import {
  addRow,
  commonest,
  countMatches,
  lineAt,
  SHEET_ROWS,
  tooManyLines,
  type Row,
} from "./rows.js";

const MAX_LENGTH = 10_000_000;
const MAX_WORDS = 1_000_000;
const SAMPLE_LENGTH = 100_000;

const SEP_LINE = /^"?sep=([^\n"])"?[,;\t ]*$/im;

interface Splitter {
  readonly delimiter: string;
  readonly name: string;
  /** For columns that are lined up with spaces: what makes a gap between two. */
  readonly gap?: RegExp;
}

/** Between two that do as well, the first wins: a comma or a space is often part of a value. */
const SPLITTERS: readonly Splitter[] = [
  { delimiter: "\t", name: "tabs" },
  { delimiter: ";", name: "semicolons" },
  { delimiter: ",", name: "commas" },
  { delimiter: "|", name: "bars" },
  { delimiter: " ", name: "spaces", gap: /("[^"\n]*")| {2,}/g },
  { delimiter: " ", name: "spaces", gap: /("[^"\n]*")|[ \t]+/g },
];

export function splitText(text: string, options: DeckOptions, notes: string[]): Row[] {
  if (text.length > MAX_LENGTH || countMatches(text, /\S[ \t]/g) > MAX_WORDS)
    throw new Fault(
      "too-large",
      "The file is too big: a table can have 10 MB, and a million words.",
    );
  if (lineAt(text, text.length - 2) > SHEET_ROWS) throw tooManyLines();
  // Excel's "sep=;" line is blanked, so that the lines keep their numbers.
  const lines = text.replace(/\r\n?/g, "\n");
  const named = SEP_LINE.exec(lines)?.[1];
  const body = lines.replace(SEP_LINE, "");
  const delimiter = options.delimiter ?? named;
  const known = SPLITTERS.filter((one) => one.delimiter === (delimiter ?? one.delimiter));
  const [{ splitter }] = (
    delimiter && known.length === 0 ? [{ delimiter, name: delimiter }] : known
  )
    .map((splitter) => ({ splitter, ...judge(body.slice(0, SAMPLE_LENGTH), splitter) }))
    .sort((a, b) => b.numbers - a.numbers || b.regularRows - a.regularRows);
  if (delimiter === undefined) notes.push(`The columns are separated by ${splitter.name}.`);

  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(prepare(body, splitter), {
    ...settings(splitter),
    step({ data, errors }) {
      if (errors.length > 0) {
        const message = `Line ${line} has a quotation mark (") that is not closed where its cell ends.`;
        throw new Fault("unreadable", message, { line });
      }
      addRow(rows, line, data);
      line += data.join("").split("\n").length;
    },
  });
  return rows;
}

/** The right splitter lays bare the most numbers, in rows of one width. Papa Parse's own guess falls for decimal commas. */
function judge(sample: string, splitter: Splitter) {
  const rows = Papa.parse<string[]>(prepare(sample, splitter), {
    ...settings(splitter),
    skipEmptyLines: "greedy",
    preview: 50,
  }).data.filter((cells) => cells.length > 1);
  const width = commonest(rows.map((cells) => cells.length));
  const regular = rows.filter(
    (cells) => cells.length === width && !(splitter.gap && cells.some(hasLooseDelimiter)),
  );
  const numbers = regular.flat().filter((cell) => readFigure(cell.replace(/\s+/g, " ").trim()));
  return { numbers: numbers.length, regularRows: regular.length };
}

const hasLooseDelimiter = (cell: string) => /^[,;]|[,;]$/.test(cell);

const settings = ({ delimiter, gap }: Splitter) =>
  ({ delimiter: gap ? "\t" : delimiter, newline: "\n" }) as const;

function prepare(text: string, { delimiter, gap }: Splitter): string {
  // Papa Parse sees a quotation mark only straight after a delimiter, where people type a space.
  if (!gap)
    return text.replace(/([^ ]) +"(?!")/g, (all, before) =>
      before === delimiter ? `${delimiter}"` : all,
    );
  const lines = text.split("\n").map((line) => line.trim());
  return lines.join("\n").replace(gap, (_, quoted?: string) => quoted ?? "\t");
}
