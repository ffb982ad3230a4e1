/**
 * Ghost Door: open a door, and hope that no ghost is behind it. Start with {@link createGhostDoor}.
 *
 * @module ghost-door
 */
export * from "game-rules-core/match";
export type { GhostDoorAction, GhostDoorOutcome } from "./actions.js";
export type { GhostDoorEvent } from "./events.js";
export { createGhostDoor, loadGhostDoorMatch } from "./ghost-door.js";
export type { GhostDoorGame, GhostDoorState, GhostDoorView } from "./ghost-door.js";
export { parseGhostDoorSetup, type GhostDoorSetup } from "./setup.js";
