import type { Rulebook } from "game-rules-core";
import { attempt, checkPlayers, checkRecord } from "game-rules-core/kit";
import { liarsDiceBot } from "./bot.js";
import { checkSetup, createLiarsDice, NAME, SEATS, type LiarsDiceGame } from "./game.js";
import type { Hand, LiarsDiceEvent } from "./rounds.js";

const diceShowing = (count: number, face: number) =>
  `${count} ${count === 1 ? "die" : "dice"} showing ${face}`;

const english = {
  rolled: (player: string, hand: Hand) => `${player} rolls ${hand.join(" ")}.`,
  bid: (player: string, count: number, face: number) =>
    `${player} bids ${diceShowing(count, face)}.`,
  challenged: (player: string, bidder: string) => `${player} calls ${bidder} a liar.`,
  shown: (player: string, hand: Hand) => `${player} shows ${hand.join(" ")}.`,
  counted: (count: number, face: number) => `That makes ${diceShowing(count, face)}.`,
  lost: (player: string, left: number) =>
    `${player} loses a die, and ${left > 0 ? `has ${left} left` : "is out"}.`,
  resigned: (player: string) => `${player} resigns.`,
  won: (player: string) => `${player} wins.`,
};

export type LiarsDicePhrases = typeof english;

function tell(event: LiarsDiceEvent, names: readonly string[], phrases: LiarsDicePhrases): string {
  switch (event.type) {
    case "rolled":
    case "shown":
      return phrases[event.type](names[event.seat], event.hand);
    case "bid":
      return phrases.bid(names[event.seat], event.count, event.face);
    case "challenged":
      return phrases.challenged(names[event.seat], names[event.bid.seat]);
    case "counted":
      return phrases.counted(event.count, event.face);
    case "lost":
      return phrases.lost(names[event.seat], event.left);
    case "resigned":
    case "won":
      return phrases[event.type](names[event.seat]);
  }
}

/** The one option of `setupFor` is `dice`. */
export const liarsDice: Rulebook<LiarsDiceGame, LiarsDicePhrases> = {
  name: NAME,
  parseSetup: (input) => attempt(() => checkSetup(input)),
  create: createLiarsDice,
  seats: SEATS,
  setupFor: (names, options = {}) =>
    attempt(() => {
      const players = checkPlayers(names, SEATS).length;
      return checkSetup({ ...checkRecord(options, "", ["dice"]), players });
    }),
  bots: { easy: liarsDiceBot(100), standard: liarsDiceBot(1000) },
  defaultBot: "standard",
  phrases: english,
  narrate(events, { names, phrases }) {
    const wording = { ...english, ...phrases };
    return events.map((event) => tell(event, names, wording)).filter(Boolean);
  },
};
