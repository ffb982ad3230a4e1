import type { CheckedBoard } from "../board.js";
import { BOARD_KEYS } from "../check-board.js";
import type { Course } from "../course.js";
import { begin } from "../seating.js";
import { NOBODY, OFF_BOARD, seatsInPlay, type GooseState } from "../state.js";
import { toState, type GooseView } from "../view.js";
import { settled, winnersOf, type Outlook } from "./outlook.js";
import { lookUpPosition, type Positions } from "./positions.js";
import { lookUpRounds, type Rounds } from "./rounds.js";

/**
 * The odds for one board and number of players, wherever their tokens start, whoever begins and whoever
 * resigns. It is plain data that survives `structuredClone` and `postMessage`. It is not for storing:
 * solve the game again.
 */
export interface GooseTable {
  /**
   * A proven bound, at most 1e-9, on the error of every chance. For expected turns it is a share of
   * their number.
   */
  readonly error: number;
  /** Not for use. @hidden */
  readonly seats: number;
  /** Not for use. @hidden */
  readonly course: Course;
  /** Not for use. @hidden */
  readonly method: { readonly rounds: Rounds } | { readonly positions: readonly Positions[] };
}

/** How a game will end. The chances add up to 1. */
export interface GooseOdds {
  /** Each seat's chance of winning. */
  readonly wins: readonly number[];
  /** The chance that nobody wins. */
  readonly draw: number;
}

/**
 * Looks up the odds in a position: on a player's turn, on chance's, or when the game is over.
 *
 * @param position - A view or a state of a game on the table's board, with its number of players.
 * @throws A `RangeError` if it is from another game. A state does not name its board, so only a view is
 * sure to be caught.
 * @example
 * ```ts
 * import { createGoose, play, startMatch, unwrap, viewOf } from "goose-rules";
 * import { solveGoose, winOdds } from "goose-rules/analysis";
 *
 * const game = createGoose({ players: ["Ann", "Bo"] });
 * const table = unwrap(solveGoose(game));
 * const match = unwrap(play(startMatch(game), 0, { type: "roll" }));
 * console.log(winOdds(table, viewOf(match, "spectator")).wins);
 * ```
 */
export function winOdds(table: GooseTable, position: GooseView | GooseState): GooseOdds {
  const { wins, draw } = lookUp(table, stateFor(table, position));
  return { wins, draw };
}

/**
 * Looks up how many more turns a game will last on average, by all players together. A turn is a
 * throw of the dice, so an extra throw counts, and one that is missed at an inn or in a trap does not.
 * Play for places, after the win, is not counted.
 *
 * @param position - A view or a state, as for {@link winOdds}.
 * @throws A `RangeError` if it is from another game.
 * @example
 * ```ts
 * import { createGoose, unwrap } from "goose-rules";
 * import { expectedTurns, solveGoose } from "goose-rules/analysis";
 *
 * const game = createGoose({ players: ["Ann"], minPlayers: 1 });
 * console.log(expectedTurns(unwrap(solveGoose(game)), game.initial)); // 19.841…
 * ```
 */
export function expectedTurns(table: GooseTable, position: GooseView | GooseState): number {
  return lookUp(table, stateFor(table, position)).turns;
}

/** The outlook by seat. */
function lookUp(table: GooseTable, state: GooseState): Outlook {
  const { seat: mover, positions } = state;
  const winners = winnersOf(state);
  if (winners) return settled(winners, state);
  if (mover === NOBODY) {
    const tosses = seatsInPlay(state).map((first) => begin(table.course, state, first, []));
    return average(tosses.map((tossed) => lookUp(table, tossed)));
  }

  const { method } = table;
  if ("rounds" in method) return lookUpRounds(method.rounds, state);
  let resigned = 0;
  for (let seat = 0; seat < positions.length; seat++) if (positions[seat] === OFF_BOARD) resigned++;
  return lookUpPosition(method.positions[resigned], state) ?? misfit();
}

function average(outlooks: readonly Outlook[]): Outlook {
  const mean = (figure: (outlook: Outlook) => number) =>
    outlooks.reduce((sum, outlook) => sum + figure(outlook), 0) / outlooks.length;
  return {
    wins: outlooks[0].wins.map((_, seat) => mean(({ wins }) => wins[seat])),
    draw: mean(({ draw }) => draw),
    turns: mean(({ turns }) => turns),
  };
}

function stateFor({ seats, course }: GooseTable, position: GooseView | GooseState): GooseState {
  const isView = "setup" in position;
  if (isView && rulesOf(position.setup.board) !== rulesOf(course.board)) misfit();
  const state = isView ? toState(position) : position;
  const last = winnersOf(state) ? course.goal : course.goal - 1;
  if (state.positions.length !== seats) misfit();
  for (let seat = 0; seat < seats; seat++) if (state.positions[seat] > last) misfit();
  return state;
}

/** All of a board but its names, with the keys in one order however a view was stored. */
const rulesOf = (board: CheckedBoard) =>
  JSON.stringify(board, [...BOARD_KEYS, "count", "sides", "from", "to", "at"]);

function misfit(): never {
  throw new RangeError("This position is from another game than the table. Solve that game.");
}
