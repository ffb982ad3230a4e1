// Backward induction, for games in which a view tells a seat all that it needs.
import { bestFor, type Decision, type Graph } from "./graph.js";
import type { Work } from "./limits.js";

/** The odds of every action of every decision, and how they do. */
export interface Play {
  readonly odds: Float64Array;
  /** The first seat's, when both play these odds. */
  readonly value: number;
  readonly exploitability: number;
}

const differ = (a: number, b: number) => Math.abs(a - b) > 1e-12 * Math.max(1, Math.abs(a));

/**
 * Solves the game as if both seats saw everything. If every view has an action that is best in all
 * the positions behind it, that play needs no secret, and is perfect. Otherwise it gives `undefined`.
 */
export function* exactPlay(graph: Graph): Work<Play | undefined> {
  const odds = new Float64Array(graph.actionCount).fill(1);
  /** Strikes out each action that is worse than the best of its rivals, and gives that value. */
  function keepBest({ seat, first }: Decision, values: number[], rivals = values): number {
    const best = bestFor(seat, rivals);
    values.forEach((value, action) => {
      if (differ(best, value)) odds[first + action] = 0;
    });
    return best;
  }
  const value = yield* graph.backUp(keepBest);
  const isPlayable = ({ first, count }: Decision) =>
    odds.subarray(first, first + count).includes(1);
  if (!graph.decisions.every(isPlayable)) return undefined;

  // Among the best actions, a winner takes the quickest and a loser the slowest. To tell which they
  // are, a payoff here counts for a little less with each decision that comes before it.
  yield* graph.backUp((decision, values) => {
    const left = values.filter((_, action) => odds[decision.first + action] > 0);
    return 0.999 * keepBest(decision, values, left);
  });
  for (const decision of graph.decisions) normalize(odds, decision, odds);
  return { odds, value, exploitability: 0 };
}

/** Sets a decision's odds in proportion to its positive weights, or evenly if it has none. */
export function normalize(weights: Float64Array, { first, count }: Decision, odds: Float64Array) {
  let sum = 0;
  for (let at = first; at < first + count; at++) sum += Math.max(weights[at], 0);
  for (let at = first; at < first + count; at++) {
    odds[at] = sum > 0 ? Math.max(weights[at], 0) / sum : 1 / count;
  }
}

/** The exploitability of some odds, or `undefined` if a view can stand for several positions. */
export function* exactExploitability(graph: Graph, odds: Float64Array): Work<number | undefined> {
  if (graph.decisionNodes > graph.decisions.length) return undefined;
  const replyBy = (replier: number) =>
    graph.backUp(({ seat, first }, values) =>
      seat === replier
        ? bestFor(seat, values)
        : values.reduce((sum, value, action) => sum + odds[first + action] * value, 0),
    );
  return Math.max(0, (yield* replyBy(0)) - (yield* replyBy(1))) / graph.seats;
}
