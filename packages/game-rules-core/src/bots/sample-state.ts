import type { Game, StateOf, ViewOf } from "../contract/game.js";
import type { Random } from "../contract/random.js";

/**
 * Draws a state that agrees with a view, guessing whatever the view does not tell. It needs to
 * handle only the view of a seat in turn.
 */
export type SampleState<G extends Game> = (view: ViewOf<G>, random: Random) => StateOf<G>;
