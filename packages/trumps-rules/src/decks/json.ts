import { describe, isRecord } from "game-rules-core/kit";
import { MAX_CARDS } from "../theme.js";
import { Fault } from "./fault.js";
import { addRow, MAX_COLUMNS, tidy, tooManyCards, tooManyColumns, type Row } from "./rows.js";
import { noCards, type Table } from "./table.js";

export const looksLikeJson = (text: string) => /^\s*(\{|\[\s*[{["\]])/.test(text);

export function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = tidy((error as Error).message);
    // Engines tell the place in their message, if at all.
    const position = /position (\d+)/.exec(cause)?.[1];
    const line = position
      ? text.slice(0, Number(position)).split("\n").length
      : Number(/line (\d+)/.exec(cause)?.[1]);
    const message = `The JSON has a mistake${line ? ` in line ${line}` : ""}: ${cause}`;
    throw new Fault("unreadable", message, line ? { line } : {});
  }
}

export function isTheme(data: unknown): boolean {
  if (!isRecord(data)) return false;
  const first: unknown = Array.isArray(data.cards) ? data.cards[0] : undefined;
  return isRecord(first) ? "values" in first : "categories" in data;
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

function findRecords(data: unknown, notes: string[]): { title?: string; records: unknown[] } {
  if (Array.isArray(data)) return { records: data };
  if (!isRecord(data)) throw noCards();
  const entries = Object.entries(data);
  const lists = entries.flatMap(([key, value]) =>
    Array.isArray(value) && value.some(isRecord) ? [{ key, records: value as unknown[] }] : [],
  );
  const list =
    lists.find(({ key }) => key === "cards") ??
    lists.sort((a, b) => b.records.length - a.records.length).at(0);
  if (list) {
    notes.push(`The cards are those under ${describe(list.key)}.`);
    const title = [data.name, data.title, data.theme].find((text) => typeof text === "string");
    return { records: list.records, ...(title && { title: tidy(title) }) };
  }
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
