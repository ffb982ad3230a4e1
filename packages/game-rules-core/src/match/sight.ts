// A viewer's revision counts the steps that showed them something: an event, a change of turn or of
// their view, or an action of their own. Lists of revisions are by seat, with the spectator's last.
import type { Game, Viewer } from "../contract/game.js";
import { applyTrusted, eventsOf, type History, type Sight, type Step } from "./history.js";
import { sameJson } from "../contract/json.js";
import { range } from "../kit/lists.js";

export const placeOf = (game: Game, viewer: Viewer) =>
  viewer === "spectator" ? game.seats : viewer;

export function viewerRevisionsOf(game: Game, history: History): readonly number[] {
  return history.viewerRevisions ?? revisionsAt(game, history.last, history.revision);
}

/** The viewers' revisions at `revision`, if all of them saw whatever was undone since `step`. */
export function revisionsAt(game: Game, step: Step | undefined, revision: number): number[] {
  const undone = revision - (step?.revision ?? 0);
  const revisions = step ? sightOf(game, step).revisions : Array<number>(game.seats + 1).fill(0);
  return revisions.map((seen) => seen + undone);
}

const revisionsBefore = (game: Game, step: Step) =>
  step.viewerRevisions ?? revisionsAt(game, step.previous, step.revision - 1);

export function hasSeen(game: Game, step: Step, place: number): boolean {
  return sightOf(game, step).revisions[place] > revisionsBefore(game, step)[place];
}

/**
 * The steps that a viewer has seen since a revision of theirs, oldest first; or `undefined` if that
 * revision is no part of this history.
 */
export function stepsSeenSince(
  game: Game,
  history: History,
  viewer: Viewer,
  revision: number,
): Step[] | undefined {
  const place = placeOf(game, viewer);
  const steps: Step[] = [];
  let reached = viewerRevisionsOf(game, history)[place];
  for (let step = history.last; step && reached > revision; step = step.previous) {
    if (!hasSeen(game, step, place)) continue;
    reached = sightOf(game, step).revisions[place];
    if (reached <= revision) break;
    steps.push(step);
    reached = revisionsBefore(game, step)[place];
  }
  return reached === revision || revision === 0 ? steps.reverse() : undefined;
}

export function sightOf(game: Game, step: Step): Sight {
  if (step.sight) return step.sight;
  const unseen = [];
  let known = step.previous;
  for (; known && !known.sight?.after; known = known.previous) unseen.push(known);
  let state = known?.sight?.after ? known.sight.after.state : game.initial;
  for (const earlier of unseen.reverse()) state = look(game, earlier, state).after.state;
  return look(game, step, state);
}

function look(game: Game, step: Step, before: unknown) {
  const { actor, previous } = step;
  const result = applyTrusted(game, before, actor, step.action);
  const state = result.ok ? result.value.state : before;
  const turn = game.turn(before);
  const turnChanged = !sameJson(turn, game.turn(state));
  const events = eventsOf(step);
  const sees = (viewer: Viewer) =>
    turnChanged ||
    viewer === actor ||
    events.some((event) => game.viewEvent(event, viewer) !== undefined) ||
    !sameJson(game.view(before, viewer), game.view(state, viewer));

  const viewers = [...range(game.seats), "spectator" as const];
  const inTurn: readonly number[] = turn.kind === "players" ? turn.seats : [];
  const sight = {
    revisions: revisionsBefore(game, step).map((seen, at) => seen + Number(sees(viewers[at]))),
    alongside: inTurn.some((seat) => seat === actor) ? inTurn.filter((seat) => seat !== actor) : [],
    after: { state },
  };
  if (previous?.sight) previous.sight.after = undefined;
  step.sight = sight;
  return sight;
}
