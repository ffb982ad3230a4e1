// Chance's action can come from a person or a saved match, so `apply` must check it. This law spoils
// real outcomes a little, and demands a refusal for those that cannot happen.
import { isInteger } from "../kit/guards.js";
import { range, sample } from "../kit/lists.js";
import { chancePositions } from "./chance-laws.js";
import { Breach } from "./failure.js";
import { inAnyOrder, partsOf, show, toJson, type Part } from "./json.js";
import { inspect, type Playout } from "./playout.js";

/** Where outcomes are not listed, a few draws show what is usual, and many more confirm a fault. */
const [SURVEY, CONFIRMATION] = [200, 20_000];

export function impossibleOutcomesAreRefused(playout: Playout): void {
  const { game, history, random } = playout;
  const positions = chancePositions(playout);

  const check = (state: unknown, index: number) => {
    const isAccepted = (outcome: unknown) => game.apply(state, "chance", outcome).ok;
    const draw = (count: number) => range(count).map(() => game.sampleChance(state, random));
    const listed = game.chanceOutcomes(state)?.map(({ action }) => action);

    if (listed) {
      const elsewhere = history.filter(({ actor }) => actor === "chance");
      const candidates = [
        ...[listed[0], listed.at(-1), ...draw(8)].flatMap(partsOf).flatMap(nearMisses),
        ...sample(elsewhere, 20, random).map(({ action }) => action),
      ];
      // A list may give a hand or a throw in one order only.
      const possible = new Set(listed.map(inAnyOrder));
      const stray = candidates.find((one) => !possible.has(inAnyOrder(one)) && isAccepted(one));
      if (stray === undefined) return;
      throw new Breach(`${show(stray)} was accepted, but chanceOutcomes does not list it.`);
    }

    const survey = draw(SURVEY);
    for (const part of sample(partsOf(history[index].action), 12, random)) {
      const strays = (draws: readonly unknown[]) =>
        neverDrawn(part, draws).map(part.replace).filter(isAccepted);
      const [stray] = strays(survey).length > 0 ? strays(draw(CONFIRMATION)) : [];
      if (stray === undefined) continue;
      const never = `sampleChance never drew such an outcome${part.path}`;
      throw new Breach(`${show(stray)} was accepted, but ${never} in ${CONFIRMATION} draws.`);
    }
  };
  inspect(playout, check, positions);
}

function nearMisses({ value, replace }: Part): unknown[] {
  if (typeof value === "number") return [value - 1, value + 1, -1, value + 1000].map(replace);
  if (typeof value === "string") return [replace(`${value}?`)];
  if (typeof value === "boolean") return [replace(!value)];
  return Array.isArray(value) ? spoiltLists(value).map(replace) : [];
}

/** A list with its first item lost, added again, and in the place of the second. */
function spoiltLists(list: readonly unknown[]): unknown[][] {
  if (list.length === 0) return [];
  const twice = list.length > 1 && toJson(list[0]) !== toJson(list[1]);
  return [
    list.slice(1),
    [...list, list[0]],
    ...(twice ? [[list[0], list[0], ...list.slice(2)]] : []),
  ];
}

/** Values that the draws rule out for a part. It gives none that may just be rare. */
function neverDrawn({ value, read }: Part, draws: readonly unknown[]): unknown[] {
  const seen = draws.map(read).filter((one) => one !== undefined);
  if (seen.length < draws.length / 2) return [];

  if (Array.isArray(value)) {
    const isShuffle = value.length > 2 && new Set(seen.map(inAnyOrder)).size === 1;
    return isShuffle && new Set(seen.map(toJson)).size > 1 ? spoiltLists(value) : [];
  }
  if (!seen.every(isInteger)) return [];
  const sorted = seen.sort((a, b) => a - b);
  const [low, high] = [sorted[0], sorted[sorted.length - 1]];
  // A die shows its lowest and highest faces as often as any. A sum does not, so its ends are unknown.
  const evenShare = seen.length / (high - low + 1);
  const isCommon = (end: number) => seen.filter((one) => one === end).length > evenShare / 2;
  const isDie = high > low && high - low < 100 && isCommon(low) && isCommon(high);
  return isDie ? [low - 1, high + 1] : [];
}
