// The themes folder and the page's editor read a file in the same way.
import type { Result } from "trumps-rules";
import {
  parseDeckFile,
  type Deck,
  type DeckError,
  type DeckFile,
  type DeckFileOptions,
} from "trumps-rules/decks";

export const DECK_ENDINGS = [".csv", ".tsv", ".txt", ".xlsx", ".json"];

/** Reads a deck that two can play. */
export async function readDeck(
  file: DeckFile,
  options?: DeckFileOptions,
): Promise<Result<Deck, DeckError>> {
  const deck = parseDeckFile(file, options);
  if (!deck.ok || deck.value.theme.cards.length > 1) return deck;
  const { columns, layout, sheets, sheet } = deck.value;
  const message = "There is only one card, and a game needs at least two.";
  return { ok: false, error: { code: "no-cards", message, columns, layout, sheets, sheet } };
}
