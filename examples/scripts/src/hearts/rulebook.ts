import { defineRulebook } from "game-rules-core";
import { listCards } from "../cards/words.js";
import { heartsBot, ruleOfThumb } from "./bot.js";
import { costOf, createHearts } from "./game.js";

export const hearts = defineRulebook({
  game: createHearts,
  seats: 4,
  options: { goal: { default: 100, min: 1, max: 500 } },
  bots: { easy: ruleOfThumb, standard: heartsBot({ iterations: 300 }) },
  phrases: {
    "cards-moved"({ from, to, cards }, names) {
      const seen = cards.filter((card) => card !== null);
      const [giver, taker] = [from, to].map(({ seat }) => names[seat ?? 0]);
      const [faces, points] = [listCards(seen), costOf(seen)];
      if (to.pile === "trick") return `${giver} plays ${faces}.`;
      if (from.pile === "passed") return `${giver} passes ${faces || "three cards"} to ${taker}.`;
      if (to.pile === "passed") return faces && `${taker} sets ${faces} aside.`;
      if (to.pile === "hand") return faces && `${taker} is dealt ${faces}.`;
      return `${taker} takes the trick${points ? `, and ${points} point${points > 1 ? "s" : ""}` : ""}.`;
    },
    scored: ({ points, moon }, names) =>
      (moon === null ? "" : `${names[moon]} shoots the moon! `) +
      `Points: ${names.map((name, seat) => `${name} ${points[seat]}`).join(", ")}.`,
    "cards-shown": () => "",
    "cards-shuffled": () => "",
  },
});
