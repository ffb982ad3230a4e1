export { GooseBoard } from "./board.js";
export { Dice } from "./dice.js";
export { useWalk } from "./use-walk.js";
