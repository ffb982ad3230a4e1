import { formatCard, standardDeck, type Card } from "game-rules-core/cards";

/** By suit and then by rank. */
export const listCards = (cards: readonly Card[]) =>
  standardDeck
    .filter((card) => cards.includes(card))
    .map(formatCard)
    .join(" ");
