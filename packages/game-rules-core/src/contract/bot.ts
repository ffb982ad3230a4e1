import type { ActionOf, Game, Seat, ViewOf } from "./game.js";
import type { Random } from "./random.js";

/**
 * A computer player. It gets its own view and nothing else, so it cannot cheat. Its function may
 * leave out the arguments that it does not need.
 */
export type AskingBot<G extends Game> = (
  view: ViewOf<G>,
  random: Random,
  turn: BotTurn<ActionOf<G>>,
) => ActionOf<G>;

/** What a bot may ask about its turn. It tells nothing that the bot's seat has not seen. */
export interface BotTurn<Action> {
  /** Where the bot sits. */
  readonly seat: Seat;
  /** Lists its legal actions. No list is made for a bot that does not ask. */
  legalActions(): readonly Action[];
  /** The last dozen views that this seat had, oldest first. `searchBot` reads the others' moves from them. */
  recall?(): readonly {
    /** What the seat saw. */
    readonly view: unknown;
    /** What it did next, if the next move was its own. */
    readonly action?: unknown;
  }[];
}
