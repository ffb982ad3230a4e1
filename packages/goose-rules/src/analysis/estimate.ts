import { seededRandom, type Average, type Random } from "game-rules-core";
import { checkInteger, pick, runningAverage } from "game-rules-core/kit";
import type { Course } from "../course.js";
import { throwDice } from "../dice.js";
import { move } from "../move.js";
import { begin } from "../seating.js";
import { checkSetup } from "../setup.js";
import { NOBODY, seatsInPlay, type GooseState } from "../state.js";
import { toState, type GooseView } from "../view.js";
import { settled, winnersOf } from "./outlook.js";
import type { GooseOdds } from "./table.js";

const MAX_TURNS = 100_000;
/** Past this many turns for each game asked for, no more are begun. */
const TURNS_A_GAME = 2000;

/** How to estimate the odds. */
export interface EstimateOptions {
  /** How many games to play, up to a billion. Four times as many halve the error. @defaultValue 10,000 */
  readonly games?: number | undefined;
  /** The same seed gives the same estimate. @defaultValue 0 */
  readonly seed?: number | undefined;
}

/** The shares of the games played that ended in each way. */
export interface GooseEstimate extends GooseOdds {
  /**
   * The largest standard error among the chances: about 19 times in 20, a chance is within twice this
   * of the truth. It includes the share of games cut off at 100,000 turns, which count for nobody.
   */
  readonly error: number;
  /** How many more turns the finished games took, by all players together, up to the win. */
  readonly turns: Average;
  /** How many were played: fewer than asked for if they last over 2,000 turns, and none after the win. */
  readonly games: number;
}

/**
 * Estimates the odds of a position by playing it out many times. It needs no table, so it serves any
 * game that {@link solveGoose} refuses.
 *
 * @throws A `RangeError` if an option is out of range.
 * @example
 * ```ts
 * import { createGoose, startMatch, viewOf } from "goose-rules";
 * import { estimateOdds } from "goose-rules/analysis";
 *
 * const match = startMatch(createGoose({ players: ["Ann", "Bo", "Cy", "Di"] }));
 * const { wins, error } = estimateOdds(viewOf(match, "spectator"));
 * console.log(`Ann wins ${wins[0]} ± ${error}`);
 * ```
 */
export function estimateOdds(view: GooseView, options: EstimateOptions = {}): GooseEstimate {
  const wanted = checkInteger(options.games ?? 10_000, "games", 1, 1e9);
  const random = seededRandom(options.seed ?? 0);
  const start = toState(view);
  const turns = runningAverage();
  const winners = winnersOf(start);
  if (winners) return { ...settled(winners, start), error: 0, turns: turns.read(), games: 0 };

  const { course } = checkSetup({ ...view.setup, finish: "first" });
  const wins = view.positions.map(() => 0);
  let [games, draws, unfinished] = [0, 0, 0];
  for (let budget = wanted * TURNS_A_GAME; games < wanted && budget > 0; games++) {
    const { end, length } = playOut(course, start, random);
    budget -= length;
    if (end.kind !== "over") {
      unfinished++;
      continue;
    }
    turns.add(length);
    if (end.winners.length === 0) draws++;
    for (const seat of end.winners) wins[seat]++;
  }

  // Agresti and Coull's two more games each way, so that what was never seen is not called impossible.
  const variances = [...wins, draws].map((count) => (count + 2) * (games - count + 2));
  return {
    wins: wins.map((count) => count / games),
    draw: draws / games,
    error: Math.min(1, Math.sqrt(Math.max(...variances) / (games + 4) ** 3) + unfinished / games),
    turns: turns.read(),
    games,
  };
}

function playOut(course: Course, state: GooseState, random: Random) {
  if (state.seat === NOBODY) {
    state = begin(course, state, pick(seatsInPlay(state), random), []);
  }
  let length = 0;
  for (; state.turn.kind !== "over" && length < MAX_TURNS; length++) {
    state = move(course, state, throwDice(course.board.dice, random)).state;
  }
  return { end: state.turn, length };
}
