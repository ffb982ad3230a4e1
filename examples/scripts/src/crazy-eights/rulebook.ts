import { defineRulebook } from "game-rules-core";
import type { Card } from "game-rules-core/cards";
import { listCards } from "../cards/words.js";
import { crazyEightsBot, ruleOfThumb } from "./bot.js";
import { createCrazyEights } from "./game.js";

const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const seen = (cards: readonly (Card | null)[]) => listCards(cards.filter((card) => card !== null));

export const crazyEights = defineRulebook({
  game: createCrazyEights,
  seats: { min: 2, max: 5 },
  bots: { easy: ruleOfThumb, standard: crazyEightsBot(300) },
  phrases: {
    "cards-moved"({ from, to, cards }, names) {
      const faces = seen(cards);
      if (from.pile === "discards") return "The discards are shuffled to make a new stock.";
      if (from.pile === "hand") return `${names[from.seat]} plays ${faces}.`;
      if (to.pile !== "hand") return `${faces} is turned up.`;
      if (cards.length === 1) return `${names[to.seat]} draws ${faces || "a card"}.`;
      return faces && `${names[to.seat]} is dealt ${faces}.`;
    },
    "cards-shown": ({ from, cards }, names) =>
      from.pile === "hand" ? `${names[from.seat]} is left with ${seen(cards)}.` : "",
    "cards-shuffled": () => "",
    named: ({ seat, suit }, names) => `${names[seat]} calls for ${SUIT_NAMES[suit]}.`,
    blocked: () => "There is no card left to draw.",
  },
});
