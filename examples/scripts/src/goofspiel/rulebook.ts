import { defineRulebook } from "game-rules-core";
import { createGoofspiel } from "./game.js";

export const goofspiel = defineRulebook({
  game: ({ cards }) => createGoofspiel({ cards }),
  seats: 2,
  options: { cards: { default: 13, min: 1, max: 13 } },
  phrases: { won: ({ seat, points }, names) => `${names[seat]} wins ${points}.` },
});
