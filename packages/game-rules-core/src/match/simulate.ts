import type { AskingBot } from "../contract/bot.js";
import { botError } from "./bot.js";
import type { Game, GameOver, Move, StateOf } from "../contract/game.js";
import { recall } from "../bots/recall.js";
import { applyTrusted } from "./history.js";
import { checkInteger, isRecord } from "../kit/guards.js";
import type { Match } from "./match.js";
import { checkSeed, randomStream, type Random } from "../contract/random.js";
import { unwrap } from "../contract/result.js";
import { runningAverage, share, type Average, type Share } from "./statistics.js";
import { typedGame, type TypedGame } from "../contract/typed-game.js";
import { stateOf } from "./views.js";

/** How to run a simulation. */
export interface SimulationOptions {
  /** How many games to play, up to a billion. */
  readonly games: number;
  /** The same seed gives the same report. @defaultValue 0 */
  readonly seed?: number | undefined;
  /** A game with this many actions, chance's included, is unfinished. @defaultValue 100,000 */
  readonly maxActions?: number | undefined;
  /** Moves every bot one seat on after each game, to cancel a seat's edge. @defaultValue false */
  readonly rotateSeats?: boolean | undefined;
  /**
   * Fills in the report's `actions`. It lists the legal actions before every move, which can take
   * longer than all the rest.
   *
   * @defaultValue false
   */
  readonly countActions?: boolean | undefined;
  /** Gets the report so far after each hundredth of the games, or each 1,000 if that is sooner, and at the end. */
  readonly onProgress?:
    ((played: number, games: number, report: SimulationReport) => void) | undefined;
}

/** What a simulation found. Lists are in the order of the bots, wherever they sat. */
export interface SimulationReport {
  /** How many games were played. */
  readonly games: number;
  /** The games that each bot won. */
  readonly wins: readonly Share[];
  /** The games that ended with no winner. */
  readonly draws: Share;
  /** The games that were cut off at `maxActions`. */
  readonly unfinished: Share;
  /** Each bot's final score; empty for a game without scores. */
  readonly scores: readonly Average[];
  /** The length of a game, in actions by players. */
  readonly moves: Average;
  /** How many finished games there were of each length, from the shortest. */
  readonly lengths: readonly {
    /** The length, in actions by players. */
    readonly moves: number;
    /** How many games had it. */
    readonly count: number;
  }[];
  /** The games that ended for each `reason`. */
  readonly endings: Readonly<Record<string, Share>>;
  /** With `countActions`, each `type` of action that the game declares or that was ever legal. */
  readonly actions: Readonly<Record<string, ActionCount>>;
}

/** How often one type of action came up in a simulation. */
export interface ActionCount {
  /** At how many moves it was legal. */
  readonly legal: number;
  /** How many times it was played. */
  readonly played: number;
}

/**
 * Plays bots against each other. It keeps counts and no games, so memory does not limit how many.
 *
 * @param from - A game, to play from its start; or a match, to play on from its position. That is the
 * true position, so do not show the report to a player from whom some of it is hidden.
 * @param bots - One for each seat.
 * @throws If a bot's move is refused, or an option is out of range.
 * @example
 * ```ts
 * import { createGoose, simulate } from "goose-rules";
 *
 * const roll = () => ({ type: "roll" }) as const;
 * const report = simulate(createGoose({ players: ["Ann", "Bo"] }), [roll, roll], { games: 1000 });
 * console.log(`Ann wins ${report.wins[0].rate} ± ${report.wins[0].error}`);
 * ```
 */
