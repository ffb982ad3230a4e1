// The themes folder and the page's editor read a file in the same way.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import type { Result } from "trumps-rules";
import {
  parseDeckFile,
  type Deck,
  type DeckError,
  type DeckFile,
  type DeckFileOptions,
  type FileReaders,
} from "trumps-rules/decks";

export const DECK_ENDINGS = [".csv", ".tsv", ".txt", ".xlsx", ".json"];

const loadXlsxReader = () => import("@borgar/xlsx-convert");

const readers: FileReaders = {
  decode: legacyHookDecode,
  readWorkbook: async (...args) => (await loadXlsxReader()).convertBinary(...args),
};

/** Reads a deck that two can play. */
export async function readDeck(
  file: DeckFile,
  options?: DeckFileOptions,
): Promise<Result<Deck, DeckError>> {
  // Or else a lost connection would be told as a damaged file.
  if (/\.xls[xm]$/i.test(file.name) && !(await loadXlsxReader().catch(() => undefined))) {
    const message =
      "The part that reads spreadsheets could not be fetched. Check the connection, and reload the page.";
    return { ok: false, error: { code: "unreadable", message, columns: [] } };
  }
  const deck = await parseDeckFile(file, readers, options);
  if (!deck.ok || deck.value.theme.cards.length > 1) return deck;
  const { columns, layout, sheets, sheet } = deck.value;
  const message = "There is only one card, and a game needs at least two.";
  return { ok: false, error: { code: "no-cards", message, columns, layout, sheets, sheet } };
}
