/**
 * Computer players that deploy and fire under any rule set, from their own view alone.
 *
 * @module battleship-rules/bots
 */
import type { BattleshipBot } from "./bot.js";
import { createExpert } from "./expert.js";
import { hunter } from "./hunter.js";
import { random } from "./random.js";

export { createExpert, type ExpertOptions } from "./expert.js";
export { sampleState } from "./sample-state.js";

/**
 * Three levels of opponent. Each deploys a random fleet in one move. Given a fleet that is partly
 * deployed it adds the rest. If they no longer fit, it clears the sea, and with its next move deploys
 * the fleet again with as few ships moved as it can.
 *
 * A bot throws a `RangeError` if its view is a spectator's, or has nothing to deploy or fire at.
 *
 * @example
 * ```ts
 * import { createBattleship, playBots, startMatch } from "battleship-rules";
 * import { bots } from "battleship-rules/bots";
 *
 * const match = startMatch(createBattleship());
 * console.log(playBots(match, [bots.expert, bots.hunter]).turn);
 * ```
 */
export const bots: {
  /** Fires at any square that it has not tried. */
  readonly random: BattleshipBot;
  /** Searches along diagonals, and follows up each hit until its ship sinks. */
  readonly hunter: BattleshipBot;
  /** Weighs whole layouts that agree with every shot. {@link createExpert} sets its effort. */
  readonly expert: BattleshipBot;
} = /* @__PURE__ */ Object.freeze({ random, hunter, expert: /* @__PURE__ */ createExpert() });
