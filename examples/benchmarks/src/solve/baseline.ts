// The solver's algorithm as it is usually written: it plays through the game's rules in every round.
import { unwrap, type Actor, type Game } from "game-rules-core";

interface Decision {
  readonly regrets: number[];
  readonly counts: number[];
  odds: number[];
}

function inProportion(weights: readonly number[]): number[] {
  const sum = weights.reduce((sum, weight) => sum + Math.max(weight, 0), 0);
  return weights.map((weight) => (sum > 0 ? Math.max(weight, 0) / sum : 1 / weights.length));
}

/** Gives the odds for a view. It never measures them, so it has less to do than the solver. */
export function solveByReplaying(game: Game, rounds: number): (view: unknown) => number[] {
  const decisions = [new Map<string, Decision>(), new Map<string, Decision>()];

  /** @param own - The learner's part in the probability of coming here, and `others` the rest. */
  function visit(state: unknown, learner: number, own: number, others: number): number {
    const turn = game.turn(state);
    if (turn.kind === "over") return turn.scores?.[learner] ?? 0;
    const after = (actor: Actor, action: unknown) => unwrap(game.apply(state, actor, action)).state;
    let mean = 0;
    if (turn.kind === "chance") {
      for (const { action, probability } of game.chanceOutcomes(state) ?? []) {
        mean += probability * visit(after("chance", action), learner, own, others * probability);
      }
      return mean;
    }
    const [seat] = turn.seats;
    const [actions, key] = [game.legalActions(state, seat), JSON.stringify(game.view(state, seat))];
    let decision = decisions[seat].get(key);
    if (!decision) {
      const zeros = () => actions.map(() => 0);
      decision = { regrets: zeros(), counts: zeros(), odds: inProportion(zeros()) };
      decisions[seat].set(key, decision);
    }
    const { regrets, counts, odds } = decision;
    const values = actions.map((action, at) =>
      seat === learner
        ? visit(after(seat, action), learner, own * odds[at], others)
        : visit(after(seat, action), learner, own, others * odds[at]),
    );
    values.forEach((value, at) => (mean += odds[at] * value));
    if (seat !== learner) return mean;
    values.forEach((value, at) => {
      regrets[at] += others * (value - mean);
      counts[at] += own * odds[at];
    });
    return mean;
  }

  for (let round = 1; round <= rounds; round++) {
    const kept = round ** 1.5 / (round ** 1.5 + 1);
    for (const learner of [0, 1]) {
      visit(game.initial, learner, round ** 2, 1);
      for (const decision of decisions[learner].values()) {
        const { regrets } = decision;
        regrets.forEach((regret, at) => (regrets[at] *= regret > 0 ? kept : 0.5));
        decision.odds = inProportion(regrets);
      }
    }
  }
  const all = new Map(decisions.flatMap((bySeat) => [...bySeat]));
  return (view) => inProportion(all.get(JSON.stringify(view))?.counts ?? []);
}
