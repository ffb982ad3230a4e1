import type { EventOf, Rulebook } from "game-rules-core";
import type { Suit } from "game-rules-core/cards";
import { attempt, checkPlayers, checkRecord } from "game-rules-core/kit";
import { listCards, SUIT_NAMES } from "../cards/words.js";
import { crazyEightsBot, ruleOfThumb } from "./bot.js";
import { createCrazyEights, SEATS, type CrazyEightsGame } from "./game.js";

const english = {
  dealt: (player: string, cards: string) => `${player} is dealt ${cards}.`,
  turnedUp: (card: string) => `${card} is turned up.`,
  played: (player: string, card: string) => `${player} plays ${card}.`,
  named: (player: string, suit: Suit) => `${player} calls for ${SUIT_NAMES[suit]}.`,
  drew: (player: string, card: string) => `${player} draws ${card || "a card"}.`,
  restocked: () => "The discards are shuffled to make a new stock.",
  blocked: () => "There is no card left to draw.",
  left: (player: string, cards: string) => `${player} is left with ${cards}.`,
  resigned: (player: string) => `${player} resigns.`,
};

function tell(event: EventOf<CrazyEightsGame>, names: readonly string[], say: typeof english) {
  if (event.type === "resigned") return say.resigned(names[event.seat]);
  if (event.type === "named") return say.named(names[event.seat], event.suit);
  if (event.type === "blocked") return say.blocked();
  if (event.type === "cards-shuffled") return "";

  const { from } = event;
  const cards = listCards(event.cards.filter((card) => card !== null));
  if (from.pile === "discards") return say.restocked();
  if (from.pile === "hand") {
    return (event.type === "cards-shown" ? say.left : say.played)(names[from.seat], cards);
  }
  if (event.type === "cards-shown" || event.to.pile !== "hand") return say.turnedUp(cards);
  const player = names[event.to.seat];
  return event.cards.length === 1 ? say.drew(player, cards) : cards && say.dealt(player, cards);
}

export const crazyEights: Rulebook<CrazyEightsGame, typeof english> = {
  name: "crazy-eights",
  parseSetup: (input) =>
    attempt(() => createCrazyEights(checkRecord(input, "", ["players"])).setup),
  create: createCrazyEights,
  seats: SEATS,
  setupFor: (names, options = {}) =>
    attempt(() => {
      checkRecord(options, "", []);
      return { players: checkPlayers(names, SEATS).length };
    }),
  bots: { easy: ruleOfThumb, standard: crazyEightsBot(300) },
  defaultBot: "standard",
  phrases: english,
  narrate: (events, { names, phrases }) =>
    events.map((event) => tell(event, names, { ...english, ...phrases })).filter(Boolean),
};
