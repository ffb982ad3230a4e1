// Who noticed which action. A viewer notices an action of their own, and one that shows them an event,
// changes their view or changes the turn. Their revision counts the actions that they have noticed.
import type { Game, Seat, Viewer } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import { range } from "../kit/lists.js";
import {
  applyTrusted,
  entryAt,
  eventsOf,
  isEntry,
  type Checkpoint,
  type Entry,
  type History,
} from "./history.js";

/** One revision for each viewer: the seats in order, and then the spectator. */
type Revisions = readonly number[];

/** What one action meant for the viewers. */
interface Visibility {
  readonly before: Revisions;
  readonly after: Revisions;
  /** The seats that shared the turn with the actor, and still face the same question. */
  readonly stillAsked: readonly Seat[];
}

// Visibility is worked out on demand, so plain play pays nothing for it. These caches only save doing
// that twice, and lose an item when its history is dropped.
const visibilityCache = new WeakMap<Entry, Visibility>();
const checkpointCache = new WeakMap<Checkpoint, Revisions>();
/** The state after the newest entry that was examined, from which to examine the next. */
const stateCache = new WeakMap<Entry, unknown>();

export const indexOfViewer = (game: Game, viewer: Viewer) =>
  viewer === "spectator" ? game.seats : viewer;

export function viewerRevisionsOf(game: Game, history: History): Revisions {
  return history.viewerRevisions ?? revisionsAt(game, history.last, history.revision);
}

/** The viewers' revisions at `revision`, if all of them noticed every undo since `link`. */
export function revisionsAt(game: Game, link: Entry | Checkpoint, revision: number): Revisions {
  const revisions = isEntry(link) ? visibilityOf(game, link).after : atCheckpoint(game, link);
  const undos = revision - link.revision;
  return undos === 0 ? revisions : revisions.map((own) => own + undos);
}

function atCheckpoint(game: Game, checkpoint: Checkpoint): Revisions {
  const uncached = [];
  let earlier: Checkpoint | undefined = checkpoint;
  for (; earlier && !checkpointCache.has(earlier); earlier = earlier.previous) {
    uncached.push(earlier);
  }
  // Oldest first, so that only one checkpoint's entries are unpacked at a time.
  for (const next of uncached.reverse()) {
    const last = entryAt(next);
    const start = Array<number>(game.seats + 1).fill(0);
    checkpointCache.set(next, last ? visibilityOf(game, last).after : start);
  }
  return checkpointCache.get(checkpoint) as Revisions;
}

/**
 * The entries that a viewer has noticed since a revision of theirs, oldest first. It is `undefined`
 * if that revision is no part of this history, as after an undo.
 */
export function noticedSince(
  game: Game,
  history: History,
  viewer: Viewer,
  revision: number,
): Entry[] | undefined {
  const index = indexOfViewer(game, viewer);
  const entries: Entry[] = [];
  let reached = viewerRevisionsOf(game, history)[index];
  let link = history.last;
  for (let entry; reached > revision && (entry = entryAt(link)); link = entry.previous) {
    const { before, after } = visibilityOf(game, entry);
    if (after[index] === before[index]) continue;
    reached = after[index];
    if (reached <= revision) break;
    entries.push(entry);
    reached = before[index];
  }
  return reached === revision || revision === 0 ? entries.reverse() : undefined;
}

export function visibilityOf(game: Game, entry: Entry): Visibility {
  const cached = visibilityCache.get(entry);
  if (cached) return cached;
  const pending = [entry];
  let link = entry.previous;
  for (; isEntry(link) && !stateCache.has(link); link = link.previous) pending.push(link);

  let state = isEntry(link) ? stateCache.get(link) : link.state;
  for (const next of pending.reverse()) {
    const result = applyTrusted(game, state, next.actor, next.action);
    // An action of `ignoredInSaves` is refused, and changes nothing.
    const after = result.ok ? result.value.state : state;
    if (!visibilityCache.has(next)) visibilityCache.set(next, examine(game, next, state, after));
    state = after;
  }
  if (isEntry(link)) stateCache.delete(link);
  stateCache.set(entry, state);
  return visibilityCache.get(entry) as Visibility;
}

function examine(game: Game, entry: Entry, from: unknown, to: unknown): Visibility {
  const turnChanged = !sameJson(game.turn(from), game.turn(to));
  const events = eventsOf(entry);
  const noticed = [...range(game.seats), "spectator" as const].map(
    (viewer) =>
      turnChanged ||
      viewer === entry.actor ||
      events.some((event) => game.viewEvent(event, viewer) !== undefined) ||
      !sameJson(game.view(from, viewer), game.view(to, viewer)),
  );
  const before = entry.viewerRevisions ?? revisionsAt(game, entry.previous, entry.revision - 1);

  const [asked, askedNow] = [seatsInTurn(game, from), seatsInTurn(game, to)];
  const isSameRound =
    asked.some((seat) => seat === entry.actor) && askedNow.every((seat) => asked.includes(seat));
  // Listing actions can be slow, and nobody asks about an action that the seat did not notice.
  const hasSameChoices = (seat: Seat) =>
    !noticed[seat] || sameJson(game.legalActions(from, seat), game.legalActions(to, seat));
  return {
    before,
    after: before.map((own, index) => own + Number(noticed[index])),
    stillAsked: isSameRound
      ? askedNow.filter((seat) => seat !== entry.actor && hasSameChoices(seat))
      : [],
  };
}

function seatsInTurn(game: Game, state: unknown): readonly Seat[] {
  const turn = game.turn(state);
  return turn.kind === "players" ? turn.seats : [];
}
