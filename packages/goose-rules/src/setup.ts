import type { ParseError, Result } from "game-rules-core";
import {
  attempt,
  checkDistinct,
  checkInteger,
  checkList,
  checkRecord,
  checkText,
  deepFreeze,
  SetupError,
} from "game-rules-core/kit";
import { checkBoard, type Board } from "./board.js";
import { boards } from "./boards.js";
import { chartCourse, type Course } from "./course.js";
import { allStuck } from "./move.js";

export const MAX_PLAYERS = 16;

/** What a game of Goose is created from. */
export interface GooseOptions {
  /** Up to 16 different names, by seat, each of at most 100 characters. Seat 0 starts. */
  readonly players: readonly string[];
  /** The board to play on. @defaultValue `boards.kata` */
  readonly board?: Board;
  /** The fewest players to allow. Pass 1 for a game alone. @defaultValue 2 */
  readonly minPlayers?: number;
  /** Where the tokens start, by seat. @defaultValue all on 0 */
  readonly positions?: readonly number[];
}

/** {@link GooseOptions}, checked, and with every default filled in. */
export interface GooseSetup extends Required<GooseOptions> {
  /** The board, with all of its lists. */
  readonly board: Required<Board>;
}

export function checkSetup(input: unknown): { setup: GooseSetup; course: Course } {
  const options = checkRecord(input, "", ["players", "board", "minPlayers", "positions"]);
  const players = checkList(options.players, "players", [1, MAX_PLAYERS], checkText);
  checkDistinct(players, (seat) => `players[${seat}]`);
  const seats = players.length;
  const { board: anyBoard = boards.kata, minPlayers: fewest = 2 } = options;
  const { positions: starts = players.map(() => 0) } = options;

  const minPlayers = checkInteger(fewest, "minPlayers", 1, MAX_PLAYERS);
  if (seats < minPlayers) {
    throw new SetupError("players", `players has ${seats}, but minPlayers is ${minPlayers}.`);
  }
  const board = checkBoard(anyBoard, "board");
  const positions = checkList(starts, "positions", [seats, seats], (at, field) =>
    checkInteger(at, field, 0, board.goal - 1),
  );
  const course = chartCourse(board, positions, "board");
  if (allStuck(course, positions)) {
    throw new SetupError("positions", "positions leaves every token stuck from the start.");
  }
  return { setup: deepFreeze({ players, board, minPlayers, positions }), course };
}

/**
 * Checks an untrusted set-up, its board included, and fills in its defaults.
 *
 * @example
 * ```ts
 * import { parseGooseSetup } from "goose-rules";
 *
 * const setup = parseGooseSetup({ players: ["Ann", "Ann"] });
 * if (!setup.ok) console.log(setup.error.message); // players[1] repeats "Ann".
 * ```
 */
export function parseGooseSetup(input: unknown): Result<GooseSetup, ParseError> {
  return attempt(() => checkSetup(input).setup);
}
