/**
 * Computer players for any game.
 *
 * @module game-rules-core/bots
 */
export { randomBot } from "./random-bot.js";
export type { SampleState } from "./sample-state.js";
export { searchBot } from "./search-bot.js";
