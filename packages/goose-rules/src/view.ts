import type { Seat, Turn, Viewer } from "game-rules-core";
import type { GooseOptions, GooseSetup } from "./setup.js";
import { NOBODY, seatsInPlay, type GooseEnding, type GooseState } from "./state.js";

/** A position. Goose has no secrets, so every viewer sees the same. */
export interface GooseView {
  /** Whose view this is. */
  readonly viewer: Viewer;
  /** The players and the board. */
  readonly setup: GooseSetup;
  /** Who acts next, or how the game ended. */
  readonly turn: Turn<GooseEnding>;
  /** Whose turn it is, on chance's turn too. Once the game is over, whose turn it was. */
  readonly mover: Seat;
  /** Each token's square, by seat. It is the goal for a player who has finished, and -1 for one who has resigned. */
  readonly positions: readonly number[];
  /** Whether each seat owes the inn a turn. */
  readonly resting: readonly boolean[];
  /** How many turns each seat owes. The option `resting` takes this list. */
  readonly turnsOwed: readonly number[];
  /** Whether chance has yet to toss for who begins. Until it has, `mover` is 0. */
  readonly tossing: boolean;
  /** Each seat's place, from 1, or `null` while it is open. Those on the board at the end share the next. */
  readonly places: readonly (number | null)[];
}

export function toView(setup: GooseSetup, state: GooseState, viewer: Viewer): GooseView {
  const { turn, seat, positions, owed, places } = state;
  return {
    viewer,
    setup,
    turn,
    mover: seat === NOBODY ? 0 : seat,
    positions: positions.slice(),
    resting: owed.map((turns) => turns > 0),
    turnsOwed: owed.slice(),
    tossing: seat === NOBODY,
    places: places.slice(),
  };
}

/** A view hides nothing, so it gives the whole state back. */
export function toState(view: GooseView): GooseState {
  const { turn, mover, tossing, positions, turnsOwed, places } = view;
  return { turn, seat: tossing ? NOBODY : mover, positions, owed: turnsOwed, places };
}

/**
 * The options of a new game that goes on from a view, so that players can join one that has begun.
 * They start on 0 and sit last. Those who have resigned or finished lose their seats, and the others
 * close up, to play for places that count from 1 again.
 *
 * @param joining - The new players' names.
 * @throws A `RangeError` if the game is over.
 * @example
 * ```ts
 * import { createGoose, play, resumeOptions, startMatch, unwrap, viewOf } from "goose-rules";
 *
 * const start = startMatch(createGoose({ players: ["Ann", "Bo"] }));
 * const view = viewOf(unwrap(play(start, 0, { type: "roll" })), "spectator");
 * const match = startMatch(createGoose(resumeOptions(view, ["Cy"])));
 * console.log(match.turn); // Bo's, as it was
 * ```
 */
export function resumeOptions(view: GooseView, joining: readonly string[] = []): GooseOptions {
  if (view.turn.kind === "over") throw new RangeError("The game is over, so it cannot go on.");
  const { board, players, minPlayers, finish } = view.setup;
  const seats = seatsInPlay(view);
  const staying = <Item>(bySeat: readonly Item[]) => seats.map((seat) => bySeat[seat]);
  const zeros = joining.map(() => 0);
  return {
    players: [...staying(players), ...joining],
    board,
    minPlayers: Math.min(minPlayers, seats.length + joining.length),
    positions: [...staying(view.positions), ...zeros],
    resting: [...staying(view.turnsOwed), ...zeros],
    first: view.tossing ? "random" : seats.indexOf(view.mover),
    ...(finish && { finish }),
  };
}
