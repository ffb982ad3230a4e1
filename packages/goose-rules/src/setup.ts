import type { ParseError, Result, Seat } from "game-rules-core";
import {
  attempt,
  checkChoice,
  checkDistinct,
  checkInteger,
  checkList,
  checkRecord,
  checkText,
  deepFreeze,
  range,
  SetupError,
} from "game-rules-core/kit";
import type { Board, CheckedBoard, HouseRules } from "./board.js";
import { kata } from "./boards.js";
import { checkBoard, MAX_INN_TURNS } from "./check-board.js";
import { chartCourse, type Course } from "./course.js";
import { allStuck } from "./move.js";

export const MAX_PLAYERS = 16;

/** What a game of Goose is created from. */
export interface GooseOptions {
  /** Up to 16 different names, by seat, each of at most 100 characters. */
  readonly players: readonly string[];
  /** The board to play on. @defaultValue `boards.kata` */
  readonly board?: (Board & HouseRules) | undefined;
  /** The fewest players to allow. Pass 1 for a game alone. @defaultValue 2 */
  readonly minPlayers?: number | undefined;
  /** Where the tokens start, by seat. @defaultValue all on 0 */
  readonly positions?: readonly number[] | undefined;
  /** Who begins: a seat, or `"random"` for a toss by chance. @defaultValue 0 */
  readonly first?: Seat | "random" | undefined;
  /**
   * The turns that each seat still owes an inn, from 0 to 5, as in a view's `turnsOwed`. Where an inn
   * costs one turn, a view's `resting` serves too.
   *
   * @defaultValue none
   */
  readonly resting?: readonly (number | boolean)[] | undefined;
  /** The game ends with the `"first"` token to reach the goal, or `"all"` play on for places. @defaultValue "first" */
  readonly finish?: "first" | "all" | undefined;
}

/** {@link GooseOptions}, checked. */
export interface GooseSetup extends GooseOptions {
  /** The board, with all of its lists. */
  readonly board: CheckedBoard;
  /** The fewest players to allow. */
  readonly minPlayers: number;
  /** Where the tokens start, by seat. */
  readonly positions: readonly number[];
  /** Who begins. Left out for seat 0. */
  readonly first?: Seat | "random";
  /** The turns that each seat owes at the start. Left out if nobody owes any. */
  readonly resting?: readonly number[];
  /** Left out unless play goes on for places. */
  readonly finish?: "all";
}

const KEYS = ["players", "board", "minPlayers", "positions", "first", "resting", "finish"] as const;

export function checkSetup(input: unknown): { setup: GooseSetup; course: Course } {
  const options = checkRecord(input, "", KEYS);
  const players = checkList(options.players, "players", [1, MAX_PLAYERS], checkText);
  checkDistinct(players, (seat) => `players[${seat}]`);
  const seats = players.length;
  const zeros = players.map(() => 0);
  const { board: anyBoard = kata, minPlayers: fewest = 2, first: anyFirst = 0 } = options;
  const {
    positions: starts = zeros,
    resting: debts = zeros,
    finish: anyFinish = "first",
  } = options;

  const minPlayers = checkInteger(fewest, "minPlayers", 1, MAX_PLAYERS);
  if (seats < minPlayers) {
    throw new SetupError("players", `players has ${seats}, but minPlayers is ${minPlayers}.`);
  }
  const board = checkBoard(anyBoard, "board");
  const positions = checkList(starts, "positions", [seats, seats], (at, field) =>
    checkInteger(at, field, 0, board.goal - 1),
  );
  const first = checkChoice(anyFirst, "first", [...range(seats), "random"]);
  // Where an inn costs several turns, `true` does not say how many are left.
  const resting = checkList(debts, "resting", [seats, seats], (turns, field) =>
    checkInteger(
      typeof turns === "boolean" && !(turns && board.innTurns) ? +turns : turns,
      field,
      0,
      MAX_INN_TURNS,
    ),
  );
  const finish = checkChoice(anyFinish, "finish", ["first", "all"]);

  const course = chartCourse(board, positions, "board", finish === "all");
  if (allStuck(course, positions)) {
    throw new SetupError("positions", "positions leaves every token stuck from the start.");
  }
  // A save names these only if it needs them, so that it opens in every release that can play it.
  const start = {
    ...(first !== 0 && { first }),
    ...(resting.some(Boolean) && { resting }),
    ...(finish === "all" && { finish }),
  };
  return { setup: deepFreeze({ players, board, minPlayers, positions, ...start }), course };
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
