import type { ParseError, Result } from "game-rules-core";
import { attempt, boundedList, deepFreeze, parseShape, SetupError } from "game-rules-core/kit";
import * as z from "zod/mini";
import type { CheckedBoard } from "./board.js";
import { boards } from "./boards.js";
import { MAX_GOAL } from "./check-board.js";
import { chartCourse } from "./course.js";
import { MAX_PLAYERS } from "./setup.js";

/** What a configuration file decides. Spread it into {@link createGoose} beside the players. */
export interface GooseConfig {
  /** The kata board, with the file's changes. */
  readonly board: CheckedBoard;
  /** The fewest players to allow. */
  readonly minPlayers: number;
}

function configSchema() {
  const squares = z.optional(boundedList(z.int(), MAX_GOAL + 1));
  const upTo = (max: number) => z.optional(z.int().check(z.gte(1), z.lte(max)));
  return z.strictObject({
    GooseCells: squares,
    BridgeCells: squares,
    MultiplePlayerCells: squares,
    GoalCell: upTo(MAX_GOAL),
    MinNumberOfPlayers: upTo(MAX_PLAYERS),
    Prank: z.optional(z.boolean()),
  });
}

type ConfigFile = z.infer<ReturnType<typeof configSchema>>;

/**
 * Reads a configuration of the kata board. A missing key keeps the kata's value.
 *
 * @param input - Untrusted data, as `JSON.parse` gives it, with any of the keys `GooseCells`,
 * `BridgeCells`, `MultiplePlayerCells`, `GoalCell`, `MinNumberOfPlayers` and `Prank`.
 * @example
 * ```ts
 * import { createGoose, parseGooseConfig, unwrap } from "goose-rules";
 *
 * const config = unwrap(parseGooseConfig({ GoalCell: 40, Prank: false }));
 * createGoose({ players: ["Ann", "Bo"], ...config });
 * ```
 */
export function parseGooseConfig(input: unknown): Result<GooseConfig, ParseError> {
  const file = parseShape(configSchema(), input);
  if (!file.ok) return file;
  const minPlayers = file.value.MinNumberOfPlayers ?? 2;
  return attempt(() => deepFreeze({ board: buildBoard(file.value), minPlayers }));
}

function buildBoard(file: ConfigFile): CheckedBoard {
  const { kata } = boards;
  const [bridge] = kata.jumps;
  const goal = file.GoalCell ?? kata.goal;

  const read = (
    key: Extract<keyof ConfigFile, `${string}Cells`>,
    standard: readonly number[],
    faultOf: (square: number) => string | false,
  ) => {
    const squares = file[key] ?? standard;
    squares.forEach((square, index) => {
      const fault =
        (square < 0 || square > goal ? `is off the board, 0 to ${goal}` : false) || faultOf(square);
      if (!fault) return;
      const field = file[key] ? `${key}[${index}]` : key;
      const source = file[key] ? field : `${key} is not given, and in its default`;
      throw new SetupError(field, `${source}: square ${square} ${fault}.`);
    });
    return [...new Set(squares)];
  };
  const atAnEnd = (square: number) =>
    (square === 0 && "is the start") || (square === goal && "is the goal");

  const geese = read("GooseCells", kata.geese, atAnEnd);
  const bridges = read(
    "BridgeCells",
    [bridge.from],
    (square) =>
      atAnEnd(square) ||
      (geese.includes(square) && "is in GooseCells too") ||
      (2 * square > goal && `jumps to ${2 * square}, past the goal at ${goal}`),
  );
  const board: CheckedBoard = {
    ...kata,
    goal,
    occupied: file.Prank === false ? "share" : "swap",
    geese,
    jumps: bridges.map((from) => ({ ...bridge, from, to: 2 * from })),
    shared: read("MultiplePlayerCells", kata.shared, () => false),
  };
  chartCourse(board, [0, 0], "GoalCell");
  return board;
}
