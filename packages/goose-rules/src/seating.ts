// Who is in the game, and who begins it.
import { refuse, type Seat } from "game-rules-core";
import { replaceAt } from "game-rules-core/kit";
import type { Course } from "./course.js";
import type { GooseEvent } from "./events.js";
import { allStuck, isHeld, passTurn } from "./move.js";
import { endGame } from "./places.js";
import { NOBODY, OFF_BOARD, seatsInPlay, type GooseState } from "./state.js";

/** Gives the first turn to `first`, unless they must miss it. */
export function begin(
  course: Course,
  state: GooseState,
  first: Seat,
  events: GooseEvent[],
): GooseState {
  return passTurn(course, { ...state, seat: (first || state.positions.length) - 1 }, events);
}

export function toss(course: Course, state: GooseState, first: Seat) {
  if (state.seat !== NOBODY || !seatsInPlay(state).includes(first)) {
    return refuse("impossible-toss", `There is no toss for seat ${first} now.`);
  }
  const events: GooseEvent[] = [{ type: "tossed", first }];
  return { state: begin(course, state, first, events), events };
}

export function resign(course: Course, state: GooseState, seat: Seat) {
  if (state.positions[seat] === OFF_BOARD) {
    return refuse("already-resigned", `Seat ${seat} has already resigned.`);
  }
  if (state.places[seat]) return refuse("already-finished", `Seat ${seat} has already finished.`);
  const place = state.positions.filter((at) => at !== OFF_BOARD).length;
  const events: GooseEvent[] = [{ type: "resigned", seat }];
  if (course.playsOn && place > 1)
    events.push({ type: "placed", seat, place, cause: "resignation" });
  const positions = replaceAt(state.positions, seat, OFF_BOARD);
  const mover = state.seat;
  state = {
    ...state,
    positions,
    owed: replaceAt(state.owed, seat, 0),
    places: replaceAt(state.places, seat, place),
  };

  if (seatsInPlay(state).length < 2) {
    state = endGame(course, state, "last", events);
  } else if (allStuck(course, positions)) {
    state = endGame(course, state, "stuck", events);
  } else if (mover === seat || (mover !== NOBODY && isHeld(course, positions, mover))) {
    // The mover has left, or has been left alone in a trap.
    state = begin(course, state, mover, events);
  }
  return { state, events };
}
