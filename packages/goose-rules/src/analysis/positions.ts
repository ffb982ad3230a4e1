// Where tokens affect each other, the odds are worked out for every way to place them.
import type { Course } from "../course.js";
import { OFF_BOARD } from "../state.js";
import { linkPositions } from "./chain.js";
import { converge } from "./converge.js";
import { cutEndlessPlay, findDraws } from "./endless.js";
import { FIRST_POSITION, rowWidth, WON } from "./layout.js";
import { countPositions, numberOf, type Numbering } from "./numbering.js";
import { asChance, MAX_ERROR, type Outlook, type Tokens } from "./outlook.js";
import type { Throw } from "./throws.js";

/** About what share of the work it is to play every throw once. */
const LINKING = 0.2;

/** The odds for one number of tokens. */
export interface Positions extends Numbering {
  readonly rowOf: Int32Array;
  readonly values: Float64Array;
  /** By row. */
  readonly canDraw: Uint8Array;
  readonly error: number;
}

/** A row has its links, a place in a few lists, and its values in the table and six work vectors. */
export const bytesToSolve = (numbering: Numbering, throws: readonly Throw[]) =>
  countPositions(numbering) * (4 * throws.length + 32 + 7 * 8 * rowWidth(numbering.seats));

/** Gives `undefined` for games so long that the error cannot be brought within `MAX_ERROR`. */
export function solvePositions(
  course: Course,
  numbering: Numbering,
  throws: readonly Throw[],
  onProgress: (share: number) => void,
): Positions | undefined {
  const { seats } = numbering;
  const chain = linkPositions(course, numbering, throws, (share) => onProgress(LINKING * share));
  const mayNotEnd = cutEndlessPlay(chain);

  const width = rowWidth(seats);
  const values = new Float64Array(chain.rows * width);
  values[WON * width] = 1;
  const ofWins = converge(chain, values, (share) => onProgress(LINKING + (1 - LINKING) * share));
  const canDraw = findDraws(chain);
  // The chance of a draw is what the wins leave, so it bears all of their errors.
  const error = canDraw.includes(1, FIRST_POSITION) ? seats * ofWins : ofWins;
  if (!(error <= MAX_ERROR)) return undefined;

  mayNotEnd.forEach((marked, row) => {
    if (marked) values[row * width + seats] = Infinity;
  });
  return { ...numbering, rowOf: chain.rowOf, values, canDraw, error };
}

/** Gives `undefined` if a token owes an inn more, or elsewhere, than any can in the solved game. */
export function lookUpPosition(table: Positions, tokens: Tokens): Outlook | undefined {
  const { seats, values, canDraw } = table;
  const { positions, seat: mover } = tokens;
  const number = numberOf(table, tokens);
  if (number < 0) return undefined;

  const row = table.rowOf[number];
  const start = row * rowWidth(seats);
  const wins = new Array<number>(positions.length);
  let draw = 1;
  for (let step = 0, column = 0; step < positions.length; step++) {
    const seat = (mover + step) % positions.length;
    wins[seat] = positions[seat] === OFF_BOARD ? 0 : asChance(values[start + column++]);
    draw -= wins[seat];
  }
  return { wins, draw: canDraw[row] ? asChance(draw) : 0, turns: values[start + seats] };
}
