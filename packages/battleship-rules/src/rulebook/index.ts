/**
 * Battleship for a program that can run any game.
 *
 * @module battleship-rules/rulebook
 */
import type { Rulebook } from "game-rules-core";
import {
  attempt,
  checkChoice,
  checkPlayers,
  checkRecord,
  isRecord,
  SetupError,
} from "game-rules-core/kit";
import { createBattleship, NAME, type BattleshipGame } from "../battleship.js";
import type { BattleshipBot } from "../bots/bot.js";
import { bots } from "../bots/index.js";
import type { BattleshipRules } from "../rules.js";
import { rulesets } from "../rulesets.js";
import { parseBattleshipRules, parseBattleshipSetup } from "../setup.js";
import { english, type BattleshipPhrases } from "./phrases.js";
import { narrate } from "./words.js";

export type { BattleshipPhrases } from "./phrases.js";
export { words } from "./words.js";

const seats = { min: 2, max: 2 };

/**
 * The rulebook. The one option of `setupFor` is `rules`: the name of one of `rulesets`, or what
 * `createBattleship` takes. A coin decides who fires first. The default bot is `hunter`, which is
 * cheap enough for a server's main thread; `expert` thinks for milliseconds a shot, or more on a large sea.
 *
 * @example
 * ```ts
 * import { eventsSince, playBots, startMatch, unwrap } from "battleship-rules";
 * import { battleship } from "battleship-rules/rulebook";
 *
 * const names = ["Ann", "Bo"];
 * const setup = unwrap(battleship.setupFor(names, { rules: "salvo" }));
 * const start = startMatch(battleship.create(setup));
 * const match = playBots(start, [battleship.bots.hunter, battleship.bots.random]);
 * console.log(battleship.narrate(eventsSince(match, 0, "spectator"), { setup, names }));
 * ```
 */
export const battleship: Rulebook<BattleshipGame, BattleshipPhrases> & {
  /** They need only a view and a `Random`. */
  readonly bots: Readonly<Record<string, BattleshipBot>>;
} = {
  name: NAME,
  parseSetup: parseBattleshipRules,
  create: createBattleship,
  seats,
  firstMoveTurns: 4,
  setupFor: (names, options = {}) =>
    attempt(() => {
      checkPlayers(names, seats);
      const { rules = "standard" } = checkRecord(options, "", ["rules"]);
      return checkVariant(rules);
    }),
  bots,
  defaultBot: "hunter",
  // Not a spread of `words`, which a bundler would take for a side effect, and keep all of this.
  phrases: english,
  narrate,
};

function checkVariant(rules: unknown): BattleshipRules {
  if (!isRecord(rules)) {
    const names = Object.keys(rulesets) as (keyof typeof rulesets)[];
    return rulesets[checkChoice(rules, "rules", names)];
  }
  const setup = parseBattleshipSetup(rules);
  if (setup.ok) return setup.value;
  // A message begins with its field.
  const { field, message } = setup.error;
  const parent = field.startsWith("[") ? "rules" : "rules.";
  throw new SetupError(parent + field, parent + message);
}
