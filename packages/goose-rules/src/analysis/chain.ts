import { reachable, type Course } from "../course.js";
import type { GooseEvent } from "../events.js";
import { allStuck, arrive, isHeld, type Journey } from "../move.js";
import type { GooseState } from "../state.js";
import { DRAWN, FIRST_POSITION, SEAT_BITS, WON } from "./layout.js";
import { countPositions, numberOf, tokensOf, type Numbering } from "./numbering.js";
import { listJourneys, type Throw } from "./throws.js";

/** From one row up to another, which is left out. */
export interface Rows {
  readonly from: number;
  readonly to: number;
}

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
  /** Runs of rows, in order. No throw leads from one to a later one, so they can be solved in turn. */
  readonly stages: readonly Rows[];
}

/** Plays every throw from every position, with the code that moves a game's tokens. */
export function linkPositions(
  course: Course,
  numbering: Numbering,
  throws: readonly Throw[],
  onProgress: (share: number) => void,
): Chain {
  const journeys = listJourneys(course, throws);
  const { numbers, stages } = listPositions(course, numbering, journeys);
  const rows = FIRST_POSITION + numbers.length;
  const rowOf = new Int32Array(countPositions(numbering));
  numbers.forEach((number, index) => (rowOf[number] = FIRST_POSITION + index));

  const linkTo = (state: GooseState) =>
    state.turn.kind === "over"
      ? (state.turn.reason === "goal" ? WON : DRAWN) << SEAT_BITS
      : (rowOf[numberOf(numbering, state)] << SEAT_BITS) | state.seat;

  const places = Array<null>(numbering.seats).fill(null);
  const links = new Int32Array(rows * throws.length);
  let link = FIRST_POSITION * throws.length;
  for (const number of numbers) {
    const { positions, owed } = tokensOf(numbering, number);
    const state = { turn: course.turns[0], seat: 0, positions, owed, places };
    const unread: GooseEvent[] = [];
    for (const journey of journeys[positions[0]]) {
      links[link++] = linkTo(arrive(course, state, journey, unread));
    }
    onProgress(link / links.length);
  }

  const probabilities = Float64Array.from(throws, ({ probability }) => probability);
  return { seats: numbering.seats, rows, rowOf, probabilities, links, stages };
}

/**
 * Those in which the mover may throw. A token never gains squares that it can reach, so a stage is the
 * positions whose tokens can together reach so many. Within it the furthest advanced come first, since
 * most throws lead forwards.
 */
function listPositions(course: Course, numbering: Numbering, journeys: readonly Journey[][]) {
  const exits = [...journeys, []].map((fromSquare) => fromSquare.map(({ end }) => end));
  const reach = exits.map((_, at) => reachable([at], (square) => exits[square]).length);
  const mostAdvance = numbering.seats * numbering.goal;
  // Tokens that are sent back together may gain squares. Play never stacks them so, but a set-up can.
  const stacked = (at: number, seat: number, positions: readonly number[]) =>
    course.occupied[at] === "swap" && positions.indexOf(at) < seat;
  const stageOf = (positions: readonly number[]) =>
    positions.some(stacked)
      ? numbering.seats * reach.length + 1
      : positions.reduce((sum, at) => sum + reach[at], 0);

  const byStage: number[][][] = [];
  for (let number = countPositions(numbering) - 1; number >= 0; number--) {
    const { positions } = tokensOf(numbering, number);
    if (isHeld(course, positions, 0) || allStuck(course, positions)) continue;
    const stage = (byStage[stageOf(positions)] ??= []);
    (stage[positions.reduce((left, at) => left - at, mostAdvance)] ??= []).push(number);
  }

  const numbers: number[] = [];
  const stages: Rows[] = [];
  byStage.forEach((stage) => {
    const from = FIRST_POSITION + numbers.length;
    stage.forEach((level) => level.forEach((number) => numbers.push(number)));
    stages.push({ from, to: FIRST_POSITION + numbers.length });
  });
  return { numbers, stages };
}
