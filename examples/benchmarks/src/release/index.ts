import { deepStrictEqual } from "node:assert";
import type { Report } from "../report.js";
import { median, withSpread } from "../speed/timing.js";
import { comparisons } from "./workloads.js";

const AT_LEAST = 1;
const ROUNDS = 15;
const ROUND_MICROSECONDS = 40_000;

export async function run(report: Report): Promise<void> {
  for (const [name, prepare] of Object.entries(comparisons)) {
    const [released, today] = await prepare();
    for (const work of ["apply", "play", "loading"] as const) {
      deepStrictEqual(today[work](), released[work]());
      const speeds = relativeSpeeds(today[work], released[work]);
      report.target(
        `${name}, ${work}, times the first release`,
        withSpread(speeds),
        `at least ${AT_LEAST}`,
        median(speeds) >= AT_LEAST,
      );
    }
  }
}

/** Round by round, after as many rounds again to warm up. */
function relativeSpeeds(task: () => unknown, baseline: () => unknown): number[] {
  const round = () => microsecondsOf(baseline) / microsecondsOf(task);
  return Array.from({ length: 2 * ROUNDS }, round).slice(ROUNDS);
}

/** In processor time, which other programs disturb less than the clock's. */
function microsecondsOf(task: () => unknown): number {
  const start = process.cpuUsage();
  for (let calls = 1; ; calls++) {
    task();
    const { user, system } = process.cpuUsage(start);
    if (user + system >= ROUND_MICROSECONDS) return (user + system) / calls;
  }
}
