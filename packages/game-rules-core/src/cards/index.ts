/**
 * Card games on `defineGame`. Say once where the cards lie and who may see each place: views, each
 * viewer's events, `sampleState` and `redraw` follow.
 *
 * @module game-rules-core/cards
 */
export type { CardStep } from "./card-step.js";
export type { RandomCard, Shuffle } from "./chance.js";
export { defineCards, type Cards } from "./define-cards.js";
export type { CardEvent, CardsHinted, CardsMoved, CardsShown, CardsShuffled } from "./events.js";
export {
  deckOf,
  formatCard,
  JOKER,
  parseCard,
  rankOf,
  RANKS,
  rankValue,
  standardDeck,
  suitOf,
  SUITS,
  type Card,
  type Joker,
  type Rank,
  type Suit,
} from "./playing-cards.js";
export type { CardLayout, CardState, CardView, HiddenPile, Place, TopPile } from "./types.js";
