import type { BotTurn } from "../bot.js";
import type { ActionOf, Game, Seat, ViewOf } from "../game.js";
import { sameJson } from "../json.js";
import { checkInteger, reject } from "../kit/guards.js";
import type { Random } from "../random.js";
import type { SampleState } from "./sample-state.js";
import { Search } from "./search.js";

/** How {@link searchBot} thinks. */
export interface SearchOptions<G extends Game> {
  /** Guesses a state from a view. Where the view is the state, it is `(view) => view`. */
  readonly sampleState: SampleState<G>;
  /** How many games it plays out for each move, up to ten million. @defaultValue 1,000 */
  readonly iterations?: number | undefined;
  /** A game that it plays out counts as a draw after this many actions. @defaultValue 1,000 */
  readonly maxActions?: number | undefined;
}

/**
 * A bot for any game, by information-set Monte Carlo tree search. It sees only its view, and the
 * same view and `Random` give the same move. It plays to win, or where there are no winners, to
 * score the most.
 *
 * The bot needs no third argument if its view shows which of the seats in turn it is.
 *
 * @throws A `RangeError` if an option is out of range.
 * @example
 * ```ts
 * import { randomBot, searchBot } from "game-rules-core/bots";
 * import { createTrumps, simulate } from "trumps-rules";
 * import { sampleState } from "trumps-rules/bots";
 * import { animals } from "trumps-rules/themes";
 *
 * const game = createTrumps({ theme: animals });
 * const bot = searchBot(game, { sampleState, iterations: 100 });
 * console.log(simulate(game, [bot, randomBot], { games: 2 }).wins[0].count);
 * ```
 */
export function searchBot<G extends Game>(
  game: G,
  options: SearchOptions<NoInfer<G>>,
): (view: ViewOf<G>, random: Random, turn?: BotTurn<ActionOf<G>>) => ActionOf<G> {
  const { sampleState } = options;
  if (typeof sampleState !== "function") reject("sampleState", "a function", sampleState);
  const iterations = checkInteger(options.iterations ?? 1000, "iterations", 1, 1e7);
  const maxActions = checkInteger(options.maxActions ?? 1000, "maxActions", 1, 1e9);

  return (view, random, turn) => {
    const guess = sampleState(view, random);
    const seat = turn?.seat ?? seatOf(game, guess, view);
    const legal = game.legalActions(guess, seat);
    if (legal.length === 0) {
      throw new RangeError(`Seat ${seat} has no legal action in the state that sampleState gave.`);
    }
    if (legal.length === 1) return legal[0];

    const search = new Search(game, seat, random);
    for (let done = 0; done < iterations; done++) {
      search.iterate(sampleState(view, random), maxActions);
    }
    return search.best(legal);
  };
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
