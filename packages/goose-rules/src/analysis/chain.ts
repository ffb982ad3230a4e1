import { seatTurns } from "game-rules-core/kit";
import type { Course } from "../course.js";
import type { GooseEvent } from "../events.js";
import { move, passTurn } from "../move.js";
import type { GooseState } from "../state.js";
import { DRAWN, FIRST_POSITION, SEAT_BITS, WON } from "./layout.js";
import { countPositions, numberOf, tokensOf, type Numbering } from "./numbering.js";
import type { Throw } from "./throws.js";

/** Where every throw leads from every position. */
export interface Chain {
  readonly seats: number;
  readonly rows: number;
  /** Each position's row, by its number. */
  readonly rowOf: Int32Array;
  /** By throw. */
  readonly probabilities: Float64Array;
  /** By row, then throw. */
  readonly links: Int32Array;
}

/** Plays every throw from every position, with the game's own `move`. */
export function linkPositions(
  course: Course,
  numbering: Numbering,
  throws: readonly Throw[],
  onProgress: (share: number) => void,
): Chain {
  const { seats } = numbering;
  const turns = seatTurns(seats);
  const numbers = listPositions(course, numbering);
  const rows = FIRST_POSITION + numbers.length;
  const rowOf = new Int32Array(countPositions(numbering));
  numbers.forEach((number, index) => (rowOf[number] = FIRST_POSITION + index));

  const linkTo = (state: GooseState) =>
    state.turn.kind === "over"
      ? (state.turn.reason === "goal" ? WON : DRAWN) << SEAT_BITS
      : (rowOf[numberOf(numbering, state)] << SEAT_BITS) | state.seat;

  const links = new Int32Array(rows * throws.length);
  for (const number of numbers) {
    const { seat, positions, resting } = tokensOf(numbering, number);
    const state = { turn: turns[seat], seat, positions, resting };
    let link = rowOf[number] * throws.length;
    for (const { dice } of throws) links[link++] = linkTo(move(course, turns, state, dice).state);
    onProgress(link / links.length);
  }

  const probabilities = Float64Array.from(throws, ({ probability }) => probability);
  return { seats, rows, rowOf, probabilities, links };
}

/** Those in which the mover may throw, the furthest advanced first, since most throws lead forwards. */
function listPositions(course: Course, numbering: Numbering): number[] {
  const { seats, goal } = numbering;
  const turns = seatTurns(seats);
  const byAdvance = Array.from({ length: seats * goal }, (): number[] => []);
  for (let number = countPositions(numbering) - 1; number >= 0; number--) {
    const { positions, resting } = tokensOf(numbering, number);
    const hindrances: GooseEvent[] = [];
    passTurn(course, turns, seats - 1, positions, resting, hindrances);
    if (hindrances.length === 0) byAdvance[positions.reduce((sum, at) => sum + at)].push(number);
  }
  return byAdvance.reverse().flat();
}
