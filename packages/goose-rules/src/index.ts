/**
 * The Game of the Goose, on any board that data can describe. Start with {@link createGoose}.
 *
 * @module goose-rules
 */
export * from "game-rules-core/match";
export type { GooseAction, GooseOutcome, GooseToss } from "./actions.js";
export type * from "./board.js";
export { boards } from "./boards.js";
export { parseGooseConfig, type GooseConfig } from "./config.js";
export type { Dice } from "./dice.js";
export type * from "./events.js";
export { createGoose, loadGooseMatch, type GooseGame } from "./goose.js";
export { narrateRefusal } from "./narrate-refusal.js";
export { narrate } from "./narrate.js";
export { parseGooseBoard } from "./parse-board.js";
export type { JumpTaken, Movement, Phrases } from "./phrases.js";
export { plainEnglish } from "./plain-english.js";
export { parseGooseSetup, type GooseOptions, type GooseSetup } from "./setup.js";
export type { GooseState } from "./state.js";
export { resumeOptions, type GooseView } from "./view.js";
