import type { Report } from "../report.js";
import { ourTable, relayTable, scripts, type Script } from "./players.js";
import { startServer } from "./server-process.js";

const WATCHERS = 500;

/** The server's processor time for a move. The first game warms it up, and connecting is left out. */
async function measure(engine: "ours" | "relay", games: readonly Script[]): Promise<number> {
  const { connect, usagePer, stop } = await startServer(engine);
  let microseconds = 0;
  try {
    for (const script of games) {
      const table = await (engine === "ours" ? ourTable : relayTable)(connect, {
        watchers: WATCHERS,
      });
      ({ microseconds } = await usagePer(script.length, async () => {
        for (const move of script) await table.play(move);
      }));
      table.leave();
    }
    return microseconds;
  } finally {
    stop();
  }
}

export async function withWatchers(report: Report): Promise<void> {
  const games = scripts(2);
  const [ours, bare] = [await measure("ours", games), await measure("relay", games)];
  const times = `${(ours / bare).toFixed(2)} times, at ${ours.toFixed(0)} microseconds against ${bare.toFixed(0)}`;
  report.target(
    `a move with ${WATCHERS} watchers, beside a bare broadcast`,
    times,
    "2",
    ours <= 2 * bare,
  );
}
