import { deepStrictEqual } from "node:assert";
import type { Report } from "../report.js";
import { races } from "./races.js";
import { median, ratios, timeRounds, withSpread } from "./timing.js";

const plans = [
  { name: "Goose", games: 60, atLeast: 150 },
  { name: "Battleship", games: 12, atLeast: 50 },
  { name: "Trumps", games: 40, atLeast: 50 },
] as const;

export function run(report: Report): void {
  for (const { name, games, atLeast } of plans) {
    const { unit, count, engines } = races[name](games);
    for (const engine of Object.values(engines)) deepStrictEqual(engine(), engines.apply());

    const times = timeRounds(engines);
    for (const [engine, rounds] of Object.entries(times)) {
      const rates = rounds.map((ms) => (1000 * count) / ms);
      report.figure(`${name} ${unit} a second, ${engine}`, withSpread(rates));
    }
    const lead = ratios(times["boardgame.io"], times.apply);
    report.target(
      `${name}, times boardgame.io`,
      withSpread(lead),
      `${atLeast}`,
      median(lead) >= atLeast,
    );
    if (name !== "Goose") continue;

    const onMatch = ratios(times.apply, times.play);
    report.target(
      "Goose, play as a share of apply",
      withSpread(onMatch),
      "1/3",
      median(onMatch) >= 1 / 3,
    );
    const ofCeiling = ratios(times.ceiling, times.play);
    report.target(
      "Goose, play as a share of the ceiling",
      withSpread(ofCeiling),
      "0.15",
      median(ofCeiling) >= 0.15,
    );
    report.figure(
      "Goose, apply as a share of the ceiling",
      withSpread(ratios(times.ceiling, times.apply)),
    );
  }
}
