// The Game of the Goose. Players throw dice in turn, and race to land exactly on the goal. A goose
// repeats the move, a jump leads elsewhere, an inn costs a turn, and a trap holds a token until
// another joins it. The board says what happens past the goal, and on an occupied square. If no
// token can reach the goal any more, the game is a draw.
import {
  defineGame,
  loadMatch,
  type Game,
  type LoadError,
  type LoadOptions,
  type Match,
  type ParseError,
  type Refusal,
  type Result,
  type Seat,
  type Turn,
  type TurnRefusal,
  type Viewer,
} from "game-rules-core";
import { deepFreeze, seatTurns, wholeNumbers } from "game-rules-core/kit";
import type { GooseAction, GooseOutcome } from "./actions.js";
import { allThrows, MAX_DICE, refuseDice, throwDice } from "./dice.js";
import type { GooseEvent } from "./events.js";
import { move, passTurn } from "./move.js";
import { checkSetup, parseGooseSetup, type GooseOptions, type GooseSetup } from "./setup.js";
import type { GooseEnding, GooseState } from "./state.js";

const NAME = "goose";

/** A position. Goose has no secrets, so every viewer sees the same. */
export interface GooseView {
  /** Whose view this is. */
  readonly viewer: Viewer;
  /** The players and the board. */
  readonly setup: GooseSetup;
  /** Who acts next, or how the game ended. */
  readonly turn: Turn<GooseEnding>;
  /** Whose turn it is, on chance's turn too. Once the game is over, who moved last. */
  readonly mover: Seat;
  /** Each token's square, by seat. */
  readonly positions: readonly number[];
  /** Whether each seat owes the inn a turn. */
  readonly resting: readonly boolean[];
}

/** Why an action was refused. */
export type GooseRefusal =
  TurnRefusal | ParseError<"malformed-action"> | Refusal<"wrong-actor" | "impossible-dice">;

/** The rules of Goose for some players on one board. */
export type GooseGame = Game<{
  /** @hidden */ setup: GooseSetup;
  /** @hidden */ state: GooseState;
  /** @hidden */ action: GooseAction;
  /** @hidden */ outcome: GooseOutcome;
  /** @hidden */ event: GooseEvent;
  /** @hidden */ view: GooseView;
  /** @hidden */ reason: GooseEnding;
  /** @hidden */ refusal: GooseRefusal;
}>;

/**
 * Creates a game of Goose.
 *
 * @throws A `RangeError` that names the field, if the set-up is impossible or could never end.
 * @example
 * ```ts
 * import { boards, createGoose, play, startMatch, unwrap } from "goose-rules";
 *
 * const game = createGoose({ players: ["Ann", "Bo"], board: boards.traditional });
 * let match = startMatch(game, { seed: 1 });
 * while (match.turn.kind === "players") {
 *   match = unwrap(play(match, match.turn.seats[0], { type: "roll" }));
 * }
 * console.log(match.turn);
 * ```
 */
export function createGoose(options: GooseOptions): GooseGame {
  const { setup, course } = checkSetup(options);
  const { dice } = setup.board;
  const seats = setup.players.length;
  const turns = seatTurns(seats);
  const [throwing, onlyRoll, nothing] = deepFreeze([
    { kind: "chance" },
    [{ type: "roll" }],
    [],
  ] as const);
  let throws: { action: GooseOutcome }[] | undefined;

  return defineGame({
    name: NAME,
    setup,
    seats,
    initial: passTurn(course, turns, seats - 1, [...setup.positions], 0, []),
    turn: (state) => state.turn,
    actions: { roll: {} },
    legalActions: () => onlyRoll,
    play: ({ seat, positions, resting }) => ({
      state: { turn: throwing, seat, positions, resting },
      events: nothing,
    }),
    chance: {
      actions: { dice: { dice: wholeNumbers(MAX_DICE) } },
      sample: (_, random) => ({ type: "dice", dice: throwDice(dice, random) }),
      outcomes: () =>
        (throws ??= allThrows(dice).map((faces) => ({ action: { type: "dice", dice: faces } }))),
      play: (state, thrown) =>
        refuseDice(dice, thrown.dice) ?? move(course, turns, state, thrown.dice),
    },
    view({ turn, seat: mover, positions, resting }, viewer) {
      const owes = positions.map((_, seat) => (resting & (1 << seat)) !== 0);
      return { viewer, setup, turn, mover, positions: positions.slice(), resting: owes };
    },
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
 * const match = startMatch(createGoose({ players: ["Ann", "Bo"] }), { seed: 1 });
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
