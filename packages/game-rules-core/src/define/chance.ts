// Chance's part of a defined game: its outcomes drawn, listed and checked.
import type { Chance, Ruling } from "./definition.js";
import { malformed, type AnyAction, type Forms, type Weighted } from "./forms.js";
import { notListed } from "./listed.js";
import type { WeightedOutcome } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import { deepFreeze } from "../kit/freeze.js";
import type { Random } from "../contract/random.js";

export type AnyChance = Chance<unknown, Forms, Ruling<unknown>>;

type Outcomes = readonly Weighted<AnyAction>[];

export const noChance: AnyChance = { actions: {}, sample: refuseChance, play: refuseChance };

function refuseChance(): never {
  throw new TypeError("The game has no chance.");
}

/** With `sample`, the game itself judges an outcome. Otherwise, one that is not listed is refused. */
export function refuseOutcome(chance: AnyChance, state: unknown, outcome: AnyAction) {
  if (chance.sample) return chance.check?.(state, outcome);
  const isListed = chance.outcomes(state).some(({ action }) => sameJson(action, outcome));
  if (isListed) return undefined;
  return chance.actions ? malformed("", "That outcome is impossible.") : notListed();
}

const totalOf = (outcomes: Outcomes) => outcomes.reduce((sum, { weight = 1 }) => sum + weight, 0);

export function drawByWeight(outcomes: Outcomes, random: Random): AnyAction {
  const total = totalOf(outcomes);
  const whole = outcomes.every(({ weight = 1 }) => Number.isInteger(weight));
  let left = whole ? random.int(0, total - 1) : (random.int(0, 2 ** 40 - 1) / 2 ** 40) * total;
  const drawn = outcomes.find(({ weight = 1 }) => (left -= weight) < 0);
  return (drawn ?? outcomes[outcomes.length - 1]).action;
}

/** Turns weights into probabilities, and does so once for a list that a game hands over again. */
export function probabilityLister() {
  let last: Outcomes | undefined;
  let listed: readonly WeightedOutcome<AnyAction>[] | undefined;
  return (outcomes: Outcomes | undefined) => {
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
