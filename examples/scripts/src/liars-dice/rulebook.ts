import { defineRulebook } from "game-rules-core";
import { liarsDiceBot } from "./bot.js";
import { createLiarsDice } from "./game.js";

const diceShowing = ({ count, face }: { count: number; face: number }) =>
  `${count} ${count === 1 ? "die" : "dice"} showing ${face}`;

export const liarsDice = defineRulebook({
  game: createLiarsDice,
  seats: { min: 2, max: 6 },
  options: { dice: { default: 5, min: 1, max: 5 } },
  bots: { easy: liarsDiceBot(100), standard: liarsDiceBot(1000) },
  phrases: {
    bid: (bid, names) => `${names[bid.seat]} bids ${diceShowing(bid)}.`,
    challenged: ({ seat, bidder }, names) => `${names[seat]} calls ${names[bidder]} a liar.`,
    counted: (counted) => `That makes ${diceShowing(counted)}.`,
    lost: ({ seat, left }, names) =>
      `${names[seat]} loses a die, and ${left > 0 ? `has ${left} left` : "is out"}.`,
  },
});
