import type { ActionOf, EventOf, Game, Seat, StateOf, Viewer, ViewOf } from "../contract/game.js";
import { eventsOf, mapEntries } from "./history.js";
import { copyJson } from "../contract/json.js";
import { describe } from "../kit/describe.js";
import { historyOf, type Match } from "./match.js";
import { checkViewer } from "../contract/turn.js";

/**
 * The position as one viewer may know it. It is plain JSON, and safe to send to them.
 *
 * @example
 * ```ts
 * import { createTrumps, startMatch, viewOf } from "trumps-rules";
 * import { soccerPlayers } from "trumps-rules/themes";
 *
 * const match = startMatch(createTrumps({ theme: soccerPlayers }));
 * console.log(viewOf(match, 0).card, viewOf(match, "spectator").card); // an index, then null
 * ```
 */
export function viewOf<G extends Game>(match: Match<G>, viewer: Viewer): ViewOf<G> {
  checkViewer(viewer, match.game.seats);
  return match.game.view(stateOf(match), viewer) as ViewOf<G>;
}

/**
 * What has happened after a revision, in order, as one viewer may see it. Events that were undone
 * are left out; `catchUp` says when that has happened.
 *
 * @param revision - An earlier `match.revision`; 0 for the whole match.
 * @example
 * ```ts
 * import { createGoose, eventsSince, play, startMatch, unwrap } from "goose-rules";
 *
 * const before = startMatch(createGoose({ players: ["Ann", "Bo"] }));
 * const after = unwrap(play(before, 0, { type: "roll" }));
 * console.log(eventsSince(after, before.revision, "spectator"));
 * ```
 */
export function eventsSince<G extends Game>(
  match: Match<G>,
  revision: number,
  viewer: Viewer,
): EventOf<G>[] {
  checkViewer(viewer, match.game.seats);
  const events = mapEntries(historyOf(match), checkRevision(revision), eventsOf);
  return viewEvents(match.game, events.flat(), viewer);
}

export function checkRevision(revision: number): number {
  if (Number.isInteger(revision) && revision >= 0) return revision;
  throw new RangeError(`revision must be a whole number from 0, not ${describe(revision)}.`);
}

export function viewEvents<G extends Game>(
  game: G,
  events: unknown[],
  viewer: Viewer,
): EventOf<G>[] {
  return events
    .map((event) => copyJson(game.viewEvent(event, viewer)))
    .filter((event) => event !== undefined);
}

/**
 * Every single step open to a seat now. The list tells them nothing that their view does not.
 *
 * @example
 * ```ts
 * import { createGhostDoor, legalActionsOf, startMatch } from "ghost-door";
 *
 * legalActionsOf(startMatch(createGhostDoor()), 0); // open door 1, 2 or 3
 * ```
 */
export function legalActionsOf<G extends Game>(
  match: Match<G>,
  seat: Seat,
): readonly ActionOf<G>[] {
  return match.game.legalActions(stateOf(match), seat);
}

/**
 * The whole state, **secrets included**, for the game's own functions and for analysis. Players get
 * {@link viewOf} instead.
 *
 * @example
 * ```ts
 * import { createGhostDoor, startMatch, stateOf } from "ghost-door";
 *
 * const game = createGhostDoor();
 * game.apply(stateOf(startMatch(game, "manual")), 0, { type: "open", door: 1 });
 * ```
 */
export function stateOf<G extends Game>(match: Match<G>): StateOf<G> {
  return historyOf(match).state;
}
