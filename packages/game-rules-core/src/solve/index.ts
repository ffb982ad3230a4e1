/**
 * Perfect play for games that are small enough to walk whole: two seats whose payoffs sum to a
 * constant, or one seat.
 *
 * @module game-rules-core/solve
 */
export type { SolveProgress, SolveRefusal } from "./limits.js";
export { exploitability, solve, solveInSteps, type Solution, type SolveOptions } from "./solve.js";
export { loadStrategy, type SavedStrategy, type Strategy } from "./strategy.js";
