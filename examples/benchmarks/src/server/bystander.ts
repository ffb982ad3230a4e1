import { setTimeout as sleep } from "node:timers/promises";
import type { Report } from "../report.js";
import { ask, latencyOf, percentile, send, type Call } from "./calls.js";
import { planGame } from "./plan-game.js";

const GAMES = 30;
const ROUNDS = 2;
const PAUSE_MS = 20;

/** What games against the expert bot do to the shots of two people who play each other. */
export async function measureBystander(report: Report, name: string, server: string) {
  const [idle, busy]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    report.progress(`${name}, ${GAMES} games against expert`, round, ROUNDS);
    idle.push(...(await timeShots(await planGame(server, round))));
    const shots = await planGame(server, round);
    const stop = new AbortController();
    const crowd = Array.from({ length: GAMES }, () => playExpert(server, stop.signal));
    const timed = sleep(2000).then(() => timeShots(shots));
    const [latencies] = await Promise.all([timed.finally(() => stop.abort()), ...crowd]);
    busy.push(...latencies);
  }
  const [alone, among] = [percentile(idle, 0.5), percentile(busy, 0.5)];
  const ratio = among / alone;
  const measured = `${alone.toFixed(1)} ms idle, ${among.toFixed(1)} ms busy: ${ratio.toFixed(2)} times`;
  report.target(`${name}, a bystander's shot`, measured, "at most 3 times", ratio <= 3);
}

async function timeShots(shots: readonly Call[]): Promise<number[]> {
  const latencies = [];
  for (const shot of shots) {
    latencies.push(await latencyOf(shot));
    await sleep(PAUSE_MS);
  }
  return latencies;
}

/** Plays game after game, firing at each square in order with no pause. */
async function playExpert(server: string, signal: AbortSignal): Promise<void> {
  const { token } = await ask<{ token: string }>({ url: `${server}/player/create`, json: {} });
  while (!signal.aborted) {
    const creation = { url: `${server}/game/create`, token, json: { bot: "expert" } };
    const url = `${server}/game/${(await ask<{ gameID: string }>(creation)).gameID}/turn`;
    await send({ url: `${url}/deploy`, token, json: { random: true } });
    for (let square = 0, status = ""; status !== "over" && !signal.aborted; square++) {
      const json = { at: { x: square % 10, y: Math.floor(square / 10) } };
      ({ status } = await ask<{ status: string }>({ url: `${url}/fire`, token, json }));
    }
  }
}
