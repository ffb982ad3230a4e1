/**
 * The odds in the Game of the Goose, on any board. Start with {@link solveGoose}, and fall back on
 * {@link estimateOdds}.
 *
 * @module goose-rules/analysis
 */
export { estimateOdds, type GooseEstimate } from "./estimate.js";
export { solveGoose, type SolveOptions } from "./solve.js";
export { expectedTurns, winOdds, type GooseOdds, type GooseTable } from "./table.js";
