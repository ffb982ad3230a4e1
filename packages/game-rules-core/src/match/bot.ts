import { recall } from "../bots/recall.js";
import type { AskingBot, BotTurn } from "../contract/bot.js";
import type { ActionOf, Game, RefusalOf, Seat } from "../contract/game.js";
import { mapEntries } from "./history.js";
import { historyOf, play, type Match, type MatchRefusal } from "./match.js";
import { secureRandom, type Random } from "../contract/random.js";
import type { Refusal, Result } from "../contract/result.js";
import { refuseOutOfTurn } from "../contract/turn.js";
import { legalActionsOf, viewOf } from "./views.js";

export function botError(seat: Seat, refusal: Refusal): Error {
  return new Error(`The bot in seat ${seat} was refused: ${refusal.message}`, { cause: refusal });
}

/**
 * A bot's third argument, for a program that calls the bot itself.
 *
 * @example
 * ```ts
 * import { botTurnOf, secureRandom, startMatch, viewOf } from "game-rules-core";
 * import { randomBot } from "game-rules-core/bots";
 * import { createGhostDoor } from "ghost-door";
 *
 * const match = startMatch(createGhostDoor());
 * console.log(randomBot(viewOf(match, 0), secureRandom(), botTurnOf(match, 0)));
 * ```
 */
export function botTurnOf<G extends Game>(
  match: Match<G>,
  seat: Seat,
): Required<BotTurn<ActionOf<G>>> {
  const { game } = match;
  const moves = () => mapEntries(historyOf(match), 0, ({ actor, action }) => ({ actor, action }));
  return {
    seat,
    legalActions: () => legalActionsOf(match, seat),
    recall: () => recall(game, game.initial, moves(), seat),
  };
}

/**
 * Lets a bot make one move, for an app that shows each move or sets the pace. It is refused as
 * {@link play} refuses, and a bot whose turn it is not is never asked.
 *
 * @param random - For the bot's choice, in a test. By default it is cryptographic, so that nobody can
 * predict where a bot hides its ships. The match keeps its own source of chance.
 * @example
 * ```ts
 * import { createBattleship, playBot, startMatch, unwrap } from "battleship-rules";
 * import { bots } from "battleship-rules/bots";
 *
 * const start = startMatch(createBattleship());
 * console.log(unwrap(playBot(start, 1, bots.hunter)).turn); // seat 0 is to deploy
 * ```
 */
export function playBot<G extends Game>(
  match: Match<G>,
  seat: Seat,
  bot: AskingBot<G>,
  random: Random = secureRandom(),
): Result<Match<G>, RefusalOf<G> | MatchRefusal> {
  return (
    refuseOutOfTurn(match.turn, seat, match.game.seats) ??
    play<G>(match, seat, bot(viewOf(match, seat), random, botTurnOf(match, seat)))
  );
}

/**
 * Lets bots move until the game is over, or waits for someone else.
 *
 * @param bots - By seat, with `undefined` where a person plays.
 * @param random - For the bots' choices, as in {@link playBot}.
 * @throws If a bot's move is refused.
 * @example
 * ```ts
 * import { createBattleship, playBots, startMatch } from "battleship-rules";
 * import { bots } from "battleship-rules/bots";
 *
 * const match = startMatch(createBattleship());
 * console.log(playBots(match, [bots.hunter, bots.random]).turn);
 * ```
 */
export function playBots<G extends Game>(
  match: Match<G>,
  bots: readonly (AskingBot<G> | undefined)[],
  random: Random = secureRandom(),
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
