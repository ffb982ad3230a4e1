// Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). Each iteration
// guesses the secrets afresh and plays a game out. At decisions that it has met before, it favours
// the actions that have done well there. After the first new one, it plays at random.
//
// A decision is looked up by the view, not by the moves that led to it. So chance needs no nodes of
// its own, different orders of moves share what they learn, and nobody's plan can depend on a card
// or a simultaneous move that is hidden from them.
import type { Seat } from "../contract/game.js";
import { pick } from "../kit/lists.js";
import { fingerprint } from "./fingerprint.js";
import { highest } from "./highest.js";
import { Tally } from "./payoffs.js";
import { playOut, type Problem } from "./play-out.js";

/** How much UCB1 favours actions that have been tried little, for payoffs from 0 to 1. */
const EXPLORATION = 0.7;

/** One action at one decision. */
class Option extends Tally {
  /** How often it was legal, which may depend on the guess. */
  offered = 0;
}

/** By the action's fingerprint. */
type Decision = Map<number, Option>;

export class TreeSearch {
  readonly #problem: Problem;
  /** By seat, and then by the view's fingerprint. */
  readonly #decisions: Map<number, Decision>[] = [];
  readonly #root: Decision = new Map();

  constructor(problem: Problem) {
    this.#problem = problem;
  }

  /** The action that was tried most, which is a steadier guide than the best mean. */
  run(): unknown {
    const { seat, legal, budget, scales } = this.#problem;
    while (budget.spent() < 1) this.#iterate();
    const merits = legal.map((action) => {
      const option = this.#root.get(fingerprint(action));
      return option?.games ? option.games + scales[seat].meanPayoff(option) : 0;
    });
    return highest(legal, merits);
  }

  /** Plays one game from a guess at the present state, and learns from how it ends. */
  #iterate(): void {
    const { game, guess, random, scales } = this.#problem;
    const taken = new Map<Decision, { seat: Seat; option: Option }>();
    let isInTree = true;

    const outcome = playOut(this.#problem, guess(), random, (state, seat, isFirst) => {
      const legal = game.legalActions(state, seat);
      const atRandom = pick(legal, random);
      if (!isInTree || legal.length === 1) return atRandom;
      const decision = isFirst ? this.#root : this.#decisionAt(state, seat);
      // If play comes back to a decision, the same choice would send it round for ever.
      if (taken.has(decision)) return atRandom;
      const { action, option } = this.#choose(decision, legal, seat);
      taken.set(decision, { seat, option });
      isInTree = option.games > 0;
      return action;
    });
    if (!outcome) return;
    for (const scale of scales) scale.learn(outcome);
    for (const { seat, option } of taken.values()) option.add(outcome, seat);
  }

  /**
   * Another seat's decisions are looked up by the spectator's view. Its secrets are drawn afresh each
   * time, so by its own view hardly any decision would come up twice, and it would play at random.
   */
  #decisionAt(state: unknown, seat: Seat): Decision {
    const { game, seat: searcher } = this.#problem;
    const key = fingerprint(game.view(state, seat === searcher ? seat : "spectator"), game.setup);
    const known = (this.#decisions[seat] ??= new Map<number, Decision>());
    let decision = known.get(key);
    if (!decision) known.set(key, (decision = new Map<number, Option>()));
    return decision;
  }

  /** Any action that is untried, or else the one with the highest upper confidence bound. */
  #choose(decision: Decision, legal: readonly unknown[], seat: Seat) {
    const untried: unknown[] = [];
    let best: { action: unknown; option: Option; bound: number } | undefined;
    for (const action of legal) {
      const option = decision.get(fingerprint(action));
      if (!option) {
        untried.push(action);
        continue;
      }
      const bonus = EXPLORATION * Math.sqrt(Math.log(++option.offered) / option.games);
      const bound = this.#problem.scales[seat].meanPayoff(option) + bonus;
      if (!best || bound > best.bound) best = { action, option, bound };
    }
    if (best && untried.length === 0) return best;

    const [action, option] = [pick(untried, this.#problem.random), new Option()];
    option.offered = 1;
    decision.set(fingerprint(action), option);
    return { action, option };
  }
}
