/**
 * Lets a host's bots think in child processes, where they hold nobody up, and cannot crash the host.
 *
 * @module game-rules-rooms/workers
 */
export { startBotWorkers, type BotWorkers } from "./bot-workers.js";
export { serveBots } from "./serve-bots.js";
