import { botError } from "../match/bot.js";
import type { Game, Seat } from "../contract/game.js";
import type { Random } from "../contract/random.js";
import { unwrap } from "../contract/result.js";
import type { Budget } from "./budget.js";
import type { Ending, Payoffs } from "./payoffs.js";

/** One move to be found, and all that a search has to find it with. */
export interface Problem {
  readonly game: Game;
  readonly seat: Seat;
  readonly legal: readonly unknown[];
  /** Draws a state that agrees with the seat's view. */
  readonly guess: () => unknown;
  readonly random: Random;
  readonly budget: Budget;
  readonly payoffs: Payoffs;
  readonly maxActions: number;
}

/** Plays on to the end, or to `maxActions`. There is no ending if time runs out first. */
export function playOut(
  { game, seat: searcher, budget, maxActions }: Problem,
  state: unknown,
  chance: Random,
  choose: (state: unknown, seat: Seat, isFirst: boolean) => unknown,
): Ending | undefined {
  budget.countGame();
  for (let actions = 0; ; actions++) {
    const turn = game.turn(state);
    if (turn.kind === "over" || actions === maxActions) return { state, turn, actions };
    if (budget.isOutOfTime()) return undefined;
    if (turn.kind === "chance") {
      state = unwrap(game.apply(state, "chance", game.sampleChance(state, chance))).state;
      continue;
    }
    const seat = turn.seats.includes(searcher) ? searcher : turn.seats[0];
    const result = game.apply(state, seat, choose(state, seat, actions === 0));
    if (!result.ok) throw botError(seat, result.error);
    state = result.value.state;
  }
}
