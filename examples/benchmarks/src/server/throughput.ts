import type { Report } from "../report.js";
import { latencyOf, percentile, type Call } from "./calls.js";
import { planGame } from "./plan-game.js";

const GAMES = 50;
const ROUNDS = 2;

/** Whole games at once, in turn with as many requests to the bare route. */
export async function measureThroughput(
  report: Report,
  name: string,
  server: string,
  bare: string,
) {
  const shots = new Tally();
  const writes = new Tally();
  for (let round = 0; round <= ROUNDS; round++) {
    report.progress(`${name}, ${GAMES} games at once`, round, ROUNDS + 1);
    const seeds = Array.from({ length: GAMES }, (_, index) => round * GAMES + index);
    const games = await Promise.all(seeds.map((seed) => planGame(server, seed)));
    const yardstick = games.map((calls, id) =>
      calls.map((call) => ({ ...call, url: `${bare}/${id}` })),
    );
    const isWarmUp = round === 0;
    await (isWarmUp ? new Tally() : shots).run(games);
    await (isWarmUp ? new Tally() : writes).run(yardstick);
  }
  report.figure(`${name}, shots`, shots.describe());
  report.figure(`${name}, bare writes`, writes.describe());
  const ratio = shots.rate / writes.rate;
  report.target(`${name}, shots to bare writes`, ratio.toFixed(2), "at least 1/2", ratio >= 1 / 2);
}

class Tally {
  readonly #latencies: number[] = [];
  #seconds = 0;

  get rate(): number {
    return this.#latencies.length / this.#seconds;
  }

  /** Runs the lists at once, and the calls of each in order. */
  async run(lists: readonly Call[][]): Promise<void> {
    const start = performance.now();
    await Promise.all(
      lists.map(async (calls) => {
        for (const call of calls) this.#latencies.push(await latencyOf(call));
      }),
    );
    this.#seconds += (performance.now() - start) / 1000;
  }

  describe(): string {
    const slowest = percentile(this.#latencies, 0.99).toFixed(0);
    return `${this.rate.toFixed(0)} a second, 99th percentile ${slowest} ms`;
  }
}
