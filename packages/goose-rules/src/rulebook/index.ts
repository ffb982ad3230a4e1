/**
 * The Game of the Goose for a program that can run any game.
 *
 * @module goose-rules/rulebook
 */
import type { Random, Rulebook } from "game-rules-core";
import { attempt, checkPlayers, checkRecord } from "game-rules-core/kit";
import type { GooseAction } from "../actions.js";
import { createGoose, NAME, type GooseGame } from "../goose.js";
import { pickBoard } from "../parse-board.js";
import type { Phrases } from "../phrases.js";
import { plainEnglish } from "../plain-english.js";
import { checkSetup, MAX_PLAYERS, parseGooseSetup } from "../setup.js";
import type { GooseView } from "../view.js";
import { narrate } from "./words.js";

export { words } from "./words.js";

const seats = { min: 2, max: MAX_PLAYERS };

/**
 * The rulebook. The options of `setupFor` are `first`, `finish`, `positions` and `resting`, as for `createGoose`,
 * and `board`: a board, or a shipped one's name, such as `"snakesAndLadders"`. Its one bot, `standard`,
 * rolls, which is all that anybody can do. It narrates in plain English.
 *
 * @example
 * ```ts
 * import { eventsSince, playBots, startMatch, unwrap } from "goose-rules";
 * import { goose } from "goose-rules/rulebook";
 *
 * const names = ["Ann", "Bo"];
 * const setup = unwrap(goose.setupFor(names, { board: "snakesAndLadders", first: "random" }));
 * const start = startMatch(goose.create(setup));
 * const match = playBots(start, [goose.bots.standard, goose.bots.standard]);
 * console.log(goose.narrate(eventsSince(match, 0, "spectator"), { setup, names }));
 * ```
 */
export const goose: Rulebook<GooseGame, Phrases> & {
  /** They need only a view and a `Random`. */
  readonly bots: Readonly<Record<string, (view: GooseView, random: Random) => GooseAction>>;
} = {
  name: NAME,
  parseSetup: parseGooseSetup,
  create: createGoose,
  seats,
  setupFor: (names, options = {}) =>
    attempt(() => {
      const players = checkPlayers(names, seats);
      const { board = "kata", ...start } = checkRecord(options, "", [
        "board",
        "first",
        "finish",
        "positions",
        "resting",
      ]);
      return checkSetup({ ...start, players, board: pickBoard(board, "board") }).setup;
    }),
  bots: { standard: () => ({ type: "roll" }) },
  defaultBot: "standard",
  // Not a spread of `words`, which a bundler would take for a side effect, and keep all of this.
  phrases: plainEnglish,
  narrate,
};
