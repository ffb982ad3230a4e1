// What a parent can do to a deck. Each change keeps all that it was not asked to change.
import type { Category, Theme } from "trumps-rules";
import { isEmbedded } from "../../file-names.js";
import {
  deckOf,
  isBlankCard,
  readNumber,
  type OwnCard,
  type OwnDeck,
} from "../own-decks/own-deck.js";
import { pairUp } from "../own-decks/pair-up.js";

export const MAX_CARDS = 1000;
export const MAX_CATEGORIES = 32;

export function addCard(deck: OwnDeck, card?: Partial<OwnCard>): OwnDeck {
  const id = Math.max(-1, ...deck.cards.map(({ id }) => id)) + 1;
  const values = deck.categories.map(() => "");
  return { ...deck, cards: [...deck.cards, { name: "", values, ...card, id }] };
}

/** A card that is made the Super Trump takes that mark from any other. */
export function changeCard(deck: OwnDeck, id: number, change: Partial<OwnCard>): OwnDeck {
  const cards = deck.cards.map((card) => {
    if (card.id === id) return { ...card, ...change };
    const deposed = change.special === "super" && card.special === "super";
    return deposed ? { ...card, special: undefined } : card;
  });
  return { ...deck, cards };
}

export const keepCards = (deck: OwnDeck, isKept: (card: OwnCard) => boolean): OwnDeck => ({
  ...deck,
  cards: deck.cards.filter(isKept),
});

export const addCategory = (deck: OwnDeck): OwnDeck => ({
  ...deck,
  categories: [...deck.categories, { name: "" }],
  cards: deck.cards.map((card) => ({ ...card, values: [...card.values, ""] })),
});

export const changeCategory = (deck: OwnDeck, index: number, change: Partial<Category>) => ({
  ...deck,
  categories: deck.categories.map((old, at) => (at === index ? { ...old, ...change } : old)),
});

export function keepCategories(deck: OwnDeck, isKept: (index: number) => boolean): OwnDeck {
  const kept = <Item>(items: readonly Item[]) => items.filter((_, index) => isKept(index));
  const cards = deck.cards.map((card) => ({ ...card, values: kept(card.values) }));
  return { ...deck, categories: kept(deck.categories), cards };
}

export const isBlankCategory = ({ categories, cards }: OwnDeck, index: number) =>
  !categories[index].name && cards.every(({ values }) => !values[index]);

export const newDeck = addCard(addCard(addCategory({ name: "", categories: [], cards: [] })));

/**
 * Puts a file's cards into a deck, and removes nothing. A card or category that the deck already has
 * is known by its name or its numbers, and keeps whatever the file does not give.
 */
export function fill(before: OwnDeck, theme: Theme): OwnDeck {
  const file = deckOf(theme);
  const typed = keepCards(before, (card) => !isBlankCard(card));
  let deck = keepCategories(typed, (index) => !isBlankCategory(typed, index));
  const numbers = deck.cards.map(({ values }) => values.map(readNumber));

  const columns = pairUp(
    file.categories,
    deck.categories,
    (theirs, ours) =>
      numbers.length > 1 &&
      numbers.every((row, card) => row[ours] === theme.cards.at(card)?.values[theirs]),
  );
  const shared = [...columns.entries()].filter(([, ours]) => ours >= 0);
  const rows = pairUp(
    file.cards,
    deck.cards,
    (theirs, ours) =>
      shared.length > 0 &&
      shared.every(([from, to]) => theme.cards[theirs].values[from] === numbers[ours][to]),
  );

  for (const [index, category] of file.categories.entries()) {
    if (columns[index] < 0) [columns[index], deck] = [deck.categories.length, addCategory(deck)];
    const { better = category.better } = deck.categories[columns[index]];
    deck = changeCategory(deck, columns[index], { ...category, better });
  }
  for (const [index, row] of rows.entries())
    if (row < 0) [rows[index], deck] = [deck.cards.length, addCard(deck)];
  // A file that has a Super Trump, or aces, says which cards they are.
  const marks = new Set(file.cards.map(({ special }) => special));
  const cards = deck.cards.map((old, row) => {
    const card = file.cards[rows.indexOf(row)] as OwnCard | undefined;
    return {
      ...old,
      ...card,
      id: old.id,
      image:
        isEmbedded(old.image) && !isEmbedded(card?.image) ? old.image : (card?.image ?? old.image),
      special: card?.special ?? (marks.has(old.special) ? undefined : old.special),
      values: old.values.map((value, column) => card?.values[columns.indexOf(column)] ?? value),
    };
  });
  return { ...deck, name: deck.name || file.name, about: file.about ?? deck.about, cards };
}
