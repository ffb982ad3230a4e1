import type { Rulebook } from "game-rules-core";
import type { GooseGame } from "../goose.js";
import { narrateLines } from "../narrate.js";
import { reword, type Phrases } from "../phrases.js";
import { plainEnglish } from "../plain-english.js";

export const narrate: Rulebook<GooseGame, Phrases>["narrate"] = (events, { names, phrases }) =>
  narrateLines(events, names, reword(plainEnglish, phrases));

/**
 * The rulebook's narration alone, for a page that tells a game which is played elsewhere. It bundles
 * none of the rules.
 *
 * @example
 * ```ts
 * import { createGoose } from "goose-rules";
 * import { words } from "goose-rules/rulebook";
 *
 * const names = ["Ann", "Bo"];
 * const { setup } = createGoose({ players: names }); // In a page, it comes with the view.
 * console.log(words.narrate([{ type: "tossed", first: 1 }], { setup, names }));
 * ```
 */
export const words: Pick<Rulebook<GooseGame, Phrases>, "phrases" | "narrate"> = {
  phrases: plainEnglish,
  narrate,
};
