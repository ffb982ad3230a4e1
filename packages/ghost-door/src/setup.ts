import type { ParseError, Result } from "game-rules-core";
import { attempt, checkInteger, checkRecord } from "game-rules-core/kit";

export const MAX_DOORS = 1000;
const MAX_POINTS = 1_000_000;

/** The numbers that a game of Ghost Door is played with. */
export interface GhostDoorSetup {
  /** From 2 to 1,000. @defaultValue 3 */
  readonly doors: number;
  /** At least 1, so that the game ends, and fewer than the doors. @defaultValue 1 */
  readonly ghosts: number;
  /** What a safe door earns: a whole number from 1 to a million. @defaultValue 5 */
  readonly points: number;
}

/** What a game of Ghost Door is created from. Every key is optional. */
export type GhostDoorOptions = { readonly [Key in keyof GhostDoorSetup]?: number | undefined };

export function checkSetup(input: unknown): GhostDoorSetup {
  const {
    doors = 3,
    ghosts = 1,
    points = 5,
  } = checkRecord(input, "", ["doors", "ghosts", "points"]);
  const doorCount = checkInteger(doors, "doors", 2, MAX_DOORS);
  return Object.freeze({
    doors: doorCount,
    ghosts: checkInteger(ghosts, "ghosts", 1, doorCount - 1),
    points: checkInteger(points, "points", 1, MAX_POINTS),
  });
}

/**
 * Checks an untrusted set-up, and fills in its defaults.
 *
 * @example
 * ```ts
 * import { parseGhostDoorSetup } from "ghost-door";
 *
 * const setup = parseGhostDoorSetup({ ghosts: 0 });
 * if (!setup.ok) console.log(setup.error.field); // "ghosts"
 * ```
 */
export function parseGhostDoorSetup(input: unknown): Result<GhostDoorSetup, ParseError> {
  return attempt(() => checkSetup(input));
}
