import { range, sample } from "../kit/lists.js";
import { seededRandom } from "../contract/random.js";
import { accepted, same } from "./assertions.js";
import { Breach } from "./failure.js";
import { partsOf, show, toJson } from "./json.js";
import { inspect, type Playout } from "./playout.js";

const DRAWS = 3000;

/** At one position, fair chance is called unfair with at most this probability. */
const FALSE_ALARM = 1e-12;

export function probabilitiesSumToOne(playout: Playout): void {
  const { game, history, states, random, fault } = playout;
  inspect(playout, (state, index) => {
    const outcomes = game.chanceOutcomes(state);
    if (game.turn(state).kind !== "chance") {
      if (outcomes?.length === 0) return;
      throw new Breach("chanceOutcomes must be empty when it is not chance's turn.");
    }
    if (outcomes === undefined) return;

    const total = outcomes.reduce((sum, { probability }) => sum + probability, 0);
    if (!(Math.abs(total - 1) < 1e-9) || outcomes.some(({ probability }) => probability <= 0)) {
      throw new Breach(`The probabilities must be positive and sum to 1; they sum to ${total}.`);
    }
    for (const { action } of sample(outcomes, 100, random)) {
      accepted(game, state, { actor: "chance", action }, "The listed outcome ");
    }
    const drawn = toJson(history.at(index)?.action);
    if (drawn && !outcomes.some(({ action }) => toJson(action) === drawn)) {
      throw new Breach(
        `sampleChance drew ${show(history[index].action)}, which chanceOutcomes does not list.`,
      );
    }
  });
  if (fault && game.turn(states.at(-1)).kind === "chance") throw fault;
}

/** One of chance's turns for each form of outcome, so that one toss among many dice is checked too. */
export function chancePositions({ history, random }: Playout): number[] {
  const turns = range(history.length).filter((index) => history[index].actor === "chance");
  const formOf = (index: number) => toJson(history[index].action)?.replace(/\[.*\]|[-\d.]/g, "");
  const byForm = new Map(sample(turns, turns.length, random).map((turn) => [formOf(turn), turn]));
  return [...byForm.values()].slice(0, 4);
}

export function chanceIsRepeatable(playout: Playout): void {
  const check = (state: unknown) => {
    const draw = () =>
      range(50).map((seed) => playout.game.sampleChance(state, seededRandom(seed)));
    const complaint =
      "sampleChance must draw from the Random that it is given, not from Math.random";
    same(`${complaint}, but the same seeds gave other outcomes`, draw(), draw());
  };
  inspect(playout, check, chancePositions(playout));
}

export function chanceDrawsAsListed(playout: Playout): void {
  const { game, random } = playout;
  const check = (state: unknown) => {
    const outcomes = game.chanceOutcomes(state);
    if (outcomes === undefined) return;
    const listed = tally(outcomes.map(({ action, probability }) => [action, probability]));
    const counts = new Map<string | undefined, [outcome: unknown, count: number]>();
    for (const outcome of range(DRAWS).map(() => game.sampleChance(state, random))) {
      const json = toJson(outcome);
      counts.set(json, [outcome, (counts.get(json)?.[1] ?? 0) + 1]);
    }
    const drawn = tally([...counts.values()]);

    const features = new Set([...listed.keys(), ...drawn.keys()]);
    const limit = Math.log((2 * features.size) / FALSE_ALARM);
    for (const feature of features) {
      const [count, probability] = [drawn.get(feature) ?? 0, listed.get(feature) ?? 0];
      if (DRAWS * divergence(count / DRAWS, probability) <= limit) continue;
      throw new Breach(
        `sampleChance drew ${feature.slice(0, 200)} ${count} times in ${DRAWS}, ` +
          `but by chanceOutcomes it should be about ${Math.round(probability * DRAWS)}.`,
      );
    }
  };
  inspect(playout, check, chancePositions(playout));
}

/** It weighs each part of an outcome too, since one die's bias shows even if each whole throw is rare. */
function tally(weighted: readonly (readonly [outcome: unknown, weight: number])[]) {
  const weights = new Map<string, number>();
  for (const [outcome, weight] of weighted) {
    for (const { path, value } of partsOf(outcome)) {
      if (path && typeof value === "object" && value !== null) continue;
      const feature = `${toJson(value)}${path && ` as outcome${path}`}`;
      weights.set(feature, (weights.get(feature) ?? 0) + weight);
    }
  }
  return weights;
}

/**
 * Relative entropy. By Chernoff's bound, n fair draws stray as far as `share` with a probability
 * of at most exp(-n * divergence) on each side, however small `probability` is.
 */
function divergence(share: number, probability: number): number {
  const term = (seen: number, due: number) =>
    seen > 0 ? seen * Math.log(seen / Math.max(due, 0)) : 0;
  return term(share, probability) + term(1 - share, 1 - probability);
}
