import type { AskingBot, BotTurn } from "../contract/bot.js";
import type { ActionOf, Game, Seat, StateOf, ViewOf } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import { checkInteger, reject } from "../kit/guards.js";
import { typedGame } from "../contract/typed-game.js";
import { range } from "../kit/lists.js";
import type { Random } from "../contract/random.js";
import { Budget, DEFAULT_ITERATIONS, type Limits } from "./budget.js";
import { PayoffScale } from "./payoffs.js";
import type { Problem } from "./play-out.js";
import { improveOn } from "./policy-search.js";
import type { SampleState } from "./sample-state.js";
import { TreeSearch } from "./tree-search.js";
import { winInOne } from "./win-in-one.js";

/** How {@link searchBot} thinks. */
export interface SearchOptions<G extends Game> {
  /**
   * Guesses a state from a view.
   *
   * @defaultValue The game's own, which a public game and one made from a table or cards have
   */
  readonly sampleState?: SampleState<G> | undefined;
  /**
   * How many games it plays out for each move, up to ten million.
   *
   * @defaultValue 1,000; with `thinkMs`, as many as there is time for
   */
  readonly iterations?: number | undefined;
  /**
   * How long it thinks about a move, up to an hour. It needs a `clock`, and blocks its thread
   * meanwhile. With `iterations` too, it stops at whichever comes first.
   */
  readonly thinkMs?: number | undefined;
  /**
   * Tells the time in milliseconds, as `performance` and `Date` do. With one that stands still, as a
   * nulled `Clock` does, the bot counts games as if it had no `thinkMs`.
   */
  readonly clock?: { now(): number } | undefined;
  /**
   * A quick bot that plays the games out, in every seat, in place of random moves. Its own choice
   * stands unless another move does better beyond noise. Guesses at the secrets favour those with
   * which it would have made the others' last moves.
   */
  readonly policy?: AskingBot<G> | undefined;
  /** A game that it plays out is cut short after this many actions, chance's included. @defaultValue 1,000 */
  readonly maxActions?: number | undefined;
  /**
   * What a game that is cut short is worth, by seat. More is better, on any scale: the bot puts these
   * between a loss and a win. In a game that is played for its score, give the scores that you expect.
   *
   * @defaultValue A draw, with a score of 0
   */
  readonly evaluate?: ((state: StateOf<G>) => readonly number[]) | undefined;
}

/**
 * A bot for any game, which plays out many games from guesses at what it cannot see: by
 * information-set Monte Carlo tree search, or with a `policy`, by trying each move against the
 * policy's own. It follows the game's `playsFor`: it tries to win soon or else lose late, or to score as
 * much as it can. It knows only what its seat has seen. Without `thinkMs`, the same `Random` gives the
 * same move.
 *
 * The bot needs no third argument if its view shows which of the seats in turn it is.
 *
 * @throws A `RangeError` if an option is out of range.
 * @example
 * ```ts
 * import { randomBot, searchBot } from "game-rules-core/bots";
 * import { createTrumps, simulate } from "trumps-rules";
 * import { bots, sampleState } from "trumps-rules/bots";
 * import { animals } from "trumps-rules/themes";
 *
 * const game = createTrumps({ theme: animals });
 * const bot = searchBot(game, { sampleState, policy: bots.standard, thinkMs: 10, clock: Date });
 * console.log(simulate(game, [bot, randomBot], { games: 2 }).wins[0].count);
 * ```
 */
export function searchBot<G extends Game>(
  game: G,
  options: SearchOptions<NoInfer<G>> = {},
): (view: ViewOf<G>, random: Random, turn?: BotTurn<ActionOf<G>>) => ActionOf<G> {
  const { sampleState = typedGame(game).sampleState?.bind(game), policy, evaluate } = options;
  checkFunction(sampleState, "sampleState");
  if (policy !== undefined) checkFunction(policy, "policy");
  if (evaluate !== undefined) checkFunction(evaluate, "evaluate");
  const limits = checkLimits(options);
  const maxActions = checkInteger(options.maxActions ?? 1000, "maxActions", 1, 1e9);
  const settings = { game, sampleState, maxActions, evaluate };

  return (view, random, turn) => {
    const budget = new Budget(limits);
    const guess = () => sampleState(view, random);
    const state = guess();
    const seat = turn?.seat ?? seatOf(game, state, view);
    const legal = game.legalActions(state, seat);
    if (legal.length === 0) {
      throw new RangeError(`Seat ${seat} has no legal action in the state that sampleState gave.`);
    }
    if (legal.length === 1) return legal[0];

    const scales = range(game.seats).map((seat) => new PayoffScale(seat));
    const problem = { ...settings, seat, view, legal, guess, random, budget, scales } as Problem;
    const win = game.playsFor === "score" ? undefined : winInOne(problem, state);
    if (win?.winners === 1) return win.action;
    const found = policy
      ? improveOn(policy, problem, turn?.recall?.() ?? [])
      : new TreeSearch(problem).run();
    // A shared win may be a tie. It is passed over only if the search saw a win with fewer winners.
    return win && win.winners <= scales[seat].fewestWinners ? win.action : found;
  };
}

function checkFunction(value: unknown, field: string): asserts value is object {
  if (typeof value !== "function") reject(field, "a function", value);
}

function checkLimits<G extends Game>({ iterations, thinkMs, clock }: SearchOptions<G>): Limits {
  const count = checkInteger(iterations ?? DEFAULT_ITERATIONS, "iterations", 1, 1e7);
  if (thinkMs === undefined) return { iterations: count, time: undefined };
  const ms = checkInteger(thinkMs, "thinkMs", 1, 3_600_000);
  if (typeof clock?.now !== "function" || !Number.isFinite(clock.now())) {
    reject("clock", "something whose now() gives milliseconds, such as performance", clock);
  }
  return { iterations: iterations ?? Infinity, time: { ms, clock } };
}

function seatOf(game: Game, state: unknown, view: unknown): Seat {
  const turn = game.turn(state);
  const seats = (turn.kind === "players" ? turn.seats : []).filter((seat) =>
    sameJson(game.view(state, seat), view),
  );
  if (seats.length === 1) return seats[0];
  throw new RangeError(
    seats.length === 0
      ? "This is not the view of a seat in turn, or sampleState gave a state that disagrees with it."
      : `This may be the view of seat ${seats.join(" or ")}: give the bot { seat, legalActions } too.`,
  );
}
