/**
 * Reads decks as people keep them: tables, spreadsheets and JSON. Start with {@link parseDeck}.
 *
 * @module trumps-rules/decks
 */
export type {
  ColumnOptions,
  ColumnRole,
  Deck,
  DeckColumn,
  DeckError,
  DeckLayout,
  DeckOptions,
  DeckSource,
} from "./deck.js";
export { parseDeck, parseDeckRows } from "./parse-deck.js";
export {
  parseDeckFile,
  type DeckFile,
  type DeckFileOptions,
  type DeckReaders,
  type FileReaders,
} from "./parse-deck-file.js";
export type { Workbook, WorkbookSheet } from "./workbook.js";
