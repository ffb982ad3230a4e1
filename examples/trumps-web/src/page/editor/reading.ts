import type { Result } from "trumps-rules";
import type { ColumnOptions, Deck, DeckError, DeckFile, DeckFileOptions } from "trumps-rules/decks";
import { readDeck } from "../../deck-file.js";

/** A file, a parent's answers about it, and what came of them. */
export interface Reading {
  readonly file: DeckFile;
  readonly options: DeckFileOptions;
  readonly result: Result<Deck, DeckError>;
  /** What the reader last saw of the table, which stays on show while an answer is at fault. */
  readonly seen: Pick<Deck, "columns" | "layout" | "sheets" | "sheet">;
}

export async function read(
  file: DeckFile,
  options: DeckFileOptions = {},
  before?: Reading,
): Promise<Reading> {
  const result = await readDeck(file, options);
  const outcome = result.ok ? result.value : result.error;
  const seen = { ...(outcome.columns.length === 0 && before?.seen), ...outcome };
  // A theme tells nothing of its columns when it refuses an answer about them.
  if (seen.columns.length === 0 && before && options.columns) seen.columns = before.seen.columns;
  return { file, options, result, seen };
}

/** These decide what the headings are. */
const RESHAPING = [
  "encoding",
  "sheet",
  "delimiter",
  "cardsIn",
  "firstLine",
  "header",
  "headerRows",
];

export function withAnswer(options: DeckFileOptions, answer: DeckFileOptions): DeckFileOptions {
  // Another sheet is another table.
  if ("sheet" in answer) return answer;
  const reshapes = RESHAPING.some((key) => key in answer);
  return { ...options, ...(reshapes && { columns: undefined }), ...answer };
}

export function withColumn(
  { columns = {}, ...options }: DeckFileOptions,
  heading: string,
  change: ColumnOptions,
): DeckFileOptions {
  // Only one column can have one of these roles, so the newest choice wins.
  const single = ["name", "image", "description"].includes(change.role ?? "");
  const others = Object.entries(columns).filter(
    ([, { role } = {}]) => !single || role !== change.role,
  );
  return {
    ...options,
    columns: { ...Object.fromEntries(others), [heading]: { ...columns[heading], ...change } },
  };
}
