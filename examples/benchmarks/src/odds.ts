import { createGhostDoor } from "ghost-door";
import { meanScore } from "ghost-door/analysis";
import {
  boards,
  createGoose,
  simulate,
  unwrap,
  type Average,
  type Board,
  type HouseRules,
} from "goose-rules";
import { estimateOdds, expectedTurns, solveGoose, winOdds } from "goose-rules/analysis";
import type { Report } from "./report.js";

const { kata, snakesAndLadders } = boards;

const BOARDS = {
  ...boards,
  "kata, no prank": { ...kata, occupied: "share" },
  "snakesAndLadders, again on a six": { ...snakesAndLadders, again: "highest" },
  "kata, 1,000 squares": { ...kata, goal: 1000 },
  "kata, 1,000 squares, no prank": { ...kata, goal: 1000, occupied: "share" },
} satisfies Record<string, Board & HouseRules>;

interface Case {
  readonly board: keyof typeof BOARDS;
  readonly seats: number;
  /** The known chances of each seat's win and of a draw. */
  readonly odds?: readonly number[];
  /** The known length, to as many decimals as it is known. */
  readonly turns?: string;
}

const CASES: readonly Case[] = [
  { board: "kata", seats: 1, turns: "19.8410565568" },
  { board: "snakesAndLadders", seats: 1, turns: "39.2251223" },
  { board: "kata", seats: 2, odds: [0.5117917476, 0.4882082524, 0] },
  { board: "kata, no prank", seats: 2, odds: [0.5173976546, 0.4826023454, 0] },
  { board: "traditional", seats: 2, odds: [0.3936251374, 0.3799853121, 0.2263895505] },
  { board: "kata", seats: 3 },
  { board: "traditional", seats: 3, odds: [0.3459598047, 0.3328994094, 0.3211407859, 0] },
  { board: "snakesAndLadders, again on a six", seats: 2, odds: [0.5093265372, 0.4906734628, 0] },
  {
    board: "snakesAndLadders",
    seats: 4,
    odds: [0.2600788392, 0.253224657, 0.2465745325, 0.2401219712, 0],
  },
  { board: "snakesAndLadders", seats: 16 },
  { board: "kata, 1,000 squares", seats: 2 },
  { board: "kata, 1,000 squares, no prank", seats: 2 },
];

const GAMES = 100_000;
const LOOK_UPS = 50_000;
const roll = () => ({ type: "roll" }) as const;

const optionsFor = (board: keyof typeof BOARDS, seats: number) => ({
  players: Array.from({ length: seats }, (_, seat) => `Player ${seat}`),
  minPlayers: 1,
  board: BOARDS[board],
});

export function run(report: Report): void {
  for (const known of CASES) measureGoose(report, known);

  report.line("Goose: kata, 6 playing");
  const six = createGoose(optionsFor("kata", 6));
  const [{ error }, seconds] = timed(() => estimateOdds(six.view(six.initial, "spectator")));
  report.figure("estimated in", `${seconds.toFixed(2)} s, with an error of ${error.toFixed(4)}`);

  report.line("Ghost Door");
  const game = createGhostDoor();
  const open = () => ({ type: "open", door: 1 }) as const;
  report.target("mean score", `${meanScore(game)}`, "10", meanScore(game) === 10);
  compare(report, "score", simulate(game, [open], { games: GAMES }).scores[0], meanScore(game));
}

function measureGoose(report: Report, { board, seats, odds, turns }: Case): void {
  report.line(`Goose: ${board}, ${seats} playing`);
  const game = createGoose(optionsFor(board, seats));
  const {
    players,
    board: { goal, occupied },
  } = game.setup;
  const large = occupied !== "share" && goal ** seats > 10_000;
  const onProgress = (done: number, total: number) => {
    if (large) report.progress("solving", done, total);
  };
  const [table, seconds] = timed(() => unwrap(solveGoose(game, { onProgress })));
  const limit = large ? 60 : 1;
  report.target("solved in", `${seconds.toFixed(2)} s`, `under ${limit} s`, seconds < limit);
  report.target("proven error", table.error.toExponential(1), "1e-9", table.error <= 1e-9);

  const { wins, draw } = winOdds(table, game.initial);
  const found = [...wins, draw];
  const shown = found.map((chance) => chance.toFixed(10)).join(", ");
  const met = odds?.every((chance, index) => Math.abs(chance - found[index]) < 1e-9);
  if (met === undefined) report.figure("wins, draw", shown);
  else report.target("wins, draw", shown, odds?.join(", ") ?? "", met);

  const length = expectedTurns(table, game.initial);
  const rounded = length.toFixed(turns?.split(".")[1].length ?? 7);
  if (turns) report.target("expected turns", rounded, turns, rounded === turns);
  else report.figure("expected turns", rounded);

  const played = simulate(
    game,
    players.map(() => roll),
    { games: GAMES },
  );
  compare(report, "turns", played.moves, length);
  const [{ rate, error }] = played.wins;
  if (seats > 1) compare(report, "wins of seat 0", { mean: rate, error }, wins[0]);

  const [, looking] = timed(() => {
    for (let count = 0; count < LOOK_UPS; count++) winOdds(table, game.initial);
  });
  report.figure("a look-up", `${((looking / LOOK_UPS) * 1e6).toFixed(2)} µs`);
}

function compare(report: Report, label: string, { mean, error }: Average, exact: number): void {
  const measured = `${mean.toFixed(4)} ± ${error.toFixed(4)}`;
  const met = Math.abs(mean - exact) < 4 * error;
  report.target(`simulated ${label}`, measured, `within 4 errors of ${exact.toFixed(4)}`, met);
}

/** In seconds of processor time, which other programs disturb less than the clock's. */
function timed<T>(work: () => T): [T, number] {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return [value, (user + system) / 1e6];
}
