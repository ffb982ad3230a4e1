/**
 * The contract that a game fulfils, {@link defineGame} to write one, and all that works on any game: matches, saving, seeded
 * randomness and simulation.
 *
 * @module game-rules-core
 */
export * from "./everyday/index.js";
export { defineGame } from "./define-game.js";
export type {
  ChanceDefinition,
  DefinedGame,
  GameDefinition,
  Ruling,
  Secrecy,
  Weighted,
} from "./definition.js";
export type { ActionFrom, Form, Forms, StandardSchema } from "./forms.js";
export { ok, refuse } from "./result.js";
export { refuseOutOfTurn } from "./turn.js";
export { typedGame, type TypedGame } from "./typed-game.js";
