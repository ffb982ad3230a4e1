import type { AskingBot } from "../contract/bot.js";
import type { Game, Seat } from "../contract/game.js";
import type { Random } from "../contract/random.js";
import { unwrap } from "../contract/result.js";
import { botError } from "../match/bot.js";
import type { Budget } from "./budget.js";
import { outcomeOf, type Outcome } from "./outcome.js";
import type { PayoffScale } from "./payoffs.js";
import type { SampleState } from "./sample-state.js";

/** One move to be found, and all that a search has to find it with. */
export interface Problem {
  readonly game: Game;
  readonly seat: Seat;
  readonly view: unknown;
  readonly legal: readonly unknown[];
  readonly sampleState: SampleState<Game>;
  /** Draws a state that agrees with `view`. */
  readonly guess: () => unknown;
  readonly random: Random;
  readonly budget: Budget;
  /** By seat. */
  readonly scales: readonly PayoffScale[];
  readonly maxActions: number;
  readonly evaluate: ((state: unknown) => unknown) | undefined;
}

/** Plays on to the end, or to `maxActions`. There is no outcome if time runs out first. */
export function playOut(
  { game, seat: searcher, budget, maxActions, evaluate }: Problem,
  state: unknown,
  chance: Random,
  choose: (state: unknown, seat: Seat, isFirst: boolean) => unknown,
): Outcome | undefined {
  budget.countGames(1);
  for (let actions = 0; ; actions++) {
    const turn = game.turn(state);
    if (turn.kind === "over" || actions === maxActions) {
      return outcomeOf(game, { state, turn, actions }, evaluate);
    }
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

export function askBot(
  game: Game,
  bot: AskingBot<Game>,
  state: unknown,
  seat: Seat,
  random: Random,
): unknown {
  const legalActions = () => game.legalActions(state, seat);
  return bot(game.view(state, seat), random, { seat, legalActions });
}
