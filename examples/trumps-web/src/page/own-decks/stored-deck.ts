// The forms in which a deck is stored. test/fixtures/storage-v2.json and storage-v3.json pin them.
import { parseTheme, unwrap } from "trumps-rules";
import * as z from "zod/mini";
import { deckOf, type OwnDeck } from "./own-deck.js";

const text = z.optional(z.string());
const Special = z.enum(["super", "ace"]);
const source = z.optional(z.object({ name: z.string(), base64: z.string() }));

const Version3 = z.object({
  name: z.string(),
  about: text,
  categories: z.array(
    z.object({ name: z.string(), unit: text, better: z.optional(z.enum(["higher", "lower"])) }),
  ),
  cards: z.array(
    z.object({
      id: z.number(),
      name: z.string(),
      image: text,
      description: text,
      special: z.optional(Special),
      values: z.array(z.string()),
    }),
  ),
  source,
});

/** What a file gave, and beside it what was done to each card, by "COUNT NAME". `null` took away. */
const Version2 = z.object({
  fromFile: z.unknown(),
  name: text,
  touches: z.record(
    z.string(),
    z.object({ image: z.nullish(z.string()), special: z.nullish(Special) }),
  ),
  source,
});

function upgrade({ fromFile, name, touches, source }: z.infer<typeof Version2>): OwnDeck {
  const deck = deckOf(unwrap(parseTheme(fromFile)));
  const cards = deck.cards.map((card) => {
    const count = deck.cards.filter(({ id, name }) => id < card.id && name === card.name).length;
    const { image = card.image, special = card.special } = touches[`${count} ${card.name}`] ?? {};
    return { ...card, image: image ?? undefined, special: special ?? undefined };
  });
  // A photo whose card had left the file comes back on an unfinished card.
  for (const [key, { image }] of Object.entries(touches)) {
    if (!image || cards.some((card) => card.image === image)) continue;
    const [name, values] = [key.replace(/^\d+ /, ""), deck.categories.map(() => "")];
    cards.push({ id: cards.length, name, image, special: undefined, values });
  }
  return { ...deck, name: name ?? deck.name, cards, source };
}

export function parseOwnDeck(stored: string): OwnDeck | undefined {
  try {
    const read = z.union([Version3, Version2]).parse(JSON.parse(stored));
    const deck = "touches" in read ? upgrade(read) : read;
    const isWhole = deck.cards.every(({ values }) => values.length === deck.categories.length);
    return isWhole ? deck : undefined;
  } catch {
    return undefined;
  }
}
