import { seededRandom, unwrap, type Game } from "game-rules-core";
import { searchBot } from "game-rules-core/bots";
import { range } from "game-rules-core/kit";
import { exploitability, solve } from "game-rules-core/solve";
import { stopwatch } from "../battleship/stopwatch.js";
import type { Report } from "../report.js";
import { median, withSpread } from "../speed/timing.js";
import { solveByReplaying } from "./baseline.js";
import { leduc, rankOf, sampleState } from "./leduc.js";
import { createOneDie } from "./one-die.js";

const ASKS_A_VIEW = 20;

export function run(report: Report): void {
  raceAtLeduc(report);
  report.line("Larger games. Memory is the most that the whole process has held");
  for (const faces of [6, 7]) {
    const { size, values, rounds, ms } = timeSolving(createOneDie(faces));
    const label = `Liar's Dice, one die of ${faces} faces each`;
    report.figure(label, `${size.nodes} nodes, ${size.decisions} decisions, ${rounds} rounds`);
    report.figure("its value, and the time", `${values[0].toFixed(4)}, ${ms.toFixed(0)} ms`);
    const megabytes = process.resourceUsage().maxRSS / 1024;
    report.target("memory", `${megabytes.toFixed(0)} MB`, "512 MB", megabytes <= 512);
  }
  compareBots(report);
}

function timeSolving(game: Game) {
  let rounds = 0;
  const elapsed = stopwatch();
  const solution = unwrap(solve(game, { onProgress: (progress) => (rounds = progress.rounds) }));
  return { ...solution, rounds, ms: elapsed() };
}

function raceAtLeduc(report: Report): void {
  report.line("Leduc poker, to an exploitability of 0.001");
  const { values, rounds, ms } = timeSolving(leduc);
  const isRight = Math.abs(values[0] + 0.085606) < 0.001;
  report.target("value to the first seat", values[0].toFixed(6), "-0.085606 ± 0.001", isRight);
  report.figure("the first time, before any code is compiled", `${ms.toFixed(0)} ms`);

  const races = range(3).map((race) => {
    report.progress("racing", race, 3);
    const elapsed = stopwatch();
    const oddsOf = solveByReplaying(leduc, rounds);
    return { oddsOf, theirs: elapsed(), ours: median(range(5).map(() => timeSolving(leduc).ms)) };
  });
  const reached = unwrap(exploitability(leduc, races[0].oddsOf)).toFixed(4);
  report.figure(
    `the solver, in ${rounds} rounds`,
    `${withSpread(races.map(({ ours }) => ours))} ms`,
  );
  const theirs = withSpread(races.map(({ theirs }) => theirs));
  report.figure("as many rounds that each call apply", `${theirs} ms, and they reach ${reached}`);
  const ratios = races.map(({ ours, theirs }) => theirs / ours);
  report.target("times as fast", withSpread(ratios), "at least 40", median(ratios) >= 40);
}

function compareBots(report: Report): void {
  report.line("Leduc poker: chips a hand that a best reply gains");
  const tell = (label: string, oddsOf: Parameters<typeof exploitability<typeof leduc>>[1]) =>
    report.figure(label, unwrap(exploitability(leduc, oddsOf)).toFixed(4));
  tell("random play", (_, turn) => turn.legalActions().map((_, __, all) => 1 / all.length));

  const [bot, random] = [searchBot(leduc, { sampleState }), seededRandom(1)];
  const asked = new Map<string, number[]>();
  tell("searchBot", (view, turn) => {
    // Suits count for nothing, so views that differ only in them share their answers.
    const key = JSON.stringify([view.rounds, view.dealt.map((card) => card && rankOf(card))]);
    let odds = asked.get(key);
    if (!odds) {
      report.progress("asking searchBot", asked.size, 288);
      const moves = range(ASKS_A_VIEW).map(() => bot(view, random, turn).move);
      const share = (move: string) => moves.filter((made) => made === move).length / ASKS_A_VIEW;
      asked.set(key, (odds = turn.legalActions().map(({ move }) => share(move))));
    }
    return odds;
  });
  tell("the solver", unwrap(solve(leduc)).oddsOf);
}
