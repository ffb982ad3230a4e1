import type { Actor, Game, Transition } from "../contract/game.js";
import type { ChanceSource } from "../contract/random.js";
import { ok, unwrap, type Refusal, type Result } from "../contract/result.js";

/** The most actions that a match holds, and so the most that a saved match may list. */
export const MAX_ACTIONS = 1_000_000;

/** To save memory, an entry with more events than this works them out again when asked. */
const MAX_KEPT_EVENTS = 16;

/** All that is needed to play an action again. */
export interface PastAction {
  readonly actor: Actor;
  readonly action: unknown;
  /** The match's revision after the action. If it is left out, the revision rose by one. */
  readonly revision?: number | undefined;
  /** See {@link History.viewerRevisions}, for an undo just before this action. */
  readonly viewerRevisions?: readonly number[] | undefined;
}

/** One action and its events. Entries link backwards, so matches share their past and never copy it. */
export interface Entry extends PastAction {
  readonly previous: Entry | Checkpoint;
  readonly events: readonly unknown[] | (() => readonly unknown[]);
  readonly revision: number;
}

/** Where a chain of entries begins: the start of the match, or a point in a long one that was loaded. */
export interface Checkpoint extends Pick<History, "state" | "length" | "draws" | "revision"> {
  readonly previous?: Checkpoint;
  /** Replays the actions since the previous checkpoint, and gives the entry of the last one. */
  readonly unpack?: () => Entry;
}

/** The secret half of a match. Earlier states are not kept, since they can be replayed. */
export interface History {
  readonly chance: ChanceSource;
  readonly state: unknown;
  readonly last: Entry | Checkpoint;
  /** How many actions there have been. */
  readonly length: number;
  /** How many of them were chance's. */
  readonly draws: number;
  /** It runs ahead of `length` after an undo, so that no revision ever names two positions. */
  readonly revision: number;
  /**
   * Each viewer's own revision. It is given only just after an undo of something that some viewer
   * never saw, because the entries that remain cannot tell who was affected.
   */
  readonly viewerRevisions: readonly number[] | undefined;
}

export const isEntry = (link: Entry | Checkpoint): link is Entry => "actor" in link;

export function historyAt(last: Checkpoint, chance: ChanceSource): History {
  const { state, length, draws, revision } = last;
  return { chance, state, last, length, draws, revision, viewerRevisions: undefined };
}

export const emptyHistory = (game: Game, chance: ChanceSource) =>
  historyAt({ state: game.initial, length: 0, draws: 0, revision: 0 }, chance);

export function extend(
  game: Game,
  history: History,
  actor: Actor,
  action: unknown,
  { state, events }: Transition<unknown, unknown>,
): History {
  const revision = history.revision + 1;
  return {
    chance: history.chance,
    state,
    last: {
      previous: history.last,
      actor,
      action,
      events:
        events.length > MAX_KEPT_EVENTS ? lazyEvents(game, history.state, actor, action) : events,
      revision,
      viewerRevisions: history.viewerRevisions,
    },
    length: history.length + 1,
    draws: history.draws + (actor === "chance" ? 1 : 0),
    revision,
    viewerRevisions: undefined,
  };
}

const lazyEvents = (game: Game, before: unknown, actor: Actor, action: unknown) => () =>
  unwrap(game.apply(before, actor, action)).events;

export const eventsOf = ({ events }: Entry) => (typeof events === "function" ? events() : events);

/** Plays an action that the game itself gave, as quickly as the game can. */
export const applyTrusted = (game: Game, state: unknown, actor: Actor, action: unknown) =>
  game.applyTrusted?.(state, actor, action) ?? game.apply(state, actor, action);

/** Plays an untrusted action, and keeps a copy that its sender cannot change afterwards. */
export function record(
  game: Game,
  history: History,
  actor: Actor,
  input: unknown,
): Result<History, Refusal> {
  const action = game.parseAction(input);
  if (!action.ok) return action;
  // An outcome that is well formed may still be impossible, and only `apply` checks that.
  const result =
    actor === "chance"
      ? game.apply(history.state, actor, action.value)
      : applyTrusted(game, history.state, actor, action.value);
  return result.ok ? ok(extend(game, history, actor, action.value, result.value)) : result;
}

/** Plays an action that was played before, perhaps in an earlier release, at its own revision. */
export function recordAgain(
  game: Game,
  history: History,
  { actor, action, revision = history.revision + 1, viewerRevisions }: PastAction,
): Result<History, Refusal> {
  const followsUndo = revision !== history.revision + 1 || viewerRevisions;
  const before = followsUndo ? { ...history, revision: revision - 1, viewerRevisions } : history;
  const next = record(game, before, actor, action);
  if (next.ok || !game.ignoredInSaves?.includes(next.error.code)) return next;
  const copy = unwrap(game.parseAction(action));
  return ok(extend(game, before, actor, copy, { state: history.state, events: [] }));
}

/** The newest entry at or before a link. There is none at the start of the match. */
export const entryAt = (link: Entry | Checkpoint) => (isEntry(link) ? link : link.unpack?.());

/** What `read` makes of each entry after a revision, oldest first. */
export function mapEntries<T>(history: History, revision: number, read: (entry: Entry) => T): T[] {
  const values: T[] = [];
  let link = history.last;
  for (let entry; link.revision > revision && (entry = entryAt(link)); link = entry.previous) {
    values.push(read(entry));
  }
  return values.reverse();
}
