/**
 * Trumps: compare cards by category, as a duel or round a table, with any theme. Start with
 * {@link createTrumps}.
 *
 * @module trumps-rules
 */
export * from "game-rules-core/match";
export type { TrumpsAction, TrumpsOutcome, TrumpsStop, TrumpsToss } from "./actions.js";
export { defaultComputer } from "./computer.js";
export type { Showdown, ShownCard, TrumpsEvent } from "./events.js";
export { parseTheme } from "./parse-theme.js";
export { rulesets, type TrumpsRules } from "./rules.js";
export { parseTrumpsSetup, type TrumpsSetup } from "./setup.js";
export type { TrumpsState } from "./state.js";
export type { Card, Category, Special, Theme } from "./theme.js";
export { createTrumps, loadTrumpsMatch, type TrumpsGame } from "./trumps.js";
export type { TrumpsView } from "./view.js";
