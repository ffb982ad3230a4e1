import type { Game, Move, Seat } from "../contract/game.js";
import { sameJson } from "../contract/json.js";

/** How many earlier views a bot can recall. */
const RECALLED = 12;

/** A view that a seat had, and the action that it made from there, if it was the one to move on. */
export interface Moment {
  readonly view: unknown;
  readonly action?: unknown;
}

/**
 * What `BotTurn.recall` gives after some moves from `start`. A move by somebody else that left the
 * seat's view as it was is left out, so the list does not tell that it happened.
 */
export function recall(game: Game, start: unknown, moves: readonly Move[], seat: Seat): Moment[] {
  const states = [start];
  for (const { actor, action } of moves) {
    const result = game.apply(states.at(-1), actor, action);
    states.push(result.ok ? result.value.state : states.at(-1));
  }
  const moments: Moment[] = [];
  let later = game.view(states.at(-1), seat);
  for (let index = moves.length - 1; index >= 0 && moments.length < RECALLED; index--) {
    const view = game.view(states[index], seat);
    if (moves[index].actor === seat) moments.unshift({ view, action: moves[index].action });
    else if (!sameJson(view, later)) moments.unshift({ view });
    later = view;
  }
  return moments;
}
