import { defineRulebook } from "game-rules-core";
import { createCheat } from "./game.js";

export const cheat = defineRulebook({
  game: createCheat,
  seats: { min: 3, max: 6 },
  phrases: {
    claimed: ({ seat, count, rank }, names) =>
      `${names[seat]} claims ${count} × ${rank.replace("T", "10")}.`,
    challenged: ({ seat }, names) => `${names[seat]} calls "Cheat!"`,
    passed: () => "",
  },
});
