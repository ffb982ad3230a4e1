import type { EventOf, Game, RefusalOf, Seat, Viewer, ViewOf } from "../contract/game.js";
import { describe } from "../kit/describe.js";
import { historyOf, play, type ActionInput, type Match, type MatchRefusal } from "./match.js";
import { refuse, type Result } from "../contract/result.js";
import { eventsOf } from "./history.js";
import { indexOfViewer, noticedSince, viewerRevisionsOf, visibilityOf } from "./visibility.js";
import { checkViewer, isSeat } from "../contract/turn.js";
import { checkRevision, viewEvents, viewOf } from "./views.js";

/** All that brings one viewer up to date. It is plain JSON, and safe to send to them. */
export interface CatchUp<G extends Game = Game> {
  /** The viewer's revision now. */
  readonly revision: number;
  /** The position now. */
  readonly view: ViewOf<G>;
  /** What they have not seen yet or, if `undone`, all that they may see of the whole match. */
  readonly events: EventOf<G>[];
  /** Whether something that they had seen was undone, so that `events` replace those they have. */
  readonly undone: boolean;
}

/**
 * A viewer's own revision. It starts from 0 and rises only when they have something new to see, so
 * unlike `match.revision` it tells them nothing of hidden steps.
 *
 * @example
 * ```ts
 * import { createBattleship, play, revisionOf, startMatch, unwrap } from "battleship-rules";
 *
 * const match = unwrap(play(startMatch(createBattleship()), 0, { type: "clear" }));
 * console.log(revisionOf(match, 0), revisionOf(match, 1)); // 1 0
 * ```
 */
export function revisionOf(match: Match, viewer: Viewer): number {
  const { game } = match;
  checkViewer(viewer, game.seats);
  return viewerRevisionsOf(game, historyOf(match))[indexOfViewer(game, viewer)];
}

/**
 * What a viewer has missed since a revision of their own.
 *
 * @param revision - From {@link revisionOf} or the last catch-up; 0 for the whole match.
 * @example
 * ```ts
 * import { catchUp, createGoose, play, startMatch, undo, unwrap } from "goose-rules";
 *
 * const start = startMatch(createGoose({ players: ["Ann", "Bo"] }));
 * const match = unwrap(play(start, 0, { type: "roll" }));
 * const { revision } = catchUp(match, 0, 1);
 * console.log(catchUp(unwrap(undo(match)), revision, 1).undone); // true
 * ```
 */
export function catchUp<G extends Game>(
  match: Match<G>,
  revision: number,
  viewer: Viewer,
): CatchUp<G> {
  const view = viewOf(match, viewer);
  const since = (seen: number) => noticedSince(match.game, historyOf(match), viewer, seen);
  const missed = since(checkRevision(revision));
  const events = viewEvents(match.game, (missed ?? since(0) ?? []).flatMap(eventsOf), viewer);
  return { revision: revisionOf(match, viewer), view, events, undone: !missed };
}

/**
 * {@link play} for a player who was looking at a revision of their own, as a server needs it. The move
 * is refused as `stale-revision` if they have had something new to see since.
 *
 * Players who share a turn, as while both sides deploy, often move at the same moment. Such a move is
 * accepted as long as its question stands: the seat has stayed in turn with the same legal actions,
 * and nobody has come into turn.
 *
 * @example
 * ```ts
 * import { createBattleship, playAt, startMatch, unwrap } from "battleship-rules";
 *
 * const start = startMatch(createBattleship());
 * const match = unwrap(playAt(start, 0, { type: "clear" }, 0));
 * console.log(playAt(match, 1, { type: "clear" }, 0).ok); // true
 * console.log(playAt(match, 0, { type: "clear" }, 0).ok); // false
 * ```
 */
export function playAt<G extends Game, Input = unknown>(
  match: Match<G>,
  seat: Seat,
  action: ActionInput<G, Input>,
  revision: number,
): Result<Match<G>, RefusalOf<G> | MatchRefusal> {
  const { game } = match;
  if (!isSeat(seat, game.seats)) {
    return refuse("unknown-actor", `There is no seat ${describe(seat)}.`);
  }
  const missed = noticedSince(game, historyOf(match), seat, revision);
  if (missed?.every((entry) => visibilityOf(game, entry).stillAsked.includes(seat))) {
    return play<G>(match, seat, action);
  }
  const made = `The move was made on revision ${describe(revision)}`;
  return refuse("stale-revision", `${made}, but yours is ${revisionOf(match, seat)}.`);
}
