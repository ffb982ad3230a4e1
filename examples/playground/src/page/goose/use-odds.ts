import type { GooseView } from "goose-rules";
import { winOdds, type GooseEstimate } from "goose-rules/analysis";
import { useState } from "preact/hooks";
import { useJob } from "../use-job.js";
import { estimate } from "./driver.js";

/** Few enough to play out before a throw is drawn, so that the chances never lag behind the board. */
const ROUGH_GAMES = 500;

/** The odds at each turn so far: exact if the game can be solved, and otherwise estimated. */
export function useOdds(views: readonly GooseView[]) {
  const solving = useJob("solve", views[0].setup);
  const table = solving.value?.ok ? solving.value.value : undefined;
  const estimated = solving.value?.ok === false;

  // The worker's finer estimate takes the rough one's place, unless the next throw comes first.
  const [estimates] = useState(() => new WeakMap<GooseView, GooseEstimate>());
  const latest = views[views.length - 1];
  const refining = useJob("refine", estimated ? latest : undefined);
  if (estimated) {
    estimates.set(latest, refining.value ?? estimates.get(latest) ?? estimate(latest, ROUGH_GAMES));
  }

  return {
    history: views.flatMap((view, turn) => {
      const odds = table ? winOdds(table, view) : estimates.get(view);
      return odds ? { turn, ...odds } : [];
    }),
    estimate: estimates.get(latest),
    busy: !table && !refining.value,
    progress: solving.progress,
    failure: solving.failure ?? refining.failure,
  };
}
