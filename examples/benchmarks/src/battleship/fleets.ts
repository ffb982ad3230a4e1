import {
  randomFleet,
  rulesets,
  seededRandom,
  squaresOf,
  unwrap,
  type BattleshipRules,
} from "battleship-rules";
import { countLayouts } from "battleship-rules/analysis";
import exact from "../../../../packages/battleship-rules/test/fixtures/fleet-cover.json";
import type { Report } from "../report.js";
import { checkDenseFleets } from "./dense-fleets.js";
import { stopwatch } from "./stopwatch.js";

const FLEETS = 20_000;
const MAX_ERROR = 0.015;

const fleetOf = (...lengths: number[]) =>
  lengths.map((length, index) => ({ name: `Ship ${index + 1}`, length, count: 1 }));

const { standard, classic, russian } = rulesets;
const knownCounts: [string, BattleshipRules, bigint][] = [
  [
    "3, 2, 2",
    { ...classic, width: 5, height: 5, fleet: fleetOf(3, 2, 2), touching: "corners" },
    3192n,
  ],
  ["4, 3, 3, 2", { ...classic, width: 6, height: 6, fleet: fleetOf(4, 3, 3, 2) }, 633_432n],
  ["standard", { ...standard, height: 6 }, 0n],
  ["standard", { ...standard, height: 7 }, 13_662_566n],
  ["classic", classic, 15_046_987_768n],
  ["russian", russian, 1_855_545_978_831_780n],
  ["standard", standard, 26_509_655_816_984n],
];

export function run(report: Report): void {
  checkCover(report, "standard", exact.standard, 1);
  checkCover(report, "classic", exact.classic, 2);
  checkCover(report, "russian", exact.russian, 3);
  checkCover(report, "salvo", exact.classic, 4);
  for (const [fleet, rules, known] of knownCounts) checkCount(report, fleet, rules, known);
  checkDenseFleets(report);
}

function checkCover(report: Report, name: keyof typeof rulesets, shares: number[][], seed: number) {
  const random = seededRandom(seed);
  const errors = shares.map((row) => row.map((share) => -share));
  const elapsed = stopwatch();
  for (let fleet = 1; fleet <= FLEETS; fleet++) {
    const ships = unwrap(randomFleet(rulesets[name], random));
    for (const { x, y } of ships.flatMap(squaresOf)) errors[y][x] += 1 / FLEETS;
    report.progress(`${name} fleets`, fleet, FLEETS);
  }
  const time = elapsed() / FLEETS;
  const worst = Math.max(...errors.flat().map(Math.abs));
  const label = `${name}, worst square over ${FLEETS} fleets`;
  report.target(label, `off by ${worst.toFixed(4)}`, `at most ${MAX_ERROR}`, worst <= MAX_ERROR);
  report.target(`${name}, time a fleet`, `${time.toFixed(2)} ms`, "at most 1 ms", time <= 1);
}

function checkCount(report: Report, fleet: string, rules: BattleshipRules, known: bigint) {
  const label = `layouts of ${fleet} on ${rules.width} x ${rules.height}`;
  const elapsed = stopwatch();
  let megabytes = 0;
  const onProgress = (done: number, total: number) => {
    megabytes = Math.max(megabytes, process.memoryUsage.rss() / 1e6);
    if (elapsed() > 1000) report.progress(label, done, total);
  };
  const layouts = unwrap(countLayouts(rules, { onProgress }));
  const seconds = elapsed() / 1000;
  report.target(
    label,
    `${layouts.toLocaleString("en")} in ${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB`,
    `${known.toLocaleString("en")} within 60 s and 2000 MB`,
    layouts === known && seconds <= 60 && megabytes <= 2000,
  );
}
