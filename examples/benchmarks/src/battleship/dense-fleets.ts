import { parseBattleshipSetup, seededRandom, type Random, type ShipClass } from "battleship-rules";
import type { Report } from "../report.js";
import { stopwatch } from "./stopwatch.js";

const FLEETS = 3000;
const MAX_MILLISECONDS = 1500;

export function checkDenseFleets(report: Report): void {
  const random = seededRandom(1);
  const times: number[] = [];
  let [refused, undecided] = [0, 0];
  for (let fleet = 1; fleet <= FLEETS; fleet++) {
    const rules = denseRules(random);
    const elapsed = stopwatch();
    const setup = parseBattleshipSetup(rules);
    times.push(elapsed());
    if (!setup.ok) refused++;
    if (!setup.ok && !setup.error.message.includes("cannot all fit")) undecided++;
    report.progress("dense fleets", fleet, FLEETS);
  }
  times.sort((a, b) => a - b);
  const [median, nearlyAll, slowest] = [0.5, 0.99, 1].map((share) => times[share * FLEETS - 1]);
  const answers = `${refused} refused, ${undecided} too dense to tell`;
  report.target(`${FLEETS} dense fleets`, answers, "none too dense to tell", undecided === 0);
  report.target(
    "time to check one",
    `median ${median.toFixed(1)} ms, 99% within ${nearlyAll.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`,
    `at most ${MAX_MILLISECONDS} ms`,
    slowest <= MAX_MILLISECONDS,
  );
}

/** A sea of about a hundred squares, with about as many ships as its area allows. */
function denseRules(random: Random) {
  const width = random.int(4, 10);
  const height = Math.round(100 / width) - random.int(0, 1);
  const touching = (["none", "corners", "any"] as const)[random.int(0, 2)];
  const margin = touching === "none" ? 1 : 0;
  const area = (width + margin) * (height + margin);
  let room =
    touching === "any" ? area - random.int(0, 8) : area / 2 + random.int(-5, 3 - 3 * margin);

  const shortest = random.int(1, 5);
  const fleet: ShipClass[] = [];
  for (let ship = 0; ship < 100; ship++) {
    const length = random.int(shortest, shortest + 4);
    if (length + margin > room) continue;
    room -= length + margin;
    fleet.push({ name: `Ship ${ship}`, length, count: 1 });
  }
  return { width, height, touching, fleet };
}
