/**
 * How many ways a fleet can lie, and where it is likely to be.
 *
 * @module battleship-rules/analysis
 */
export { countLayouts } from "./count-layouts.js";
export { heatMap } from "./heat-map.js";
