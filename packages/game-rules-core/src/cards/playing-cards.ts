import { mustBe } from "../kit/describe.js";
import { ok, refuse, type ParseError, type Result } from "../contract/result.js";

/** Clubs, diamonds, hearts and spades. */
export const SUITS = ["C", "D", "H", "S"] as const;

/** From low to high, with the ace high. `"T"` is the ten. */
export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"] as const;

/** The joker, which has neither rank nor suit. Add as many to a deck as the game needs. */
export const JOKER = "joker";

/** One of {@link SUITS}. */
export type Suit = (typeof SUITS)[number];

/** One of {@link RANKS}. */
export type Rank = (typeof RANKS)[number];

/** A rank and a suit, such as `"QS"` for the queen of spades. */
export type Card = `${Rank}${Suit}`;

/** The type of {@link JOKER}. */
export type Joker = typeof JOKER;

const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/**
 * The four suits, each from the `lowest` rank up to the ace: from `"7"` for Skat's 32 cards, `"6"` for Durak's
 * 36, and `"9"` for Euchre's 24.
 *
 * @example
 * ```ts
 * import { deckOf } from "game-rules-core/cards";
 *
 * const pinochle = [...deckOf("9"), ...deckOf("9")];
 * ```
 */
export function deckOf(lowest: Rank): readonly Card[] {
  if (!RANKS.includes(lowest)) throw new RangeError(mustBe("lowest", 'a rank like "7"', lowest));
  const ranks = RANKS.slice(RANKS.indexOf(lowest));
  return Object.freeze(SUITS.flatMap((suit) => ranks.map((rank) => `${rank}${suit}` as const)));
}

/** The 52 cards, by suit and then by rank. */
export const standardDeck = /* @__PURE__ */ deckOf("2");

/**
 * A card's suit.
 *
 * @example
 * ```ts
 * import { suitOf } from "game-rules-core/cards";
 *
 * suitOf("QS"); // "S"
 * ```
 */
export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

/**
 * A card's rank.
 *
 * @example
 * ```ts
 * import { rankOf } from "game-rules-core/cards";
 *
 * rankOf("QS"); // "Q"
 * ```
 */
export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

/**
 * A card's rank as a number, from 2 up to 14 for the ace.
 *
 * @example
 * ```ts
 * import { rankValue } from "game-rules-core/cards";
 *
 * rankValue("QS"); // 12
 * ```
 */
export function rankValue(card: Card): number {
  return RANKS.indexOf(rankOf(card)) + 2;
}

/**
 * A card as people write it.
 *
 * @example
 * ```ts
 * import { formatCard } from "game-rules-core/cards";
 *
 * formatCard("TH"); // "10♥"
 * ```
 */
export function formatCard(card: Card | Joker): string {
  return card === JOKER ? "Joker" : formatIfStandard(card);
}

export const formatIfStandard = (text: string) =>
  /^[2-9TJQKA][CDHS]$/.test(text) ? text[0].replace("T", "10") + SYMBOLS[text[1] as Suit] : text;

/**
 * Reads a card as people type it: rank and suit in either order and any case, the suit as a letter
 * or a symbol, and the ten as `10` or `T`.
 *
 * @example
 * ```ts
 * import { parseCard } from "game-rules-core/cards";
 *
 * parseCard("10♥"); // { ok: true, value: "TH" }
 * ```
 */
export function parseCard(text: unknown): Result<Card | Joker, ParseError> {
  if (typeof text === "string" && text.length <= 100) {
    // A phone's keyboard puts a variation selector after a suit.
    const typed = text
      .toUpperCase()
      .replace(/\s|\p{Variation_Selector}/gu, "")
      .replace("10", "T")
      .replace(/[♣♦♥♠♧♢♡♤]/u, (symbol) => SUITS["♣♦♥♠♧♢♡♤".indexOf(symbol) % 4]);
    if (typed === "JOKER") return ok(JOKER);
    const card = standardDeck.find((card) => typed === card || typed === card[1] + card[0]);
    if (card) return ok(card);
  }
  return refuse("invalid", mustBe("A card", "a rank and a suit, like QS or 10♥", text), {
    field: "",
  });
}
