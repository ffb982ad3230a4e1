/**
 * Battleship, under four rule sets or your own, with views that keep each fleet secret. Start with
 * {@link createBattleship}.
 *
 * @module battleship-rules
 */
export * from "game-rules-core/match";
export type { BattleshipAction, BattleshipOutcome, ShipToDeploy } from "./actions.js";
export { createBattleship, loadBattleshipMatch, type BattleshipGame } from "./battleship.js";
export type { BattleshipEvent, Shot, SunkShip } from "./events.js";
export { finishFleet } from "./finish-fleet.js";
export { formatView } from "./format-view.js";
export { randomFleet } from "./random-fleet.js";
export type { BattleshipRules, ShipClass } from "./rules.js";
export { rulesets } from "./rulesets.js";
export { parseBattleshipRules, parseBattleshipSetup } from "./setup.js";
export { squaresOf, type Direction, type Placement, type Ship } from "./ship.js";
export { formatSquare, parseSquare, type Square } from "./square.js";
export type { BattleshipState, Phase } from "./state.js";
export type { BattleshipView, KnownShip } from "./view.js";
