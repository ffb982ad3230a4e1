/**
 * The law suite: property tests for any game. It needs `fast-check` installed.
 *
 * @module game-rules-core/testing
 */
export { gameLaws, type Law } from "./laws.js";
export type { Redraw } from "./options.js";
