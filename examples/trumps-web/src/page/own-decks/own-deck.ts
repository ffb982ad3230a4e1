import type { Card, Special, Theme } from "trumps-rules";
import type { DeckFileOptions } from "trumps-rules/decks";
import * as z from "zod/mini";
import { checkPlayable } from "../playable.js";

/** What a parent did to one card. `null` takes away what the file gave it. */
export interface Touch {
  readonly image?: string | null;
  readonly special?: Special | null;
}

/** A family's deck: what their file gave, and apart from that, all that they did to it. */
export interface OwnDeck {
  readonly fromFile: Theme;
  /** Kept so that any choice about it can be taken back. A deck from `trumps.v1` has none. */
  readonly source?: {
    readonly name: string;
    readonly base64: string;
    readonly options: DeckFileOptions;
  };
  readonly name?: string;
  /** By {@link cardKeys}. */
  readonly touches: Readonly<Record<string, Touch>>;
}

/** By name, so that touches outlast a mended file; and by count, since two cards may share a name. */
export function cardKeys({ cards }: Theme): string[] {
  const counts = new Map<string, number>();
  return cards.map(({ name }) => {
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    return `${count} ${name}`;
  });
}

function touched({ image: ownImage, special: ownSpecial, ...card }: Card, touch: Touch = {}): Card {
  const { image = ownImage, special = ownSpecial } = touch;
  return { ...card, ...(image && { image }), ...(special && { special }) };
}

const themes = new WeakMap<OwnDeck, Theme>();

/** The cards as they are played. */
export function themeOf(deck: OwnDeck): Theme {
  const known = themes.get(deck);
  if (known) return known;
  const { fromFile, touches, name = fromFile.name } = deck;
  const cards = cardKeys(fromFile).map((key, card) => touched(fromFile.cards[card], touches[key]));
  const theme = { ...fromFile, name, cards };
  themes.set(deck, theme);
  return theme;
}

// test/fixtures/storage-v2.json pins this form.
const Stored = z.object({
  fromFile: z.custom<Theme>(),
  source: z.optional(
    z.object({ name: z.string(), base64: z.string(), options: z.record(z.string(), z.unknown()) }),
  ),
  name: z.optional(z.string()),
  touches: z.record(
    z.string(),
    z.object({ image: z.nullish(z.string()), special: z.nullish(z.enum(["super", "ace"])) }),
  ),
});

export function parseOwnDeck(text: string): OwnDeck | undefined {
  try {
    const deck = Stored.parse(JSON.parse(text));
    return checkPlayable(deck.fromFile).ok && checkPlayable(themeOf(deck)).ok ? deck : undefined;
  } catch {
    return undefined;
  }
}
