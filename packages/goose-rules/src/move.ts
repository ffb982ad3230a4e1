import type { Seat, Transition } from "game-rules-core";
import { replaceAt } from "game-rules-core/kit";
import type { Course } from "./course.js";
import type { GooseEvent } from "./events.js";
import { endGame, nextPlace } from "./places.js";
import { OFF_BOARD, seatsInPlay, type GooseState, type Race } from "./state.js";
import { earnsThrow, travel } from "./track.js";

/** What a throw does to a token that is alone on the board. */
export interface Journey {
  readonly end: number;
  /** An inn charges only a token that walks in, not one that jumps in or was there already. */
  readonly intoInn: boolean;
  readonly earnsThrow: boolean;
}

/** Plays out a throw: the mover's journey, whoever it meets at the end, and the passing of the turn. */
export function move(
  course: Course,
  state: GooseState,
  dice: readonly number[],
): Transition<GooseState, GooseEvent> {
  const { seat } = state;
  const events: GooseEvent[] = [{ type: "rolled", seat, dice }];
  const journey = journeyOf(course, seat, state.positions[seat], dice, events);
  return { state: arrive(course, state, journey, events), events };
}

/** The first half of a move. Like the functions below, it adds what happens to `events`. */
export function journeyOf(
  course: Course,
  seat: Seat,
  start: number,
  dice: readonly number[],
  events: GooseEvent[],
): Journey {
  const end = travel(course, seat, start, dice, events);
  const intoInn =
    course.specials[end]?.kind === "inn" &&
    events.some((event) => "onto" in event && event.onto?.kind === "inn");
  return { end, intoInn, earnsThrow: earnsThrow(course.board, dice) };
}

/** The second half of a move: all that depends on the other tokens. */
export function arrive(
  course: Course,
  state: GooseState,
  { end, intoInn, earnsThrow }: Journey,
  events: GooseEvent[],
): GooseState {
  const { seat, owed, places } = state;
  const start = state.positions[seat];
  const positions = state.positions.slice();
  positions[seat] = end;

  if (end === course.goal) {
    const place = nextPlace(course, state);
    events.push(
      place === 1 ? { type: "won", seat } : { type: "placed", seat, place, cause: "goal" },
    );
    const race = { seat, positions, owed, places: replaceAt(places, seat, place) };
    return course.playsOn && seatsInPlay(race).length > 1
      ? passTurn(course, race, events)
      : endGame(course, race, "last", events);
  }

  if (end !== start && course.occupied[end] !== "share") {
    for (let other = 0; other < positions.length; other++) {
      if (other === seat || positions[other] !== end) continue;
      if (course.occupied[end] === "block") {
        positions[seat] = start;
        events.push({ type: "blocked", seat, by: other, from: end, to: start });
        break;
      }
      positions[other] = start;
      events.push({ type: "pranked", seat: other, by: seat, from: end, to: start });
    }
  }

  if (intoInn && positions[seat] === end) {
    const debts = replaceAt(owed, seat, course.board.innTurns ?? 1);
    return passTurn(course, { seat, positions, owed: debts, places }, events);
  }
  if (earnsThrow && !isHeld(course, positions, seat) && !allStuck(course, positions)) {
    events.push({ type: "throws-again", seat });
    return { turn: course.turns[seat], seat, positions, owed, places };
  }
  return passTurn(course, { seat, positions, owed, places }, events);
}

/** Gives the turn to the first seat after the mover that may throw, or ends a game that is stuck. */
export function passTurn(course: Course, race: Race, events: GooseEvent[]): GooseState {
  const { positions, places } = race;
  if (allStuck(course, positions)) return endGame(course, race, "stuck", events);
  let { seat, owed } = race;
  for (;;) {
    seat = seat + 1 === positions.length ? 0 : seat + 1;
    const at = positions[seat];
    if (hasLeft(course, at)) continue;
    const special = course.specials[at];
    if (owed[seat] > 0) {
      owed = replaceAt(owed, seat, owed[seat] - 1);
      events.push({ type: "skipped", seat, at, cause: { kind: "inn" } });
    } else if (special && isHeld(course, positions, seat)) {
      events.push({ type: "skipped", seat, at, cause: special });
    } else {
      return { turn: course.turns[seat], seat, positions, owed, places };
    }
  }
}

const hasLeft = ({ goal }: Course, at: number) => at === OFF_BOARD || at === goal;

export function allStuck(course: Course, positions: readonly number[]): boolean {
  return (
    course.canDraw &&
    positions.every(
      (at, seat) => hasLeft(course, at) || course.hopeless[at] || isHeld(course, positions, seat),
    )
  );
}

/** Whether a token is alone in a trap. */
export function isHeld(course: Course, positions: readonly number[], seat: Seat): boolean {
  const at = positions[seat];
  return (
    course.specials[at]?.kind === "trap" && positions.indexOf(at) === positions.lastIndexOf(at)
  );
}
