import type { Refusal } from "game-rules-core";
import type { Theme } from "../theme.js";

/** Where the cards were found, so that an editor can ask whether that is right. */
interface DeckSource {
  /** How a table was read. A theme or a list of records has none. */
  readonly layout?: DeckLayout;
  /** The names of a spreadsheet's visible sheets. */
  readonly sheets?: readonly string[];
  /** The sheet that was read. */
  readonly sheet?: string;
}

/** The shape of a table, as guessed or as the options gave it. */
export interface DeckLayout {
  /** Whether each card is a row or a column. */
  readonly cardsIn: "rows" | "columns";
  /** The line on which it starts. */
  readonly firstLine: number;
  /** How many rows the headings take, or columns if the cards are columns. */
  readonly headerRows: 0 | 1 | 2;
}

/** A deck, and how it was read. */
export interface Deck extends DeckSource {
  /** Ready for `createTrumps`. */
  readonly theme: Theme;
  /** Sentences for the deck's owner, which tell every guess made and all that was left out. */
  readonly notes: readonly string[];
  /** From left to right, with those that were left out. If the cards are columns, these are the rows. */
  readonly columns: readonly DeckColumn[];
}

/** What a column gives to each card. `"special"` marks Super Trumps and aces. Only one column can hold the names, the pictures or the descriptions. */
export type ColumnRole = "name" | "category" | "image" | "description" | "special" | "ignored";

/** One column of a deck, as it was read. */
export interface DeckColumn {
  /** Its key in {@link DeckOptions.columns}, unlike any other. Without a heading it is like `Column 3`. */
  readonly heading: string;
  /** What it is used for. */
  readonly role: ColumnRole;
  /** Why it was left out, unless the options said so, as in "it holds only 0 and 1". */
  readonly reason?: string;
  /** Whether it holds numbers, whatever its role. */
  readonly canBeCategory: boolean;
  /** Which value wins, if it is a category. */
  readonly better: "higher" | "lower";
}

/** What to make of one column. Whatever is left out is guessed. */
export interface ColumnOptions {
  /** What to use it for. */
  readonly role?: ColumnRole | undefined;
  /** Which value wins. */
  readonly better?: "higher" | "lower" | undefined;
  /** The category's name, in place of its heading. */
  readonly name?: string | undefined;
  /** The category's unit, in place of its heading's; `""` for none. Values are never converted. */
  readonly unit?: string | undefined;
}

/** Answers to what would otherwise be guessed. */
export interface DeckOptions {
  /** The theme's name. @defaultValue The title above the table, the file's name, or "My deck" */
  readonly name?: string | undefined;
  /** By {@link DeckColumn.heading}. */
  readonly columns?: Readonly<Record<string, ColumnOptions | undefined>> | undefined;
  /** The decimal mark, for a number such as `1,200` that can be read in two ways. */
  readonly decimal?: "." | "," | undefined;
  /** What stands between the columns of a text. */
  readonly delimiter?: "," | ";" | "\t" | " " | "|" | undefined;
  /** Whether the table's first row holds headings. */
  readonly header?: boolean | undefined;
  /** How many rows the headings take, if there are any. A second row holds units, or the rest of each heading. */
  readonly headerRows?: 1 | 2 | undefined;
  /** Whether each card is a row, or a column with its name at the top. */
  readonly cardsIn?: "rows" | "columns" | undefined;
  /** What to leave out where a card has no value for a category. @defaultValue The deck is refused */
  readonly gaps?: "skip-cards" | "skip-columns" | undefined;
  /** The line on which the table starts, with its headings if it has any. The top line is 1. */
  readonly firstLine?: number | undefined;
  /** The line of the last card. */
  readonly lastLine?: number | undefined;
}

/** Why a deck could not be read. Its `message` is written for the deck's owner. */
export interface DeckError
  extends
    DeckSource,
    Refusal<
      | "not-unicode"
      | "unreadable"
      | "too-large"
      | "no-cards"
      | "no-names"
      | "no-categories"
      | "not-a-number"
      | "ambiguous-number"
      | "mixed-units"
      | "invalid"
      | "invalid-option"
    > {
  /** The line of a text, the row of a sheet or the place in a list of records, counted from 1. */
  readonly line?: number;
  /** The heading of the column at fault. */
  readonly column?: string;
  /** If the fault is a gap: how much each value of the option `gaps` would leave. */
  readonly gaps?: Readonly<
    Record<"skip-cards" | "skip-columns", { readonly cards: number; readonly categories: number }>
  >;
  /** What a library or the JSON parser said of a damaged file, for a programmer. */
  readonly detail?: string;
  /** The columns, if reading got so far, so that an editor can offer to leave the faulty one out. */
  readonly columns: readonly DeckColumn[];
}
