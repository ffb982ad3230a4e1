import type { Refusal } from "game-rules-core";
import type { Theme } from "../theme.js";

/** A deck, and how it was read. */
export interface Deck {
  /** Ready for `createTrumps`. */
  readonly theme: Theme;
  /** Sentences for the deck's owner, which tell every guess made and all that was left out. */
  readonly notes: readonly string[];
  /** From left to right, with those that were left out. */
  readonly columns: readonly DeckColumn[];
}

/** What a column gives to each card. Only `"category"` and `"ignored"` can go to several columns. */
export type ColumnRole = "name" | "category" | "image" | "description" | "ignored";

/** One column of a deck, as it was read. */
export interface DeckColumn {
  /** Its key in {@link DeckOptions.columns}, unlike any other. Without a heading it is like `Column 3`. */
  readonly heading: string;
  /** What it is used for. */
  readonly role: ColumnRole;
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
  readonly delimiter?: "," | ";" | "\t" | " " | undefined;
  /** Whether the table's first row holds headings. */
  readonly header?: boolean | undefined;
  /** The line on which the table starts, with its headings if it has any. The top line is 1. */
  readonly firstLine?: number | undefined;
  /** The line of the last card. */
  readonly lastLine?: number | undefined;
}

/** Why a deck could not be read. Its `message` is written for the deck's owner. */
export interface DeckError extends Refusal<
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
  /** The columns, if reading got so far, so that an editor can offer to leave the faulty one out. */
  readonly columns: readonly DeckColumn[];
}
