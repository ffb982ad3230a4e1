/**
 * Computer players of Trumps.
 *
 * @module trumps-rules/bots
 */
export { bots, type TrumpsBot } from "./bots.js";
export { sampleState } from "./sample-state.js";
// The balance report was first published from here.
export * from "../analysis/index.js";
