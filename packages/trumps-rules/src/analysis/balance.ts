import { seededRandom, type AskingBot, type Average, type Share } from "game-rules-core";
import { checkInteger, range, runningAverage, share } from "game-rules-core/kit";
import { defaultComputer } from "../computer.js";
import type { TrumpsGame } from "../trumps.js";
import { cardBalances, unbeaten, type CardBalance } from "./card-balance.js";
import { playOut } from "./play-out.js";

const MAX_GAMES = 1_000_000;

/** How the games behind a balance report are played. */
export interface BalanceOptions {
  /** How many, up to a million. @defaultValue 1,000 */
  readonly games?: number | undefined;
  /** The same seed gives the same report. @defaultValue 0 */
  readonly seed?: number | undefined;
  /** Who plays in every seat. @defaultValue `bots.standard` */
  readonly bot?: AskingBot<TrumpsGame> | undefined;
  /** Called about a hundred times, the last of them when all games are played. */
  readonly onProgress?: ((played: number, games: number) => void) | undefined;
}

/** How well a theme plays. What it says of cards is exact; what it says of games is sampled. */
export interface BalanceReport {
  /** In the theme's order. */
  readonly cards: readonly CardBalance[];
  /** The cards that beat no other in any category. They can at best tie. */
  readonly neverWin: readonly number[];
  /** The cards that no other beats in any category. They can at worst tie. */
  readonly neverLose: readonly number[];
  /** How many games were played. */
  readonly games: number;
  /** By seat: the games won. */
  readonly wins: readonly Share[];
  /** The games that nobody won. */
  readonly draws: Share;
  /** The first chooser's share of the games, less the average of the others' shares. 0 is fair. */
  readonly firstPlayerAdvantage: Average;
  /** The length of a game, in showdowns. */
  readonly rounds: Average & {
    /** The fewest seen. */
    readonly shortest: number;
    /** At least half of the games took no more than this. */
    readonly median: number;
    /** The most seen. */
    readonly longest: number;
  };
  /** The games that were still going at the rules' `maxRounds`. */
  readonly roundLimit: Share;
}

/**
 * Reports on the balance of a game's theme, under its rules and for its number of players.
 *
 * @throws A `RangeError` if an option is out of range.
 * @example
 * ```ts
 * import { createTrumps } from "trumps-rules";
 * import { balanceReport } from "trumps-rules/analysis";
 * import { animals } from "trumps-rules/themes";
 *
 * const report = balanceReport(createTrumps({ theme: animals }), { games: 200 });
 * for (const { name, strength } of report.cards) console.log(name, strength.toFixed(2));
 * console.log(`Half of the games end within ${report.rounds.median} showdowns.`);
 * ```
 */
export function balanceReport(game: TrumpsGame, options: BalanceOptions = {}): BalanceReport {
  const cards = cardBalances(game.setup);
  return {
    cards,
    neverWin: cards.filter(({ strength }) => strength === 0).map(({ card }) => card),
    neverLose: unbeaten(game.setup),
    ...playGames(game, options),
  };
}

function playGames(game: TrumpsGame, options: BalanceOptions) {
  const { seed = 0, bot = defaultComputer, onProgress } = options;
  const games = checkInteger(options.games ?? 1000, "games", 1, MAX_GAMES);
  const random = seededRandom(seed);
  const wins = range(game.seats).map(() => 0);
  const lengths = new Uint32Array(games);
  const [length, advantage] = [runningAverage(), runningAverage()];
  let [draws, cutOff] = [0, 0];

  for (let played = 1; played <= games; played++) {
    const { first, end } = playOut(game, bot, random);
    const { turn, rounds } = end;
    const winner = turn.kind === "over" ? turn.winners.at(0) : undefined;
    if (winner === undefined) draws++;
    else wins[winner]++;
    if (turn.kind === "over" && turn.reason === "round-limit") cutOff++;
    advantage.add(winner === undefined ? 0 : winner === first ? 1 : -1 / (game.seats - 1));
    length.add(rounds);
    lengths[played - 1] = rounds;
    if (played === games || played % Math.ceil(games / 100) === 0) onProgress?.(played, games);
  }

  lengths.sort();
  return {
    games,
    wins: wins.map((count) => share(count, games)),
    draws: share(draws, games),
    firstPlayerAdvantage: advantage.read(),
    rounds: {
      ...length.read(),
      shortest: lengths[0],
      median: lengths[Math.ceil(games / 2) - 1],
      longest: lengths[games - 1],
    },
    roundLimit: share(cutOff, games),
  };
}
