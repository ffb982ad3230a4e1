/**
 * Trumps for a program that can run any game.
 *
 * @module trumps-rules/rulebook
 */
import type { Rulebook } from "game-rules-core";
import { attempt } from "game-rules-core/kit";
import { bots } from "../bots/bots.js";
import { parseTrumpsSetup } from "../setup.js";
import { createTrumps, NAME, type TrumpsGame } from "../trumps.js";
import { narrate } from "./narrate.js";
import { english, type TrumpsPhrases } from "./phrases.js";
import { seats, setupFor } from "./setup-for.js";

export type { ToldCard, TrumpsPhrases } from "./phrases.js";

/**
 * The rulebook's words alone, for a page that narrates a game played elsewhere. A bundler leaves out
 * the rules, themes and bots.
 *
 * @example
 * ```ts
 * import { createTrumps } from "trumps-rules";
 * import { words } from "trumps-rules/rulebook";
 * import { animals } from "trumps-rules/themes";
 *
 * const { setup } = createTrumps({ theme: animals });
 * console.log(words.narrate([{ type: "resigned", seat: 1 }], { setup, names: ["Ann", "Bo"] }));
 * ```
 */
export const words: Pick<Rulebook<TrumpsGame, TrumpsPhrases>, "phrases" | "narrate"> = {
  phrases: english,
  narrate,
};

/**
 * The rulebook, for two to six players. The options of `setupFor` are:
 *
 * - `theme`: `"soccerPlayers"` (the default), `"animals"`, or a theme in either form.
 * - `rules`: `"duel"`, `"table"`, or changes to the default. That is a duel where two players can share
 *   the cards equally, and otherwise a table. `{ superTrump: true }` plays a theme's special cards; in a
 *   theme given by name, the last card is the Super Trump and the first of every four an ace.
 * - `first`: a seat, or `"random"`.
 *
 * @example
 * ```ts
 * import { eventsSince, playBots, startMatch, unwrap } from "trumps-rules";
 * import { trumps } from "trumps-rules/rulebook";
 *
 * const names = ["Ann", "Bo", "Cy"];
 * const setup = unwrap(trumps.setupFor(names, { theme: "animals", rules: { maxRounds: 5 } }));
 * const start = startMatch(trumps.create(setup));
 * const match = playBots(start, names.map(() => trumps.bots.expert));
 * console.log(trumps.narrate(eventsSince(match, 0, "spectator"), { setup, names }));
 * ```
 */
export const trumps: Rulebook<TrumpsGame, TrumpsPhrases> & {
  /** They need only a view and a `Random`. */
  readonly bots: Readonly<Record<string, typeof bots.random>>;
} = {
  name: NAME,
  parseSetup: parseTrumpsSetup,
  create: createTrumps,
  seats,
  setupFor: (names, options = {}) => attempt(() => setupFor(names, options)),
  bots,
  defaultBot: "standard",
  phrases: english,
  narrate,
};
