// The Game of the Goose. Players throw dice in turn, and race to the goal. A goose repeats the move, a
// jump leads elsewhere, an inn costs turns, and a trap holds a token until another joins it. The board
// says what happens past the goal and on an occupied square, and which throws start a token or earn
// another. If no token can reach the goal any more, the game is a draw. A player who resigns takes
// their token off the board, and the last one left wins. Play may go on for the other places.
import {
  loadMatch,
  ok,
  refuse,
  type Game,
  type LoadError,
  type LoadOptions,
  type Match,
  type ParseError,
  type Refusal,
  type Resign,
  type Result,
  type Seat,
  type TurnRefusal,
} from "game-rules-core";
import { defineGame } from "game-rules-core/define";
import { deepFreeze, pick, wholeNumber, wholeNumbers } from "game-rules-core/kit";
import type { GooseAction, GooseOutcome, GooseToss } from "./actions.js";
import { allThrows, MAX_DICE, refuseDice, throwDice } from "./dice.js";
import type { GooseEvent } from "./events.js";
import { move } from "./move.js";
import { begin, resign, toss } from "./seating.js";
import { checkSetup, parseGooseSetup, type GooseOptions, type GooseSetup } from "./setup.js";
import { NOBODY, seatsInPlay, type GooseEnding, type GooseState } from "./state.js";
import { toView, type GooseView } from "./view.js";

export const NAME = "goose";

/** Why an action was refused. */
export type GooseRefusal =
  | TurnRefusal
  | ParseError<"malformed-action">
  | Refusal<
      | "wrong-actor"
      | "impossible-dice"
      | "impossible-toss"
      | "already-resigned"
      | "already-finished"
    >;

/** The rules of Goose for some players on one board. */
export interface GooseGame extends Game<{
  /** @hidden */ setup: GooseSetup;
  /** @hidden */ state: GooseState;
  /** @hidden */ action: GooseAction | Resign;
  /** @hidden */ outcome: GooseOutcome | GooseToss;
  /** @hidden */ event: GooseEvent;
  /** @hidden */ view: GooseView;
  /** @hidden */ reason: GooseEnding;
  /** @hidden */ refusal: GooseRefusal;
}> {
  /** The roll, for the player in turn. Resigning is not listed. */
  legalActions(state: GooseState, seat: Seat): readonly GooseAction[];
}

/**
 * Creates a game of Goose.
 *
 * @throws A `RangeError` that names the field, if the set-up is impossible or could never end.
 * @example
 * ```ts
 * import { boards, createGoose, play, startMatch, unwrap } from "goose-rules";
 *
 * const game = createGoose({ players: ["Ann", "Bo"], board: boards.traditional });
 * let match = startMatch(game);
 * while (match.turn.kind === "players") {
 *   match = unwrap(play(match, match.turn.seats[0], { type: "roll" }));
 * }
 * console.log(match.turn);
 * ```
 */
export function createGoose(options: GooseOptions): GooseGame {
  const { setup, course } = checkSetup(options);
  const { board, positions, first = 0, resting = positions.map(() => 0) } = setup;
  const [chanceTurn, onlyRoll, nothing] = deepFreeze([
    { kind: "chance" },
    [{ type: "roll" }],
    [],
  ] as const);
  const lineUp: GooseState = {
    turn: chanceTurn,
    seat: NOBODY,
    positions: [...positions],
    owed: [...resting],
    places: positions.map(() => null),
  };
  let throws: { action: GooseOutcome }[] | undefined;

  return defineGame({
    name: NAME,
    setup,
    seats: setup.players.length,
    initial: first === "random" ? lineUp : begin(course, lineUp, first, []),
    turn: (state) => state.turn,
    actions: { roll: {}, resign: {} },
    anytime: ["resign"],
    legalActions: () => onlyRoll,
    play(state, action, seat) {
      if (action.type === "resign") return resign(course, state, seat);
      const { positions, owed, places } = state;
      return ok({ state: { turn: chanceTurn, seat, positions, owed, places }, events: nothing });
    },
    chance: {
      actions: { dice: { dice: wholeNumbers(MAX_DICE) }, toss: { first: wholeNumber } },
      sample: (state, random) =>
        state.seat === NOBODY
          ? { type: "toss", first: pick(seatsInPlay(state), random) }
          : { type: "dice", dice: throwDice(board.dice, random) },
      outcomes: (state) =>
        state.seat === NOBODY
          ? seatsInPlay(state).map((first) => ({ action: { type: "toss", first } }))
          : (throws ??= allThrows(board.dice).map((dice) => ({ action: { type: "dice", dice } }))),
      play(state, outcome) {
        if (outcome.type === "toss") return toss(course, state, outcome.first);
        if (state.seat === NOBODY) return refuse("impossible-dice", "The toss comes first.");
        return refuseDice(board.dice, outcome.dice) ?? ok(move(course, state, outcome.dice));
      },
    },
    view: (state, viewer) => toView(setup, state, viewer),
    viewEvent: "public",
  });
}

/**
 * Loads a saved match of Goose, checking every action by replaying it.
 *
 * @param saved - Untrusted data, as `JSON.parse` gives it.
 * @example
 * ```ts
 * import { createGoose, loadGooseMatch, saveMatch, startMatch } from "goose-rules";
 *
 * const match = startMatch(createGoose({ players: ["Ann", "Bo"] }));
 * const text = JSON.stringify(saveMatch(match));
 * console.log(loadGooseMatch(JSON.parse(text)).ok); // true
 * ```
 */
export function loadGooseMatch(
  saved: unknown,
  options?: LoadOptions,
): Result<Match<GooseGame>, LoadError> {
  return loadMatch(
    saved,
    { name: NAME, parseSetup: parseGooseSetup, create: createGoose },
    options,
  );
}
