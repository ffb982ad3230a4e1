import type { ActionOf, EventOf, Game, OutcomeOf, RefusalOf, StateOf, ViewOf } from "./game.js";

/**
 * The same game, for code that is generic in `G`. There TypeScript takes `game.view(...)` for
 * `unknown`; through this it is a `ViewOf<G>`, and likewise for states, actions and events.
 *
 * @example
 * ```ts
 * import { typedGame, type Game, type ViewOf } from "game-rules-core";
 *
 * export const firstView = <G extends Game>(game: G): ViewOf<G> =>
 *   typedGame(game).view(game.initial, "spectator");
 * ```
 */
export function typedGame<G extends Game>(game: G): TypedGame<G> {
  return game as Game as TypedGame<G>;
}

/** A {@link Game} whose types are named after `G`. */
export type TypedGame<G extends Game> = Game<{
  /** @hidden */ setup: G["setup"];
  /** @hidden */ state: StateOf<G>;
  /** @hidden */ action: ActionOf<G>;
  /** @hidden */ outcome: OutcomeOf<G>;
  /** @hidden */ event: EventOf<G>;
  /** @hidden */ view: ViewOf<G>;
  /** @hidden */ reason: string;
  /** @hidden */ refusal: RefusalOf<G>;
}>;
