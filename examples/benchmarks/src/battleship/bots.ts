import { rulesets } from "battleship-rules";
import { bots, createExpert } from "battleship-rules/bots";
import type { Report } from "../report.js";
import { shotCounter } from "./shots.js";
import { stopwatch } from "./stopwatch.js";

/** The expert was tuned on other fleets than these. */
const FIRST_SEED = 1_000_000;
const GAMES_FOR_LOWER_LEVELS = 500;
const MAX_MILLISECONDS = 10;

const trials = [
  // An independent program needs 47.22 ± 0.06 shots. This allows two standard errors more.
  { ruleset: "standard", games: 2000, target: 47.34 },
  { ruleset: "classic", games: 10_000, target: 44.6 },
] as const;

export function run(report: Report): void {
  checkEffort(report);
  for (const { ruleset, games, target } of trials) {
    for (const level of ["random", "hunter"] as const) {
      const { label, shots } = measure(report, ruleset, level, GAMES_FOR_LOWER_LEVELS);
      report.figure(label, shots);
    }
    const { label, shots, mean, milliseconds } = measure(report, ruleset, "expert", games);
    report.target(label, shots, `at most ${target}`, mean <= target);
    report.target(
      `${ruleset}, expert, time a shot`,
      `${milliseconds.toFixed(2)} ms`,
      `at most ${MAX_MILLISECONDS} ms`,
      milliseconds <= MAX_MILLISECONDS,
    );
  }
}

/** Two boats on a wide sea have many layouts, and yet few enough to tempt the endgame's search. */
function checkEffort(report: Report): void {
  const fleet = [{ name: "Boat", length: 2, count: 2 }];
  const rules = { ...rulesets.standard, width: 20, height: 20, fleet };
  const [few, many] = [1000, 10_000].map((samples) => {
    const countShots = shotCounter(rules, createExpert({ samples }));
    const elapsed = stopwatch();
    const shots = countShots(FIRST_SEED) + countShots(FIRST_SEED + 1);
    return elapsed() / shots;
  });
  const label = "two boats on 20 x 20, ten times the samples";
  report.target(label, `${(many / few).toFixed(1)} times the time`, "at most 11", many / few <= 11);
}

function measure(
  report: Report,
  ruleset: keyof typeof rulesets,
  level: keyof typeof bots,
  games: number,
) {
  const label = `${ruleset}, ${level}, ${games} games`;
  const countShots = shotCounter(rulesets[ruleset], bots[level]);
  const elapsed = stopwatch();
  let [sum, sumOfSquares] = [0, 0];
  for (let game = 0; game < games; game++) {
    const shots = countShots(FIRST_SEED + game);
    sum += shots;
    sumOfSquares += shots ** 2;
    if (level === "expert") report.progress(label, game + 1, games);
  }
  const mean = sum / games;
  const error = Math.sqrt((sumOfSquares / games - mean ** 2) / (games - 1));
  const shots = `${mean.toFixed(2)} ± ${error.toFixed(2)} shots`;
  return { label, shots, mean, milliseconds: elapsed() / sum };
}
