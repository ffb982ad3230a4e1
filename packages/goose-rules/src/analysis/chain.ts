import type { Course } from "../course.js";
import type { GooseEvent } from "../events.js";
import { allStuck, arrive, isHeld } from "../move.js";
import type { GooseState } from "../state.js";
import { DRAWN, FIRST_POSITION, SEAT_BITS, WON } from "./layout.js";
import { countPositions, numberOf, tokensOf, type Numbering } from "./numbering.js";
import { listJourneys, type Throw } from "./throws.js";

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

/** Plays every throw from every position, with the code that moves a game's tokens. */
export function linkPositions(
  course: Course,
  numbering: Numbering,
  throws: readonly Throw[],
  onProgress: (share: number) => void,
): Chain {
  const numbers = listPositions(course, numbering);
  const rows = FIRST_POSITION + numbers.length;
  const rowOf = new Int32Array(countPositions(numbering));
  numbers.forEach((number, index) => (rowOf[number] = FIRST_POSITION + index));

  const linkTo = (state: GooseState) =>
    state.turn.kind === "over"
      ? (state.turn.reason === "goal" ? WON : DRAWN) << SEAT_BITS
      : (rowOf[numberOf(numbering, state, state.seat)] << SEAT_BITS) | state.seat;

  const journeys = listJourneys(course, throws);
  const links = new Int32Array(rows * throws.length);
  let link = FIRST_POSITION * throws.length;
  for (const number of numbers) {
    const { positions, owed } = tokensOf(numbering, number);
    const state = { turn: course.turns[0], seat: 0, positions, owed };
    const unread: GooseEvent[] = [];
    for (const journey of journeys[positions[0]]) {
      links[link++] = linkTo(arrive(course, state, journey, unread));
    }
    onProgress(link / links.length);
  }

  const probabilities = Float64Array.from(throws, ({ probability }) => probability);
  return { seats: numbering.seats, rows, rowOf, probabilities, links };
}

/** Those in which the mover may throw, the furthest advanced first, since most throws lead forwards. */
function listPositions(course: Course, numbering: Numbering): number[] {
  const byAdvance = Array.from({ length: numbering.seats * numbering.goal }, (): number[] => []);
  for (let number = countPositions(numbering) - 1; number >= 0; number--) {
    const { positions } = tokensOf(numbering, number);
    if (isHeld(course, positions, 0) || allStuck(course, positions)) continue;
    byAdvance[positions.reduce((sum, at) => sum + at)].push(number);
  }
  return byAdvance.reverse().flat();
}
