import type { AskingBot } from "./bot.js";
import type { ActionOf, EventOf, Game } from "./game.js";
import type { GameLoader } from "./loader.js";
import type { ParseError, Result } from "./result.js";

/** How many can play. */
export interface SeatRange {
  /** The fewest. */
  readonly min: number;
  /** The most. */
  readonly max: number;
  /** Every number that can play, such as `[2, 4]`, if some between `min` and `max` cannot. */
  readonly only?: readonly number[] | undefined;
}

/** What narration needs besides the events. */
export interface Narration<Setup, Phrases> {
  /** The game's set-up, as in `match.game.setup`. */
  readonly setup: Setup;
  /** The players' names, by seat. */
  readonly names: readonly string[];
  /** Wording of your own. Whatever it leaves out is taken from the rulebook's. */
  readonly phrases?: Partial<Phrases> | undefined;
}

/**
 * All that a program needs to run a game that it knows nothing about. Each game exports one from its
 * `/rulebook` entry, and a `Rulebook[]` holds those of different games.
 */
export interface Rulebook<G extends Game = Game, Phrases = object> extends GameLoader<G> {
  /** How many can play. */
  readonly seats: SeatRange;
  /**
   * With a turn clock, each seat gets this many times the usual time for its first move. It is for a
   * first move that takes long, such as placing a fleet.
   *
   * @defaultValue 1
   */
  readonly firstMoveTurns?: number;
  /**
   * A set-up for these players.
   *
   * @param names - By seat.
   * @param options - Optional, and checked, so they may come from a user. They pick a variant.
   */
  setupFor(names: readonly string[], options?: unknown): Result<G["setup"], ParseError>;
  /** Computer players, by level. Each is an {@link AskingBot}, and plays under any set-up. */
  readonly bots: {
    // TypeScript compares a method's parameters loosely, which lets different games share one list.
    readonly [level: string]: {
      /** @hidden */
      bot(...args: Parameters<AskingBot<G>>): ActionOf<G>;
    }["bot"];
  };
  /** The level to use when nobody has chosen: a key of `bots`. */
  readonly defaultBot: string;
  /** The wording of `narrate`, in English. */
  readonly phrases: Phrases;
  /** Tells events as lines of text. Give it the events that one viewer may see. */
  narrate(events: readonly EventOf<G>[], narration: Narration<G["setup"], Phrases>): string[];
}
