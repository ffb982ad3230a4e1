import type { Actor, Game, Seat, Transition } from "../contract/game.js";
import type { ChanceSource } from "../contract/random.js";
import { ok, unwrap, type Refusal, type Result } from "../contract/result.js";

/** The most actions that a match holds, and so the most that a saved match may list. */
export const MAX_ACTIONS = 1_000_000;

/** A step with more events than this works them out again when asked, so memory follows actions. */
const MAX_KEPT_EVENTS = 16;

/** An action in a history, or in a saved match. */
export interface Entry {
  readonly actor: Actor;
  readonly action: unknown;
  readonly revision?: number | undefined;
  /** Those that an undo left just before this action: see {@link History.viewerRevisions}. */
  readonly viewerRevisions?: readonly number[] | undefined;
}

/** One action and its events. Steps link backwards, so matches share their past and never copy it. */
export interface Step extends Entry {
  readonly previous: Step | undefined;
  readonly events: readonly unknown[] | (() => readonly unknown[]);
  readonly revision: number;
  /** Filled in when a viewer's revision is first asked for, so that plain play pays nothing. */
  sight: Sight | undefined;
}

/** What the viewers made of a step. */
export interface Sight {
  /** Their revisions after it: by seat, and then the spectator's. */
  readonly revisions: readonly number[];
  /** The other seats that were in turn together with its actor. */
  readonly alongside: readonly Seat[];
  /** The state after it. Only the newest sight keeps one, for the next to start from. */
  after: { readonly state: unknown } | undefined;
}

/** The secret half of a match. Only the newest state is kept; earlier ones are replayed. */
export interface History {
  readonly chance: ChanceSource;
  readonly state: unknown;
  readonly last: Step | undefined;
  readonly length: number;
  /** How often chance has acted. */
  readonly draws: number;
  /** It runs ahead of `length` after an undo, so that no revision ever names two positions. */
  readonly revision: number;
  /** Given only just after an undo of something that a viewer had not seen. */
  readonly viewerRevisions: readonly number[] | undefined;
}

export function emptyHistory({ initial: state }: Game, chance: ChanceSource): History {
  return {
    chance,
    state,
    last: undefined,
    length: 0,
    draws: 0,
    revision: 0,
    viewerRevisions: undefined,
  };
}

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
      events: events.length > MAX_KEPT_EVENTS ? retell(game, history.state, actor, action) : events,
      revision,
      viewerRevisions: history.viewerRevisions,
      sight: undefined,
    },
    length: history.length + 1,
    draws: history.draws + (actor === "chance" ? 1 : 0),
    revision,
    viewerRevisions: undefined,
  };
}

const retell = (game: Game, before: unknown, actor: Actor, action: unknown) => () =>
  unwrap(game.apply(before, actor, action)).events;

export const eventsOf = ({ events }: Step) => (typeof events === "function" ? events() : events);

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
  // An outcome that is well formed may still be impossible.
  const result =
    actor === "chance"
      ? game.apply(history.state, actor, action.value)
      : applyTrusted(game, history.state, actor, action.value);
  return result.ok ? ok(extend(game, history, actor, action.value, result.value)) : result;
}

/** Plays an action that was played before, perhaps in an earlier release, at its own revision. */
export function recordAgain(game: Game, history: History, entry: Entry): Result<History, Refusal> {
  const { actor, action, revision = history.revision + 1, viewerRevisions } = entry;
  const undone = revision !== history.revision + 1 || viewerRevisions;
  const before = undone ? { ...history, revision: revision - 1, viewerRevisions } : history;
  const next = record(game, before, actor, action);
  if (next.ok || !game.ignoredInSaves?.includes(next.error.code)) return next;
  const copy = unwrap(game.parseAction(action));
  return ok(extend(game, before, actor, copy, { state: history.state, events: [] }));
}

/** The steps after a revision, oldest first. */
export function stepsSince(history: History, revision: number): Step[] {
  const steps: Step[] = [];
  for (let step = history.last; step && step.revision > revision; step = step.previous) {
    steps.push(step);
  }
  return steps.reverse();
}
