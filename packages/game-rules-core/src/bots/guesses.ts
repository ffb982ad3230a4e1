// Guesses at the secrets that take account of the others' moves, by rejection sampling. A state is
// drawn from an earlier view, and the policy plays the others' moves again from there. The guess is
// kept only if the seat sees just what it really saw. So a hand with which the policy would have
// played otherwise is never guessed.
import type { AskingBot } from "../contract/bot.js";
import type { Actor, Game } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import { askBot, type Problem } from "./play-out.js";
import type { Moment } from "./recall.js";

/** One replay is charged to the budget as this share of a game. */
const REPLAY_COST = 1 / 50;

/** How many moves in a row may go by without changing the seat's view. */
const MAX_UNSEEN_MOVES = 20;

/**
 * The further back a replay begins, the more it tells, but the less likely it is to be kept. The cost of
 * a starting point is how many replays one guess takes, measured on `TRIAL_GUESSES` guesses. The search
 * goes back one move at a time while that cost is at most `CHEAP`. If the cost so far is at most `EASY`,
 * those moves have told little, so the move before them may cost up to `PATIENT`.
 */
const [EASY, CHEAP, PATIENT] = [2, 20, 1000];
const TRIAL_GUESSES = 5;

/** Makes a function that guesses the present state. `past` leads up to `problem.view`. */
export function informedGuesser(
  problem: Problem,
  policy: AskingBot<Game>,
  past: readonly Moment[],
): () => unknown {
  const { budget } = problem;
  let replays = 0;

  function guessFrom(start: number, maxReplays: number, maxSpent: number): unknown {
    while (replays < maxReplays && budget.spent() < maxSpent) {
      replays++;
      budget.countGames(REPLAY_COST);
      const state = replay(problem, policy, past.slice(start));
      if (state !== undefined) return state;
    }
    return undefined;
  }

  let start = past.length;
  for (let wasEasy = true; start > 0; start--) {
    const canGuess = (maxReplays: number) => guessFrom(start - 1, maxReplays, 0.5) !== undefined;
    let guesses = (replays = 0);
    while (guesses < TRIAL_GUESSES && canGuess(TRIAL_GUESSES * CHEAP)) guesses++;
    if (guesses < TRIAL_GUESSES) {
      if (wasEasy && (guesses > 0 || canGuess(PATIENT))) start--;
      break;
    }
    wasEasy = replays <= TRIAL_GUESSES * EASY;
  }
  if (start === past.length) return problem.guess;
  return () => guessFrom(start, Infinity, 1) ?? problem.guess();
}

/** A guess at the present state, or `undefined` if the replay did not go as the game really did. */
function replay(problem: Problem, policy: AskingBot<Game>, past: readonly Moment[]): unknown {
  const { game, seat, random } = problem;
  const shows = (view: unknown) => (state: unknown) =>
    state !== undefined && sameJson(view, game.view(state, seat));

  function after(state: unknown, actor: Actor, action: unknown): unknown {
    const result = game.apply(state, actor, action);
    return result.ok ? result.value.state : undefined;
  }

  /** The states after one move: chance's, or the policy's for each other seat that is in turn. */
  function afterOthers(state: unknown): unknown[] {
    const turn = game.turn(state);
    if (turn.kind === "chance") return [after(state, "chance", game.sampleChance(state, random))];
    return (turn.kind === "players" ? turn.seats : [])
      .filter((other) => other !== seat)
      .map((other) => after(state, other, askBot(game, policy, state, other, random)));
  }

  function advance(state: unknown, { view, action }: Moment, next: unknown): unknown {
    if (action !== undefined) return [after(state, seat, action)].find(shows(next));
    for (let unseen = 0; unseen < MAX_UNSEEN_MOVES && state !== undefined; unseen++) {
      const states = afterOthers(state);
      const seen = states.find(shows(next));
      if (seen !== undefined) return seen;
      state = states.find(shows(view));
    }
    return undefined;
  }

  let state: unknown;
  try {
    state = [problem.sampleState(past[0].view, random)].find(shows(past[0].view));
  } catch {
    // A game's sampleState need only handle the views of a seat in turn, and this may be another.
  }
  const views = [...past.map(({ view }) => view), problem.view];
  for (const [index, moment] of past.entries()) {
    if (state !== undefined) state = advance(state, moment, views[index + 1]);
  }
  return state !== undefined && game.legalActions(state, seat).length > 0 ? state : undefined;
}
