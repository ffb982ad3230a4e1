// Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), with the exponents 1.5,
// 0 and 2 and with the seats taking turns. A bot has only its view, so regrets are kept by view.
import type { Refusal } from "../contract/result.js";
import { normalize, type Play } from "./exact.js";
import type { Graph } from "./graph.js";
import type { Work } from "./limits.js";
import { sequenceForm } from "./sequences.js";

const ROUNDS_A_MEASURE = 10;
const FIRST_REVIEW = 250;

export type Shortfall = Refusal<"view-forgets" | "stalled" | "stopped">;

/** Improves a strategy until it meets the target, stops improving, or is told to stop. */
export function* minimizeRegret(
  graph: Graph,
  target: number,
  isStopped: () => boolean,
): Work<Play & { shortfall?: Shortfall }> {
  const form = yield* sequenceForm(graph);
  const [regrets, odds, counts, average] = [0, 0, 0, 0].map(
    () => new Float64Array(graph.actionCount),
  );
  const decisions = [0, 1].map((seat) => graph.decisions.filter((one) => one.seat === seat));
  for (const decision of graph.decisions) normalize(regrets, decision, odds);
  let best = { odds: odds.slice(), exploitability: form.exploitability(odds) };

  function improve(seat: number, round: number): void {
    form.value(seat, odds, regrets);
    const kept = round ** 1.5 / (round ** 1.5 + 1);
    for (const decision of decisions[seat]) {
      const { first, count } = decision;
      for (let at = first; at < first + count; at++) regrets[at] *= regrets[at] > 0 ? kept : 0.5;
      normalize(regrets, decision, odds);
    }
    form.play(seat, odds, counts, round ** 2);
  }

  function measure(): number {
    for (const decision of graph.decisions) normalize(counts, decision, average);
    const exploitability = form.exploitability(average);
    if (exploitability < best.exploitability) best = { odds: average.slice(), exploitability };
    form.play(1, odds);
    return exploitability;
  }

  let cause: Shortfall["code"] | undefined;
  const hasStalled = stallWatcher();
  for (let round = 1; best.exploitability > target && !cause; round++) {
    improve(0, round);
    improve(1, round);
    if (round % ROUNDS_A_MEASURE === 0 && hasStalled(round, measure())) {
      cause = form.viewsForget ? "view-forgets" : "stalled";
    }
    yield { rounds: round, exploitability: best.exploitability };
    if (isStopped()) cause = "stopped";
  }

  form.play(1, best.odds);
  const play = { ...best, value: form.value(0, best.odds) };
  if (!cause || best.exploitability <= target) return play;
  const message = `The exploitability is still above ${target}: ${CAUSES[cause]}.`;
  return { ...play, shortfall: { code: cause, message } };
}

const CAUSES = {
  "view-forgets": "a view forgets something that its seat has seen or done. Keep it in the view",
  stalled: "more rounds no longer lower it",
  stopped: "the work was stopped",
};

/**
 * Work has stalled if four times as many rounds have not taken a tenth off the exploitability.
 * A single measure can be low by luck, so it compares the means of all that were taken.
 */
function stallWatcher(): (round: number, exploitability: number) => boolean {
  let [review, lastMean, sum, measures] = [FIRST_REVIEW, Infinity, 0, 0];
  return (round, exploitability) => {
    sum += exploitability;
    measures++;
    if (round < review) return false;
    const hasStalled = sum / measures > 0.9 * lastMean;
    [review, lastMean, sum, measures] = [4 * round, sum / measures, 0, 0];
    return hasStalled;
  };
}
