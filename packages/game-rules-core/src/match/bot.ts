import type { ActionOf, Game, RefusalOf, Seat, ViewOf } from "../contract/game.js";
import { play, type Match, type MatchRefusal } from "./match.js";
import type { Random } from "../contract/random.js";
import type { Refusal, Result } from "../contract/result.js";
import { refuseOutOfTurn } from "../contract/turn.js";
import { legalActionsOf, viewOf } from "./views.js";

/**
 * A computer player. It gets its own view and nothing else, so it cannot cheat. Its function may
 * leave out the arguments that it does not need.
 */
export type AskingBot<G extends Game> = (
  view: ViewOf<G>,
  random: Random,
  turn: BotTurn<ActionOf<G>>,
) => ActionOf<G>;

/** What a bot may ask about its turn. It tells nothing that the bot's view does not. */
export interface BotTurn<Action> {
  /** Where the bot sits. */
  readonly seat: Seat;
  /** Lists its legal actions. No list is made for a bot that does not ask. */
  legalActions(): readonly Action[];
}

/**
 * A bot that never asks about its turn.
 *
 * @deprecated Use {@link AskingBot}.
 */
export type Bot<View, Action> = (view: View, random: Random) => Action;

/**
 * A bot for a given game that never asks about its turn.
 *
 * @deprecated Use {@link AskingBot}.
 */
export type BotOf<G extends Game> = Bot<ViewOf<G>, ActionOf<G>>;

export function botError(seat: Seat, refusal: Refusal): Error {
  return new Error(`The bot in seat ${seat} was refused: ${refusal.message}`, { cause: refusal });
}

/**
 * Lets a bot make one move, for an app that shows each move or sets the pace. It is refused as
 * {@link play} refuses, and a bot whose turn it is not is never asked.
 *
 * @param random - For the bot's choice. The match keeps its own source of chance.
 * @example
 * ```ts
 * import { createBattleship, playBot, seededRandom, startMatch, unwrap } from "battleship-rules";
 * import { bots } from "battleship-rules/bots";
 *
 * const start = startMatch(createBattleship(), { seed: 1 });
 * console.log(unwrap(playBot(start, 1, bots.hunter, seededRandom(2))).turn); // seat 0 is to deploy
 * ```
 */
export function playBot<G extends Game>(
  match: Match<G>,
  seat: Seat,
  bot: AskingBot<G>,
  random: Random,
): Result<Match<G>, RefusalOf<G> | MatchRefusal> {
  const legalActions = () => legalActionsOf(match, seat);
  return (
    refuseOutOfTurn(match.turn, seat, match.game.seats) ??
    play<G>(match, seat, bot(viewOf(match, seat), random, { seat, legalActions }))
  );
}

/**
 * Lets bots move until the game is over, or waits for someone else.
 *
 * @param bots - By seat, with `undefined` where a person plays.
 * @param random - For the bots' choices. The match keeps its own source of chance.
 * @throws If a bot's move is refused.
 * @example
 * ```ts
 * import { createBattleship, playBots, seededRandom, startMatch } from "battleship-rules";
 * import { bots } from "battleship-rules/bots";
 *
 * const match = startMatch(createBattleship(), { seed: 1 });
 * console.log(playBots(match, [bots.hunter, bots.random], seededRandom(2)).turn);
 * ```
 */
export function playBots<G extends Game>(
  match: Match<G>,
  bots: readonly (AskingBot<G> | undefined)[],
  random: Random,
): Match<G> {
  for (;;) {
    const { turn } = match;
    const seat = turn.kind === "players" ? turn.seats.find((seat) => bots[seat]) : undefined;
    const bot = bots[seat ?? -1];
    if (seat === undefined || !bot) return match;
    const next = playBot(match, seat, bot, random);
    if (!next.ok) throw botError(seat, next.error);
    match = next.value;
  }
}
