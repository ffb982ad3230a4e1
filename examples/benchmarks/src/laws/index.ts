import { gameLaws } from "game-rules-core/testing";
import { createHearts } from "../../../scripts/src/hearts/game.js";
import { stopwatch } from "../battleship/stopwatch.js";
import type { Report } from "../report.js";

/** Whole matches of Hearts to 100 points, which last about 700 actions, with default settings. */
export function run(report: Report): void {
  for (const law of gameLaws({ game: createHearts() })) {
    const elapsed = stopwatch();
    law.check();
    const ms = elapsed();
    report.target(`Hearts, ${law.name}`, `${ms.toFixed(0)} ms`, "under 1,000 ms", ms < 1000);
  }
}
