/**
 * Ghost Door for a program that can run any game.
 *
 * @module ghost-door/rulebook
 */
import type { Random, Rulebook } from "game-rules-core";
import { attempt, checkPlayers } from "game-rules-core/kit";
import type { GhostDoorAction } from "../actions.js";
import { createGhostDoor, NAME, type GhostDoorGame, type GhostDoorView } from "../ghost-door.js";
import { checkSetup, parseGhostDoorSetup } from "../setup.js";
import { narrate } from "./narrate.js";
import { english, type GhostDoorPhrases } from "./phrases.js";

export type { GhostDoorPhrases } from "./phrases.js";

const seats = { min: 1, max: 1 };

/**
 * The rulebook. The options of `setupFor` are those of `createGhostDoor`. Its one bot, `random`, plays
 * as well as anybody can, since the ghosts are placed only after a door is opened.
 *
 * @example
 * ```ts
 * import { eventsSince, playBots, startMatch, unwrap } from "ghost-door";
 * import { ghostDoor } from "ghost-door/rulebook";
 *
 * const names = ["Ann"];
 * const setup = unwrap(ghostDoor.setupFor(names, { doors: 4 }));
 * const start = startMatch(ghostDoor.create(setup));
 * const match = playBots(start, [ghostDoor.bots.random]);
 * console.log(ghostDoor.narrate(eventsSince(match, 0, 0), { setup, names }));
 * ```
 */
export const ghostDoor: Rulebook<GhostDoorGame, GhostDoorPhrases> & {
  /** They need only a view and a `Random`. */
  readonly bots: Readonly<Record<string, (view: GhostDoorView, random: Random) => GhostDoorAction>>;
} = {
  name: NAME,
  parseSetup: parseGhostDoorSetup,
  create: createGhostDoor,
  seats,
  setupFor: (names, options = {}) =>
    attempt(() => {
      checkPlayers(names, seats);
      return checkSetup(options);
    }),
  bots: { random: ({ setup }, random) => ({ type: "open", door: random.int(1, setup.doors) }) },
  defaultBot: "random",
  phrases: english,
  narrate,
};
