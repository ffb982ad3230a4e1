// Shared by this repository's games, which bundle it from source. It is not published.
export { checkViewer, isSeat } from "../turn.js";
export { runningAverage, share } from "../statistics.js";
export * from "./actions.js";
export * from "./describe.js";
export * from "./freeze.js";
export * from "./guards.js";
export * from "./lists.js";
export * from "./shape.js";
export * from "./turns.js";
