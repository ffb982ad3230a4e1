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
} from "./deck.js";
export { parseDeck, parseDeckRows } from "./parse-deck.js";
export { parseDeckFile, type DeckFile, type DeckFileOptions } from "./parse-deck-file.js";
