/**
 * Lets a host's bots think on Node's worker threads, where they hold nobody up and can be ended.
 *
 * @module game-rules-rooms/workers
 */
export { startBotWorkers, type BotWorkers, type BotWorkersOptions } from "./bot-workers.js";
export { serveBots, type ServeBotsOptions } from "./serve-bots.js";
