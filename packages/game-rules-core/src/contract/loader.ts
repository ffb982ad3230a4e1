import type { Game } from "./game.js";
import { sameJson } from "./json.js";
import { ok, type ParseError, type Result } from "./result.js";

const MAX_REUSED = 32;

/** One version of a game's rules. */
export interface RulesVersion<G extends Game> {
  /** Checks an untrusted set-up. */
  parseSetup(input: unknown): Result<G["setup"], ParseError>;
  /** Creates the game from a checked set-up. */
  create(setup: G["setup"]): G;
}

/** How to get a game back from the set-up in a saved match. */
export interface GameLoader<G extends Game> extends RulesVersion<G> {
  /** The game's {@link Game.name}. */
  readonly name: string;
  /** The rules as they were, by version. A match saved under them loads, and goes on under them. */
  readonly earlier?: Readonly<Record<number, RulesVersion<G>>> | undefined;
}

/**
 * Wraps a loader or rulebook so that it remembers the last 32 games that it created. When one of their
 * set-ups comes again, it gives the same game with no further work. It is for a server, where many matches share a few set-ups.
 *
 * @param loader - A rulebook, or anything else that `loadMatch` takes.
 * @example
 * ```ts
 * import { createGhostDoor, loadMatch, reuseGames, saveMatch, startMatch, unwrap } from "ghost-door";
 * import { ghostDoor } from "ghost-door/rulebook";
 *
 * const loader = reuseGames(ghostDoor);
 * const saved = saveMatch(startMatch(createGhostDoor()));
 * console.log(unwrap(loadMatch(saved, loader)).game === unwrap(loadMatch(saved, loader)).game); // true
 * ```
 */
export function reuseGames<Loader extends GameLoader<Game>>(loader: Loader): Loader {
  let games: Game[] = [];
  const find = (setup: unknown) => games.find((game) => sameJson(game.setup, setup));
  return {
    ...loader,
    parseSetup(input) {
      const game = find(input);
      return game ? ok(game.setup) : loader.parseSetup(input);
    },
    create(setup) {
      const game = find(setup) ?? loader.create(setup);
      games = [game, ...games.filter((other) => other !== game)].slice(0, MAX_REUSED);
      return game;
    },
  };
}
