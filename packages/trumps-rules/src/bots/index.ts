/**
 * Computer players of Trumps.
 *
 * @module trumps-rules/bots
 */
export { bots } from "./bots.js";
export { sampleState } from "./sample-state.js";
