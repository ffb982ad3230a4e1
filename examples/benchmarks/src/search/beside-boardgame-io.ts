import { seededRandom } from "game-rules-core";
import { share } from "game-rules-core/kit";
import type { Report } from "../report.js";
import { duel, Effort } from "./duel.js";

const GAMES = 50;
const WARM_UP_GAMES = 2;

/** boardgame.io's default is 1,000, which takes ten times as long to measure. */
const THEIR_ITERATIONS = 100;

/** Of their time, how much `searchBot` aims at, so that noise does not take it over. */
const TIME_SHARE = 0.95;

const newEfforts = () => ({ ours: new Effort(), theirs: new Effort() });
const perMove = ({ milliseconds, moves }: Effort) => milliseconds / moves;

export async function duelAtConnectFour(report: Report): Promise<void> {
  const random = seededRandom(1);
  const results = { won: 0, drawn: 0, lost: 0 };
  let iterations = { ours: 1000, theirs: THEIR_ITERATIONS };
  let efforts = newEfforts();

  for (let game = -WARM_UP_GAMES; game < GAMES; game++) {
    if (game <= 0) efforts = newEfforts();
    const result = await duel({ seat: game & 1, iterations, efforts, random });
    if (game >= 0) results[result]++;
    const rate = efforts.ours.iterations / efforts.ours.milliseconds;
    iterations = { ...iterations, ours: Math.ceil(TIME_SHARE * perMove(efforts.theirs) * rate) };
    report.progress("Connect Four", Math.max(0, game + 1), GAMES);
  }

  const { ours, theirs } = efforts;
  for (const [name, effort] of [
    ["searchBot", ours],
    ["boardgame.io's MCTSBot", theirs],
  ] as const) {
    const count = Math.round(effort.iterations / effort.moves);
    report.figure(`${name}, a move`, `${perMove(effort).toFixed(1)} ms, ${count} iterations`);
  }
  const time = perMove(ours) / perMove(theirs);
  report.target("searchBot's time over theirs", time.toFixed(2), "at most 1", time <= 1);
  const { rate, error } = share(results.won, GAMES);
  const record = `${results.won} won, ${results.drawn} drawn, ${results.lost} lost`;
  const measured = `${(100 * rate).toFixed(0)}% ± ${(100 * error).toFixed(1)} (${record})`;
  report.target("searchBot's wins", measured, "at least 90%", rate >= 0.9);
}
