import type { GameOver } from "../contract/game.js";
import { highest } from "./highest.js";
import { outcomeOf } from "./outcome.js";
import type { Problem } from "./play-out.js";

/** A move counts as a sure win if it wins in this many guesses at the secrets, and fails in none. */
const GUESSES = 200;

/**
 * The best move that wins at once, whatever the secrets are, and how many share that win. A search
 * alone cannot promise to find it: it may have fewer games to play than there are moves.
 */
export function winInOne(
  { game, seat, legal, guess, budget, scales }: Problem,
  firstGuess: unknown,
): { action: unknown; winners: number } | undefined {
  function winsAmong(actions: readonly unknown[], state: unknown) {
    const wins: { action: unknown; state: unknown; turn: GameOver }[] = [];
    for (const action of actions) {
      const result = game.apply(state, seat, action);
      if (!result.ok) continue;
      const turn = game.turn(result.value.state);
      if (turn.kind === "over" && turn.winners.includes(seat)) {
        wins.push({ action, state: result.value.state, turn });
      }
    }
    return wins;
  }

  let wins = winsAmong(legal, firstGuess);
  for (let guesses = 1; wins.length > 0 && guesses < GUESSES && !budget.isOutOfTime(); guesses++) {
    const actions = wins.map(({ action }) => action);
    wins = winsAmong(actions, guess());
  }
  if (wins.length === 0) return undefined;

  const outcomes = wins.map((win) => outcomeOf(game, { ...win, actions: 1 }, undefined));
  for (const outcome of outcomes) scales[seat].learn(outcome);
  const payoffs = outcomes.map((outcome) => scales[seat].payoff(outcome));
  const { action, turn } = highest(wins, payoffs);
  return { action, winners: turn.winners.length };
}
