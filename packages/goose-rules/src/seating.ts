// Who is in the game, and who begins it.
import { refuse, type Seat } from "game-rules-core";
import type { Course } from "./course.js";
import type { GooseEvent } from "./events.js";
import { allStuck, isHeld, passTurn } from "./move.js";
import { NOBODY, OFF_BOARD, seatsInPlay, type GooseState } from "./state.js";

/** Gives the first turn to `first`, unless they must miss it. */
export function begin(
  course: Course,
  { positions, owed }: GooseState,
  first: Seat,
  events: GooseEvent[],
): GooseState {
  return passTurn(course, (first || positions.length) - 1, positions, owed, events);
}

export function toss(course: Course, state: GooseState, first: Seat) {
  if (state.seat !== NOBODY || !seatsInPlay(state.positions).includes(first)) {
    return refuse("impossible-toss", `There is no toss for seat ${first} now.`);
  }
  const events: GooseEvent[] = [{ type: "tossed", first }];
  return { state: begin(course, state, first, events), events };
}

export function resign(course: Course, state: GooseState, seat: Seat) {
  if (state.positions[seat] === OFF_BOARD) {
    return refuse("already-resigned", `Seat ${seat} has already resigned.`);
  }
  const events: GooseEvent[] = [{ type: "resigned", seat }];
  const positions = state.positions.with(seat, OFF_BOARD);
  const left = seatsInPlay(positions);
  const mover = state.seat;
  state = { ...state, positions, owed: state.owed.with(seat, 0) };

  if (left.length < 2) {
    for (const seat of left) events.push({ type: "won", seat });
    state = { ...state, turn: { kind: "over", winners: left, reason: "resignation" } };
  } else if (allStuck(course, positions)) {
    state = passTurn(course, mover, positions, state.owed, events);
  } else if (mover === seat || (mover !== NOBODY && isHeld(course, positions, mover))) {
    // The mover has left, or has been left alone in a trap.
    state = begin(course, state, mover, events);
  }
  return { state, events };
}
