import { defineRulebook } from "game-rules-core";
import { honest } from "./bot.js";
import { createCheat } from "./game.js";

export const cheat = defineRulebook({
  game: createCheat,
  seats: { min: 3, max: 6 },
  search: { policy: honest, iterations: 100 },
  phrases: {
    claimed: ({ seat, count, rank }, names) =>
      `${names[seat]} claims ${count} × ${rank.replace("T", "10")}.`,
    challenged: ({ seat }, names) => `${names[seat]} calls "Cheat!"`,
    passed: () => "",
  },
});
