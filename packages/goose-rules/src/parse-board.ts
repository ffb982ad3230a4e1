import type { ParseError, Result } from "game-rules-core";
import { attempt, checkChoice, deepFreeze, isRecord, reject } from "game-rules-core/kit";
import type { CheckedBoard } from "./board.js";
import { boards } from "./boards.js";
import { checkBoard } from "./check-board.js";
import { chartCourse } from "./course.js";

/** A shipped board by its name, or a board's document, which may name its schema. */
export function pickBoard(input: unknown, field: string): CheckedBoard {
  if (typeof input === "string") {
    const names = Object.keys(boards) as (keyof typeof boards)[];
    return boards[checkChoice(input, field || "board", names)];
  }
  if (!isRecord(input)) reject(field || "board", "an object, or a shipped board's name", input);
  const entries = Object.entries(input).filter(([key]) => key !== "$schema");
  return checkBoard(Object.fromEntries(entries), field);
}

/**
 * Checks an untrusted board, and that two or more players can finish a game on it.
 *
 * @param input - A key of {@link boards}, or a {@link Board} as `JSON.parse` gives it.
 * @example
 * ```ts
 * import { boards, parseGooseBoard } from "goose-rules";
 *
 * const board = parseGooseBoard({ ...boards.snakesAndLadders, again: "doubles" });
 * if (!board.ok) console.log(board.error.message); // again cannot apply: one die throws no doubles.
 * ```
 */
export function parseGooseBoard(input: unknown): Result<CheckedBoard, ParseError> {
  return attempt(() => {
    const board = pickBoard(input, "");
    chartCourse(board, [0, 0], "board");
    return deepFreeze(board);
  });
}
