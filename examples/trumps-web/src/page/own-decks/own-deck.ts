import type { Card, Theme } from "trumps-rules";
import { checkPlayable } from "../playable.js";

export interface OwnCard extends Omit<Card, "values"> {
  /** Stays the same, whatever else about the card changes. */
  readonly id: number;
  /** As they were typed, one for each category. */
  readonly values: readonly string[];
}

/** A family's deck as they left it, so any name or number may still be missing. */
export interface OwnDeck extends Omit<Theme, "cards"> {
  readonly cards: readonly OwnCard[];
  /** The file that a deck of the second format was made from. It may hold columns that were left out. */
  readonly source?: { readonly name: string; readonly base64: string };
}

export const deckOf = (theme: Theme): OwnDeck => ({
  ...theme,
  cards: theme.cards.map((card, id) => ({ ...card, id, values: card.values.map(String) })),
});

export const nameOf = ({ name }: OwnDeck) => name.trim() || "My deck";

export const isBlankCard = ({ name, image, values }: OwnCard) => ![name, image, ...values].join("");

export const isBlank = ({ name, categories, cards }: OwnDeck) =>
  !name && categories.every(({ name, unit }) => !name && !unit) && cards.every(isBlankCard);

/** The number, or else what to tell whoever typed it. Some phones' keypads have only a decimal comma. */
export function readNumber(typed: string): number | string {
  const text = typed.normalize("NFKC").replace("−", "-").trim();
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(text))
    return `Is that ${text.replace(",", "")} or ${text.replace(",", ".")}? Type one of those.`;
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/.test(text))
    return "Type only a number, like 1200 or 3.5.";
  const value = Number(text.replace(",", "."));
  return Math.abs(value) <= 1e15 ? value : "That number is too big.";
}

/** What a category still needs, before it is played. */
export function needOf({ categories, cards }: OwnDeck, index: number): string | undefined {
  const names = categories.map(({ name }) => name.trim());
  if (!names[index]) return "a name";
  if (names.indexOf(names[index]) < index) return "a name of its own";
  return cards.some(({ values }) => values[index].trim()) ? undefined : "numbers on the cards";
}

/** What is finished is played, and the rest waits. There is no theme until two cards are finished. */
function sortOut(deck: OwnDeck): { theme?: Theme; unfinished: OwnCard[] } {
  const ready = deck.categories.map((_, index) => !needOf(deck, index));
  const isReady = (_: unknown, index: number) => ready[index];
  const [cards, unfinished]: [object[], OwnCard[]] = [[], []];
  for (const card of deck.cards) {
    const { image, description, special } = card;
    const [name, values] = [card.name.trim(), card.values.filter(isReady).map(readNumber)];
    if (name && values.every(Number.isFinite))
      cards.push({ name, image, description, special, values });
    else if (!isBlankCard(card)) unfinished.push(card);
  }
  const categories = deck.categories
    .filter(isReady)
    .map((category) => ({ ...category, name: category.name.trim() }));
  const theme = checkPlayable({ name: nameOf(deck), about: deck.about, categories, cards });
  return { theme: theme.ok ? theme.value : undefined, unfinished };
}

const sorted = new WeakMap<OwnDeck, ReturnType<typeof sortOut>>();

export function asPlayed(deck: OwnDeck) {
  const result = sorted.get(deck) ?? sortOut(deck);
  sorted.set(deck, result);
  return result;
}
