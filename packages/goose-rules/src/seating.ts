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
  const owed = state.owed.with(seat, 0);
  return { state: goOn(course, { ...state, positions, owed }, events), events };
}

function goOn(course: Course, state: GooseState, events: GooseEvent[]): GooseState {
  const { seat, positions, owed } = state;
  const left = seatsInPlay(positions);
  if (left.length < 2) {
    for (const winner of left) events.push({ type: "won", seat: winner });
    return { ...state, turn: { kind: "over", winners: left, reason: "resignation" } };
  }
  if (allStuck(course, positions)) return passTurn(course, seat, positions, owed, events);
  // The mover may be the one who left, or may have been left alone in a trap.
  const losesTurn = seat !== NOBODY && (!left.includes(seat) || isHeld(course, positions, seat));
  return losesTurn ? begin(course, state, seat, events) : state;
}
