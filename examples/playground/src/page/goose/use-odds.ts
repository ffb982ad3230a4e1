import type { GooseView } from "goose-rules";
import { winOdds, type GooseEstimate } from "goose-rules/analysis";
import { useState } from "preact/hooks";
import { useJob } from "../use-job.js";

/** The odds at each turn so far: exact if the game can be solved, and otherwise estimated. */
export function useOdds(views: readonly GooseView[]) {
  const solving = useJob("solve", views[0].setup);
  const table = solving.value?.ok ? solving.value.value : undefined;
  const estimated = solving.value?.ok === false;

  // Only the latest position is estimated, so quick play leaves gaps.
  const [estimates] = useState(() => new WeakMap<GooseView, GooseEstimate>());
  const latest = views[views.length - 1];
  const estimating = useJob("estimate", estimated ? latest : undefined);
  if (estimating.value) estimates.set(latest, estimating.value);

  return {
    history: views.flatMap((view, turn) => {
      const odds = table ? winOdds(table, view) : estimates.get(view);
      return odds ? { turn, ...odds } : [];
    }),
    estimate: views.map((view) => estimates.get(view)).findLast(Boolean),
    estimated,
    busy: !table && !estimating.value,
    progress: solving.progress,
    failure: solving.failure ?? estimating.failure,
  };
}
