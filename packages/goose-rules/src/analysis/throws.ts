import { range } from "game-rules-core/kit";
import type { CheckedBoard } from "../board.js";
import type { Course } from "../course.js";
import { allThrows, throwKey, total } from "../dice.js";
import { journeyOf, type Journey } from "../move.js";
import { earnsThrow } from "../track.js";

/** One throw that stands for all those with the same effect. */
export interface Throw {
  readonly dice: readonly number[];
  readonly probability: number;
}

/** Openings aside, all that matters of a throw is its total, and whether it earns another. */
export function distinctThrows(board: CheckedBoard): Throw[] {
  const openings = new Set(board.openings.map(({ dice }) => throwKey(dice)));
  const all = allThrows(board.dice);
  const kinds = new Map<string, { dice: number[]; ways: number }>();
  for (const dice of all) {
    const faces = throwKey(dice);
    const key = openings.has(faces) ? faces : `${total(dice)} ${earnsThrow(board, dice)}`;
    kinds.set(key, { dice, ways: (kinds.get(key)?.ways ?? 0) + 1 });
  }
  return [...kinds.values()].map(({ dice, ways }) => ({ dice, probability: ways / all.length }));
}

/** By square, then throw. */
export function listJourneys(course: Course, throws: readonly Throw[]): Journey[][] {
  return range(course.goal).map((from) =>
    throws.map(({ dice }) => journeyOf(course, 0, from, dice, [])),
  );
}
