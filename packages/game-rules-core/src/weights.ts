import type { Weighted } from "./definition.js";
import type { WeightedOutcome } from "./game.js";
import { deepFreeze } from "./kit/freeze.js";
import type { Random } from "./random.js";

const totalOf = (outcomes: readonly Weighted<unknown>[]) =>
  outcomes.reduce((sum, { weight = 1 }) => sum + weight, 0);

export function drawByWeight<T>(outcomes: readonly Weighted<T>[], random: Random): T {
  const total = totalOf(outcomes);
  const whole = outcomes.every(({ weight = 1 }) => Number.isInteger(weight));
  let left = whole ? random.int(0, total - 1) : (random.int(0, 2 ** 40 - 1) / 2 ** 40) * total;
  const drawn = outcomes.find(({ weight = 1 }) => (left -= weight) < 0);
  return (drawn ?? outcomes[outcomes.length - 1]).action;
}

/** Turns weights into probabilities, and does so once for a list that a game hands over again. */
export function probabilityLister<T>() {
  let last: readonly Weighted<T>[] | undefined;
  let listed: readonly WeightedOutcome<T>[] | undefined;
  return (outcomes: readonly Weighted<T>[] | undefined) => {
    if (outcomes !== last) {
      const total = totalOf(outcomes ?? []);
      last = outcomes;
      listed = deepFreeze(
        outcomes?.map(({ action, weight = 1 }) => ({ action, probability: weight / total })),
      );
    }
    return listed;
  };
}
