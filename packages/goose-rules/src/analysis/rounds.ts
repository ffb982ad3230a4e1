// Where tokens never affect each other, each runs a race of its own. A token wins in a round if it
// finishes then, and no other has finished yet. So it is enough to know how one token fares, round by
// round, from each square. Nothing here subtracts, so even the least chance keeps its precision.
import { MAX_INN_TURNS } from "../check-board.js";
import type { Course } from "../course.js";
import type { Journey } from "../move.js";
import { seatsInPlay, type GooseState } from "../state.js";
import { asChance, MAX_ERROR, type Outlook } from "./outlook.js";
import { distinctThrows, listJourneys, type Throw } from "./throws.js";

// A round has these for each square that the token began on.
/** The chance that it finishes in this round. */
const FINISHES = 0;
/** The chance that it is then still on its way. */
const RACING = 1;
/** The chance that it is then on a square from which no throws lead to the goal. */
const STRANDED = 2;
/** Its expected throws in this round, while racing. */
const THROWS = 3;
/** Its expected throws in this round, while stranded. */
const IDLE_THROWS = 4;
const WIDTH = 5;

const MAX_ROUNDS = 100_000;
const MAX_BYTES = 256e6;
/** What may be lost by ignoring the longest games. */
const CUT_OFF = 1e-12;

export interface Rounds {
  /** The first is the start, before any round. */
  readonly rounds: readonly Float64Array[];
  /** Once a game is no likelier than this to go on, the rest of it is within `CUT_OFF`. */
  readonly negligible: number;
  readonly error: number;
}

export const tokensNeverMeet = ({ board, occupied }: Course) =>
  board.traps.length === 0 && occupied.every((rule) => rule === "share");

/** Serves 2 to `seats` tokens. Gives `undefined` if their games go on for too long. */
export function solveRounds(
  course: Course,
  seats: number,
  onProgress: (share: number) => void,
): Rounds | undefined {
  const { goal, hopeless, canDraw } = course;
  const throws = distinctThrows(course.board);
  const journeys = listJourneys(course, throws);
  const rounds: Float64Array[] = [new Float64Array(goal * WIDTH)];
  for (let at = 0; at < goal; at++) rounds[0][at * WIDTH + (hopeless[at] ? STRANDED : RACING)] = 1;
  const addRound = () => rounds.push(nextRound(course, throws, journeys, rounds));

  const expectedRounds = new Float64Array(goal).fill(MAX_INN_TURNS);
  while (rounds.length < Math.min(MAX_ROUNDS, MAX_BYTES / rounds[0].byteLength)) {
    let [racing, longest] = [0, 0];
    for (let at = 0; at < goal; at++) {
      const chance = rounds[rounds.length - 1][at * WIDTH + RACING];
      racing = Math.max(racing, chance);
      longest = Math.max(longest, (expectedRounds[at] += chance));
    }
    // A game lasts no more rounds than its tokens together, and each expects two throws a round at most.
    const negligible = CUT_OFF / (2 * seats * seats * longest);
    const goesOn = canDraw ? seats * racing : racing * racing;
    if (goesOn <= negligible) {
      // Tokens that owe an inn nothing run this many rounds ahead of one that owes the most.
      for (let extra = 0; extra < MAX_INN_TURNS; extra++) addRound();
      // Each round rounds each token's figures about once for each throw.
      const lasts = 2 * longest * (canDraw ? seats : 1);
      const error = CUT_OFF + seats * lasts * 2 * (throws.length + 4) * Number.EPSILON;
      return error <= MAX_ERROR ? { rounds, negligible, error } : undefined;
    }
    onProgress(Math.log(goesOn) / Math.log(negligible));
    addRound();
  }
  return undefined;
}

/** A token's next round is, after its first throw, an earlier round from where that throw led. */
function nextRound(
  { goal, hopeless, board: { again, innTurns = 1 } }: Course,
  throws: readonly Throw[],
  journeys: readonly Journey[][],
  rounds: readonly Float64Array[],
): Float64Array {
  const round = new Float64Array(goal * WIDTH);
  const previous = rounds[rounds.length - 1];
  const afterInn = rounds[Math.max(0, rounds.length - 1 - innTurns)];
  const first = rounds.length === 1 ? 1 : 0;
  const sums = new Float64Array(WIDTH);

  // An extra throw stays within this round. The figures rise to their limit, so repeating ends.
  for (let changed = true; changed; changed &&= again !== undefined) {
    changed = false;
    for (let at = goal - 1; at >= 0; at--) {
      sums.fill(0);
      sums[hopeless[at] ? IDLE_THROWS : THROWS] = first;
      for (let index = 0; index < throws.length; index++) {
        const { probability } = throws[index];
        const { end, intoInn, earnsThrow } = journeys[at][index];
        if (end === goal) {
          sums[FINISHES] += probability * first;
          continue;
        }
        const source = intoInn ? afterInn : earnsThrow ? round : previous;
        for (let column = 0; column < WIDTH; column++) {
          sums[column] += probability * source[end * WIDTH + column];
        }
      }
      if (hopeless[at]) sums[STRANDED] = 1;
      for (let column = 0; column < WIDTH; column++) {
        changed ||= round[at * WIDTH + column] !== sums[column];
        round[at * WIDTH + column] = sums[column];
      }
    }
  }
  return round;
}

export function lookUpRounds({ rounds, negligible }: Rounds, tokens: GooseState): Outlook {
  const seats = seatsInPlay(tokens);
  const order = [...seats.splice(seats.indexOf(tokens.seat)), ...seats];
  const count = order.length;
  const positions = order.map((seat) => tokens.positions[seat]);
  const owed = order.map((seat) => tokens.owed[seat]);
  const wins = tokens.positions.map(() => 0);
  const racing = positions.map((at) => rounds[0][at * WIDTH + RACING]);
  const stranded = positions.map((at) => rounds[0][at * WIDTH + STRANDED]);
  let [turns, goesOn] = [0, 1];

  for (let round = 1; round < rounds.length && goesOn > negligible; round++) {
    for (let token = 0; token < count; token++) {
      // While no other token has finished, either they are all stranded or some are racing.
      let allStranded = 1;
      let someRacing = 0;
      for (let other = 0; other < count; other++) {
        if (other === token) continue;
        someRacing = someRacing * (racing[other] + stranded[other]) + allStranded * racing[other];
        allStranded *= stranded[other];
      }
      const unbeaten = allStranded + someRacing;
      const own = rounds[Math.max(0, round - owed[token])];
      const at = positions[token] * WIDTH;
      wins[order[token]] += own[at + FINISHES] * unbeaten;
      turns += own[at + THROWS] * unbeaten + own[at + IDLE_THROWS] * someRacing;
      racing[token] = own[at + RACING];
      stranded[token] = own[at + STRANDED];
      goesOn = racing[token] * unbeaten + stranded[token] * someRacing;
    }
  }
  return { wins: wins.map(asChance), draw: stranded.reduce((all, chance) => all * chance), turns };
}
