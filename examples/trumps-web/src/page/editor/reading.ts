import type { Result } from "trumps-rules";
import {
  parseDeckFile,
  type ColumnRole,
  type Deck,
  type DeckError,
  type DeckFile,
  type DeckFileOptions,
} from "trumps-rules/decks";

/** A file, a parent's answers about it, and what came of them. */
export interface Reading {
  readonly file: DeckFile;
  readonly options: DeckFileOptions;
  /** The answers about the sheets that are not being read, in case the parent turns back. */
  readonly otherSheets?: ReadonlyMap<string | undefined, DeckFileOptions>;
  readonly result: Result<Deck, DeckError>;
  /** What the reader last saw of the table, which stays on show while an answer is at fault. */
  readonly seen: Pick<Deck, "columns" | "layout" | "sheets" | "sheet">;
}

export function read(file: DeckFile, options: DeckFileOptions = {}): Reading {
  const outcome = (result: Reading["result"]) => (result.ok ? result.value : result.error);
  const guessed = parseDeckFile(file, { ...options, columns: undefined });
  // An answer about a column waits while the table, as it is now read, has no such column.
  const answers = Object.entries(options.columns ?? {}).filter(([answered]) =>
    outcome(guessed).columns.some(({ heading }) => heading === answered),
  );
  const columns = Object.fromEntries(answers);
  const result = answers.length > 0 ? parseDeckFile(file, { ...options, columns }) : guessed;
  const seen = outcome(outcome(result).columns.length > 0 ? result : guessed);
  return { file, options, result, seen };
}

export function answer(before: Reading, change: DeckFileOptions): Reading {
  const { file, seen } = before;
  const otherSheets = new Map(before.otherSheets).set(seen.sheet, before.options);
  const after = read(file, { ...otherSheets.get(change.sheet ?? seen.sheet), ...change });
  return { ...after, otherSheets, seen: { ...(!change.sheet && seen), ...after.seen } };
}

/** Only one column can hold the names, the pictures or the descriptions, so the newest choice wins. */
export function withRole({ columns = {} }: DeckFileOptions, heading: string, role: ColumnRole) {
  const single = ["name", "image", "description"].includes(role);
  const others = Object.entries(columns).filter(([, other]) => !single || other?.role !== role);
  return { columns: { ...Object.fromEntries(others), [heading]: { role } } };
}

/** The reader's words are for a table's owner, but nobody has looked inside a saved copy. */
export function explain({ name }: DeckFile, { code, message }: DeckError): string {
  if (!/\.json$/i.test(name) || (code !== "unreadable" && code !== "invalid")) {
    // It names an option for programmers, which the editor asks about in its own words.
    const plain = message.replace(/(The option )?gaps: "skip-(\w+)"/g, "$1leaving out the $2");
    return `${name}: ${plain.replace("The option l", "L")}`;
  }
  const card = /^Card (".*?"):/.exec(message)?.[1];
  const damage = card
    ? `something is wrong with the card ${card}`
    : "part of it is missing or changed";
  return `${name} is damaged: ${damage}. Try another copy, or the table that it was made from.`;
}
