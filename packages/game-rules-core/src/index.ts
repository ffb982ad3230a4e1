/**
 * The contract that a game fulfils, {@link defineGame} to write one, and all that works on any game: matches, saving, seeded
 * randomness and simulation.
 *
 * @module game-rules-core
 */
export * from "./match/index.js";
export { defineGame } from "./define/define-game.js";
export { defineRulebook } from "./define/define-rulebook.js";
export type { Resigned } from "./define/resigning.js";
export type { DefinedGame, Ruling } from "./define/definition.js";
export type { Forms, Weighted } from "./define/forms.js";
export { ok, refuse } from "./contract/result.js";
export { refuseOutOfTurn } from "./contract/turn.js";
export { typedGame, type TypedGame } from "./contract/typed-game.js";
