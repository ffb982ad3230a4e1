import type { BotTurn } from "../contract/bot.js";
import { pick } from "../kit/lists.js";
import type { Random } from "../contract/random.js";

/**
 * A bot for any game that plays each legal action as often as any other.
 *
 * @param turn - `playBot`, `playBots` and `simulate` supply it.
 * @example
 * ```ts
 * import { randomBot } from "game-rules-core/bots";
 * import { createGhostDoor, simulate } from "ghost-door";
 *
 * console.log(simulate(createGhostDoor(), [randomBot], { games: 1000 }).scores[0].mean);
 * ```
 */
export function randomBot<Action>(_view: unknown, random: Random, turn: BotTurn<Action>): Action {
  if (!turn) throw new TypeError("randomBot needs its third argument, { seat, legalActions }.");
  return pick(turn.legalActions(), random);
}
