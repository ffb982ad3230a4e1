import {
  createTrumps,
  rulesets,
  seededRandom,
  simulate,
  type Share,
  type Theme,
} from "trumps-rules";
import { balanceReport } from "trumps-rules/analysis";
import { bots } from "trumps-rules/bots";
import { animals, soccerPlayers } from "trumps-rules/themes";
import type { Report } from "./report.js";
import { median, ratios, timeRounds, withSpread } from "./speed/timing.js";

const GAMES = 10_000;

const DUELS = [
  { bot: "standard", against: "random", target: 0.95 },
  { bot: "expert", against: "standard", target: 0.75 },
] as const;

const percent = ({ rate, error }: Pick<Share, "rate" | "error">) =>
  `${(100 * rate).toFixed(2)}% ± ${(100 * error).toFixed(2)}`;

export function run(report: Report): void {
  for (const theme of [soccerPlayers, animals]) {
    report.line(`${theme.name}, ${GAMES} games for each figure`);
    measureBots(report, theme);
    measureBalance(report, theme);
  }
  measureGrowth(report);
}

function options(report: Report, label: string) {
  const onProgress = (played: number, games: number) => report.progress(label, played, games);
  return { games: GAMES, onProgress };
}

function measureBots(report: Report, theme: Theme): void {
  const duel = createTrumps({ theme });
  for (const { bot, against, target } of DUELS) {
    const label = `${bot} against ${against}`;
    const [won] = simulate(duel, [bots[bot], bots[against]], {
      ...options(report, label),
      rotateSeats: true,
    }).wins;
    report.target(label, percent(won), `at least ${100 * target}%`, won.rate >= target);
  }

  const label = "expert against three standard, round a table";
  const table = createTrumps({ theme, rules: rulesets.table, players: 4 });
  const seated = [bots.expert, bots.standard, bots.standard, bots.standard];
  const [won] = simulate(table, seated, { ...options(report, label), rotateSeats: true }).wins;
  report.figure(label, percent(won));
}

function measureBalance(report: Report, theme: Theme): void {
  const balance = balanceReport(createTrumps({ theme }), options(report, "balance"));
  const { firstPlayerAdvantage: advantage, rounds } = balance;
  report.figure("first player's advantage", percent({ ...advantage, rate: advantage.mean }));
  report.figure(
    "showdowns",
    `median ${rounds.median}, mean ${rounds.mean.toFixed(1)} ± ${rounds.error.toFixed(1)}`,
  );
  report.figure("games that reach the round limit", percent(balance.roundLimit));
  report.figure(
    "cards that never win, never lose",
    `${balance.neverWin.length}, ${balance.neverLose.length}`,
  );
}

/** Larger themes make longer games, so the time is divided by the showdowns played. */
function measureGrowth(report: Report): void {
  const random = seededRandom(1);
  const [small, large] = [100, 1000].map((length) => {
    const cards = Array.from({ length }, () => ({
      name: "Card",
      values: animals.categories.map(() => random.int(1, 1000)),
    }));
    const game = createTrumps({ theme: { ...animals, cards } });
    const task = () => balanceReport(game, { games: 200 });
    return { task, showdowns: task().rounds.mean };
  });
  const times = timeRounds({ small: small.task, large: large.task });
  const growth = ratios(times.large, times.small).map(
    (ratio) => (ratio * small.showdowns) / large.showdowns,
  );
  const label = "The balance report's time for each showdown, 1,000 cards against 100";
  report.target(label, withSpread(growth), "at most 1.5", median(growth) <= 1.5);
}
