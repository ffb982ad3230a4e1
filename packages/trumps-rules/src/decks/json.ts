import { describe, isRecord } from "game-rules-core/kit";
import { MAX_CARDS } from "../theme.js";
import { Fault } from "./fault.js";
import {
  addRow,
  lineAt,
  MAX_COLUMNS,
  tidy,
  tooManyCards,
  tooManyColumns,
  type Row,
} from "./rows.js";
import { noCards, type Table } from "./table.js";

/** A comment above it is then reported as a mistake in JSON, and not in a table. */
export const looksLikeJson = (text: string) => /^\s*(\/\/.*\r?\n\s*)?(\{|\[\s*[{["\]])/.test(text);

/** A full table has 200,000. Each may become an object, so they are counted before any is built. */
const MAX_VALUES = 500_000;

function checkCount(text: string): void {
  let [values, quoted] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') quoted = !quoted;
    else if (sign === "\\") at++;
    else if (!quoted && (sign === "," || sign === "[" || sign === "{") && ++values > MAX_VALUES) {
      throw new Fault(
        "too-large",
        "The file holds too much: a deck can have 1,000 cards, and 500,000 values in all.",
      );
    }
  }
}

export function readJson(text: string): unknown {
  checkCount(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = tidy((error as Error).message);
    // Engines tell the place in their message, if at all.
    const position = /position (\d+)/.exec(cause)?.[1];
    const line = position ? lineAt(text, Number(position)) : Number(/line (\d+)/.exec(cause)?.[1]);
    const message = `The file is damaged or cut short: its JSON has a mistake${line ? ` in line ${line}` : ""}.`;
    throw new Fault("unreadable", message, { ...(line > 0 && { line }), detail: cause });
  }
}

export function isTheme(data: unknown): boolean {
  if (!isRecord(data)) return false;
  const first: unknown = Array.isArray(data.cards) ? data.cards[0] : undefined;
  return isRecord(first) ? "values" in first : "categories" in data && !Array.isArray(first);
}

const isRows = (value: unknown): value is unknown[][] =>
  Array.isArray(value) && value.length > 0 && value.every(Array.isArray);

/** A list of rows, bare or under a key, where its headings may be under another. */
export function findRows(
  data: unknown,
  notes: string[],
): { title?: string | undefined; rows: unknown[][] } | undefined {
  if (isRows(data)) return { rows: data };
  if (!isRecord(data)) return undefined;
  const { key, list: rows } = longestList(data) ?? {};
  if (!isRows(rows)) return undefined;
  notes.push(`The cards are those under ${describe(key)}.`);
  const headings = [
    data.columns,
    data.headers,
    data.header,
    data.headings,
    data.fields,
    data.categories,
  ].find(
    (list): list is string[] =>
      Array.isArray(list) && list.every((item) => typeof item === "string"),
  );
  // A list of categories has no heading for the names.
  const header = headings?.length === rows[0].length - 1 ? ["Name", ...headings] : headings;
  return { title: titleOf(data), rows: header ? [header, ...rows] : rows };
}

/** Of the lists that could hold cards, the one called so or else the longest. */
function longestList(data: Readonly<Record<string, unknown>>) {
  const lists = Object.keys(data).flatMap((key) => {
    const list = data[key];
    return Array.isArray(list) && (list.some(isRecord) || isRows(list))
      ? [{ key, list: list as unknown[] }]
      : [];
  });
  return (
    lists.find(({ key }) => key === "cards") ??
    lists.sort((a, b) => b.list.length - a.list.length).at(0)
  );
}

function titleOf(data: Readonly<Record<string, unknown>>): string | undefined {
  const title = [data.name, data.title, data.theme].find((text) => typeof text === "string");
  return tidy(title ?? "") || undefined;
}

/** A list of records, bare or under a key, or records keyed by their names. */
export function tableOfRecords(data: unknown, notes: string[]): Table {
  const { title, records } = findRecords(data, notes);
  if (records.length > MAX_CARDS) throw tooManyCards();
  const keys = new Set<string>();
  const flat = records.map((record, index) => {
    if (!isRecord(record)) {
      const line = index + 1;
      throw new Fault("unreadable", `Record ${line} is ${describe(record)}, not a card.`, { line });
    }
    const fields = flatten(record);
    for (const key of fields.keys()) keys.add(key);
    if (keys.size > MAX_COLUMNS) throw tooManyColumns();
    return fields;
  });
  const cards: Row[] = [];
  flat.forEach((fields, index) =>
    addRow(
      cards,
      index + 1,
      [...keys].map((key) => fields.get(key)),
    ),
  );
  if (cards.length === 0) throw noCards();
  return { title, headings: [...keys].map(tidy), cards, place: "record" };
}

function findRecords(
  data: unknown,
  notes: string[],
): { title?: string | undefined; records: unknown[] } {
  if (Array.isArray(data)) return { records: data };
  if (!isRecord(data)) throw noCards();
  const found = longestList(data);
  if (found) {
    notes.push(`The cards are those under ${describe(found.key)}.`);
    return { title: titleOf(data), records: found.list };
  }
  if (Object.keys(data).length > MAX_CARDS) throw tooManyCards();
  const entries = Object.entries(data);
  if (!entries.every(([, value]) => isRecord(value))) throw noCards();
  return { records: entries.map(([key, value]) => ({ key, ...(value as object) })) };
}

/** Lifts the fields of `{ stats: { speed } }` to the top, by their own names where those are free. */
function flatten(record: Readonly<Record<string, unknown>>): Map<string, unknown> {
  const fields = new Map<string, unknown>();
  for (const [key, value] of Object.entries(record)) {
    for (const [name, field] of fieldsOf(key, value)) {
      const taken = fields.has(name) || (name !== key && Object.hasOwn(record, name));
      fields.set(taken ? `${key} ${name}` : name, field);
    }
  }
  return fields;
}

function fieldsOf(key: string, value: unknown): [string, unknown][] {
  const isStat = (item: unknown): item is Readonly<Record<string, unknown>> =>
    isRecord(item) && "value" in item;
  const stat = ({ name, unit, value }: Readonly<Record<string, unknown>>): [string, unknown] => {
    const heading = typeof name === "string" ? name : key;
    return [unit && typeof unit === "string" ? `${heading} (${unit})` : heading, value];
  };
  if (isStat(value)) return [stat(value)];
  if (Array.isArray(value) && value.every(isStat)) return value.map(stat);
  return isRecord(value) ? Object.entries(value) : [[key, value]];
}
