import type { SpecialSquare } from "./events.js";
import { reword, type Phrases } from "./phrases.js";
import { plainEnglish } from "./plain-english.js";

function nameOf({ kind, name }: SpecialSquare): string {
  return name ?? (kind === "inn" ? "The Inn" : "The Goose");
}

/** The exact wording of the Goose Game kata, which is why it is not all good English. */
const kata: Phrases = {
  square(number, special) {
    if (special === null) return `${number}`;
    return special.kind === "jump"
      ? (special.name ?? `${number}`)
      : `${number}, ${nameOf(special)}`;
  },
  rolled: (player, dice) => `${player} rolls ${dice.join(", ")}.`,
  moved: ({ player, from, to }) => `${player} moves from ${from} to ${to}.`,
  movedAgain: ({ player, to }) => `${player} moves again and goes to ${to}.`,
  bounced: ({ player, to }) => `${player} bounces! ${player} returns to ${to}.`,
  jumped: ({ player, to }) => `${player} jump to ${to}.`,
  pranked: ({ player, from, to }) => `On ${from} there is ${player}, who returns to ${to}.`,
  blocked: ({ player, from, to }, by) =>
    `On ${from} there is ${by}, so ${player} returns to ${to}.`,
  overshot: (player, at) => `${player} would pass the goal, and stays on ${at}.`,
  skipped: (player, cause) => `${player} misses a turn in ${nameOf(cause)}.`,
  won: (player) => `${player} Wins!!`,
  drawn: () => "Nobody can reach the goal. It is a draw.",
};

export const kataEnglish = /* @__PURE__ */ reword(plainEnglish, kata);
