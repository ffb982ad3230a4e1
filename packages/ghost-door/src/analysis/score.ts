import type { GhostDoorGame } from "../ghost-door.js";

/** One possible final score. */
export interface ScoreChance {
  /** The score. */
  readonly score: number;
  /** The chance of ending on exactly this score. */
  readonly probability: number;
  /** The chance of ending on this score or a higher one. */
  readonly atLeast: number;
}

function afterSafeDoors({ setup }: GhostDoorGame, safeDoors: number): ScoreChance {
  const { doors, ghosts, points } = setup;
  const atLeast = ((doors - ghosts) / doors) ** safeDoors;
  return { score: safeDoors * points, probability: (atLeast * ghosts) / doors, atLeast };
}

/**
 * The chance that a game ends on exactly this `score`.
 *
 * @example
 * ```ts
 * import { createGhostDoor } from "ghost-door";
 * import { scoreProbability } from "ghost-door/analysis";
 *
 * scoreProbability(createGhostDoor(), 5); // 2/9
 * ```
 */
export function scoreProbability(game: GhostDoorGame, score: number): number {
  const safeDoors = score / game.setup.points;
  if (!Number.isInteger(safeDoors) || safeDoors < 0) return 0;
  return afterSafeDoors(game, safeDoors).probability;
}

/**
 * The possible final scores from 0 upwards. There is no highest, so the list stops where all that
 * remain have together a chance below 1e-12.
 *
 * @example
 * ```ts
 * import { createGhostDoor } from "ghost-door";
 * import { scoreDistribution } from "ghost-door/analysis";
 *
 * console.table(scoreDistribution(createGhostDoor()).slice(0, 5));
 * ```
 */
export function scoreDistribution(game: GhostDoorGame): ScoreChance[] {
  const scores: ScoreChance[] = [];
  for (;;) {
    const next = afterSafeDoors(game, scores.length);
    if (next.atLeast < 1e-12) return scores;
    scores.push(next);
  }
}

/**
 * The mean final score.
 *
 * @example
 * ```ts
 * import { createGhostDoor } from "ghost-door";
 * import { meanScore } from "ghost-door/analysis";
 *
 * meanScore(createGhostDoor()); // 10
 * ```
 */
export function meanScore({ setup: { doors, ghosts, points } }: GhostDoorGame): number {
  return (points * (doors - ghosts)) / ghosts;
}
