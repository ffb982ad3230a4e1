// What a parent can do to a deck. Each keeps all that it was not asked to change.
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import type { Theme } from "trumps-rules";
import type { DeckFile } from "trumps-rules/decks";
import { isEmbedded } from "../../picture-names.js";
import { cardKeys, themeOf, type OwnDeck, type Touch } from "../own-decks/own-deck.js";
import { clip } from "../text.js";
import type { Reading } from "./reading.js";

const MAX_DECK_NAME_LENGTH = 100;

export function newDeck({ file, options }: Reading, fromFile: Theme): OwnDeck {
  const source = { name: file.name, base64: toBase64(new Uint8Array(file.bytes)), options };
  return { fromFile, source, touches: {} };
}

export function fileOf({ source, fromFile }: OwnDeck): DeckFile {
  if (source) return { name: source.name, bytes: fromBase64(source.base64) };
  return { name: "deck.json", bytes: new TextEncoder().encode(JSON.stringify(fromFile)) };
}

/** As much of what was typed or pasted as a theme can have for its name. */
export const asDeckName = (typed: string) =>
  clip(typed.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ""), MAX_DECK_NAME_LENGTH);

export function withTouch(deck: OwnDeck, key: string, touch: Touch): OwnDeck {
  return { ...deck, touches: { ...deck.touches, [key]: { ...deck.touches[key], ...touch } } };
}

/** The same file, read in another way. Where that only renames the cards, their touches follow. */
export function reread(deck: OwnDeck, fresh: OwnDeck): OwnDeck {
  const numbers = ({ fromFile }: OwnDeck) => fromFile.cards.map(({ values }) => values).join(";");
  const touches = { ...deck.touches };
  if (numbers(deck) === numbers(fresh)) {
    const before = cardKeys(deck.fromFile);
    cardKeys(fresh.fromFile).forEach((key, card) => {
      if (before[card] !== key) touches[key] = { ...deck.touches[before[card]] };
    });
  }
  return { ...deck, ...fresh, touches };
}

/** Another file takes the old one's place. A card keeps its photo and mark, unless the file has its own. */
export function updated(deck: OwnDeck, fresh: OwnDeck): OwnDeck {
  const touches = { ...deck.touches };
  cardKeys(deck.fromFile).forEach((key, card) => {
    const { image } = themeOf(deck).cards[card];
    if (isEmbedded(image)) touches[key] = { ...touches[key], image };
  });
  cardKeys(fresh.fromFile).forEach((key, card) => {
    const { image, special } = fresh.fromFile.cards[card];
    if (isEmbedded(image)) touches[key] = { ...touches[key], image: undefined };
    if (special) touches[key] = { ...touches[key], special: undefined };
  });
  return { ...deck, ...fresh, touches };
}

/** Whether a file looks like a new version of a deck: it has its name, or mostly its cards. */
export function isVersionOf(deck: OwnDeck, { name, cards }: Theme): boolean {
  const known = new Set(deck.fromFile.cards.map((card) => card.name));
  const shared = cards.filter((card) => known.has(card.name)).length;
  return themeOf(deck).name === name || 2 * shared > Math.min(cards.length, known.size);
}