export function simulate<G extends Game>(
  from: G | Match<G>,
  bots: readonly AskingBot<G>[],
  options: SimulationOptions,
): SimulationReport {
  const game = typedGame("~history" in from ? from.game : from);
  const start = "~history" in from ? stateOf(from) : game.initial;
  const { seats } = game;
  const games = checkInteger(options.games, "games", 1, 1e9);
  const maxActions = checkInteger(options.maxActions ?? 100_000, "maxActions", 1, 1e9);
  const seed = checkSeed(options.seed ?? 0);
  if (bots.length !== seats) {
    throw new RangeError(`bots must have one for each seat, so ${seats}, not ${bots.length}.`);
  }

  const wins = bots.map(() => 0);
  const scores = bots.map(runningAverage);
  const moves = runningAverage();
  const lengths = new Map<number, number>();
  const endings = new Map<string, number>();
  const actions = options.countActions ? actionCounter(game) : undefined;
  const players = actions ? bots.map(actions.watch) : bots;
  let [draws, unfinished, scored] = [0, 0, false];

  const reportOn = (played: number): SimulationReport => ({
    games: played,
    wins: wins.map((count) => share(count, played)),
    draws: share(draws, played),
    unfinished: share(unfinished, played),
    scores: scored ? scores.map((score) => score.read()) : [],
    moves: moves.read(),
    lengths: [...lengths].sort(([a], [b]) => a - b).map(([moves, count]) => ({ moves, count })),
    endings: Object.fromEntries([...endings].map(([why, count]) => [why, share(count, played)])),
    actions: actions?.read() ?? {},
  });

  for (let played = 1; played <= games; played++) {
    const shift = options.rotateSeats ? (played - 1) % seats : 0;
    const botIn = (seat: number) => (seat + seats - shift) % seats;
    // With streams apart, a bot's draws cannot shift the dice, nor one game the next.
    const [chance, choices] = [randomStream(seed, played), randomStream(seed, -played)];
    const seated = players.map((_, seat) => players[botIn(seat)]);
    const end = playOut(game, start, seated, chance, choices, maxActions);

    if (end) {
      moves.add(end.moves);
      countIn(lengths, end.moves);
      countIn(endings, end.turn.reason);
      if (end.turn.winners.length === 0) draws++;
      for (const seat of end.turn.winners) wins[botIn(seat)]++;
      end.turn.scores?.forEach((score, seat) => scores[botIn(seat)].add(score));
      scored ||= end.turn.scores !== undefined;
    } else {
      unfinished++;
    }
    if (played === games || played % Math.min(Math.ceil(games / 100), 1000) === 0) {
      options.onProgress?.(played, games, reportOn(played));
    }
  }
  return reportOn(games);
}

const countIn = <Key>(counts: Map<Key, number>, key: Key) =>
  counts.set(key, (counts.get(key) ?? 0) + 1);

/** Counts, by type, what the bots that it watches could have played and what they did play. */
function actionCounter({ actionTypes = [] }: Game) {
  const legal = new Map(actionTypes.map((type) => [type, 0]));
  const played = new Map<string, number>();
  const typeOf = (action: unknown) =>
    isRecord(action) && typeof action.type === "string" ? action.type : "action";
  return {
    watch:
      <G extends Game>(bot: AskingBot<G>): AskingBot<G> =>
      (view, random, turn) => {
        const listed = turn.legalActions();
        const types = new Set(listed.map(typeOf));
        const action = bot(view, random, { ...turn, legalActions: () => listed });
        // A bot may also play what is never listed, such as resigning.
        for (const type of types.add(typeOf(action))) countIn(legal, type);
        countIn(played, typeOf(action));
        return action;
      },
    read: () =>
      Object.fromEntries(
        [...legal].map(([type, legal]) => [type, { legal, played: played.get(type) ?? 0 }]),
      ),
  };
}

function playOut<G extends Game>(
  game: TypedGame<G>,
  state: StateOf<G>,
  bots: readonly AskingBot<G>[],
  chance: Random,
  choices: Random,
  maxActions: number,
): { turn: GameOver; moves: number } | undefined {
  const start = state;
  const history: Move[] = [];
  const turns = bots.map((_, seat) => ({
    seat,
    legalActions: () => game.legalActions(state, seat),
    recall: () => recall(game, start, history, seat),
  }));
  for (let moves = 0; ;) {
    const turn = game.turn(state);
    if (turn.kind === "over") return { turn, moves };
    if (history.length === maxActions) return undefined;
    if (turn.kind === "chance") {
      const action = game.sampleChance(state, chance);
      state = unwrap(applyTrusted(game, state, "chance", action)).state;
      history.push({ actor: "chance", action });
      continue;
    }
    const [seat] = turn.seats;
    const action = bots[seat](game.view(state, seat), choices, turns[seat]);
    const result = game.apply(state, seat, action);
    if (!result.ok) throw botError(seat, result.error);
    state = result.value.state;
    history.push({ actor: seat, action });
    moves++;
  }
}
