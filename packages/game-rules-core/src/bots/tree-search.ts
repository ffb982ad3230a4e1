// Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). Each iteration
// guesses the secrets afresh and plays a game out: by what has done well so far where it has been
// before, and at random from there on.
//
// A decision is known by what can be seen at it, not by the path to it. So chance needs no nodes of
// its own, move orders that meet share what they learn, and nobody's plan can depend on a card or
// a simultaneous move that is hidden from them.
import type { Seat } from "../contract/game.js";
import { pick } from "../kit/lists.js";
import { fingerprint } from "./fingerprint.js";
import { highest } from "./highest.js";
import { Tally } from "./payoffs.js";
import { playOut, type Problem } from "./play-out.js";

/** The weight of curiosity in UCB1, for payoffs from 0 to 1. */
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
    const { legal, budget, payoffs } = this.#problem;
    while (budget.spent() < 1) this.#iterate();
    const merits = legal.map((action) => {
      const option = this.#root.get(fingerprint(action));
      return option?.games ? option.games + payoffs.mean(option) : 0;
    });
    return highest(legal, merits);
  }

  /** Plays one game from a guess at the present state, and learns from how it ends. */
  #iterate(): void {
    const { game, guess, random, payoffs } = this.#problem;
    const taken = new Map<Decision, { seat: Seat; option: Option }>();
    let onKnownGround = true;

    const ending = playOut(this.#problem, guess(), random, (state, seat, isFirst) => {
      const legal = game.legalActions(state, seat);
      const atRandom = pick(legal, random);
      if (!onKnownGround || legal.length === 1) return atRandom;
      const decision = isFirst ? this.#root : this.#decisionAt(state, seat);
      // Round a loop, the same choice would be made for ever.
      if (taken.has(decision)) return atRandom;
      const { action, option } = this.#choose(decision, legal);
      taken.set(decision, { seat, option });
      onKnownGround = option.games > 0;
      return action;
    });
    if (!ending) return;
    const outcome = payoffs.judge(ending);
    for (const { seat, option } of taken.values()) payoffs.record(option, outcome, seat);
  }

  /**
   * Another seat's decisions are told apart by what is public. Its own secrets are drawn afresh each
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
  #choose(decision: Decision, legal: readonly unknown[]): { action: unknown; option: Option } {
    const untried: unknown[] = [];
    let best: { action: unknown; option: Option; bound: number } | undefined;
    for (const action of legal) {
      const option = decision.get(fingerprint(action));
      if (!option) {
        untried.push(action);
        continue;
      }
      const curiosity = EXPLORATION * Math.sqrt(Math.log(++option.offered) / option.games);
      const bound = this.#problem.payoffs.mean(option) + curiosity;
      if (!best || bound > best.bound) best = { action, option, bound };
    }
    if (best && untried.length === 0) return best;

    const [action, option] = [pick(untried, this.#problem.random), new Option()];
    option.offered = 1;
    decision.set(fingerprint(action), option);
    return { action, option };
  }
}
