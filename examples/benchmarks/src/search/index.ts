import type { Report } from "../report.js";
import { duelAtConnectFour } from "./beside-boardgame-io.js";
import { improveOnCheat, improveOnHearts, improveOnTrumps } from "./beside-policies.js";
import { timeHearts } from "./think-time.js";

export async function run(report: Report): Promise<void> {
  timeHearts(report);
  improveOnTrumps(report);
  improveOnHearts(report);
  improveOnCheat(report);
  await duelAtConnectFour(report);
}
