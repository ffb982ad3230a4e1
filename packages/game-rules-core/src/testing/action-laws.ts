import type { Actor } from "../game.js";
import { isRecord } from "../kit/guards.js";
import { range } from "../kit/lists.js";
import { accepted, refused, same, toJson } from "./assertions.js";
import { probes, type Playout } from "./playout.js";

export function listedActionsAreAccepted({ game, states, inspected }: Playout): void {
  for (const state of inspected.map((index) => states[index])) {
    const turn = game.turn(state);
    for (const actor of range(game.seats)) {
      const actions = game.legalActions(state, actor);
      const inTurn = turn.kind === "players" && turn.seats.includes(actor);
      same(`Whether seat ${actor} is in turn, and has actions`, inTurn, actions.length > 0);
      for (const action of actions) accepted(game, state, { actor, action });
    }
  }
}

export function unlistedActionsAreRefused(playout: Playout): void {
  const { game, states, inspected } = playout;
  const candidates = probes(playout);
  for (const state of inspected.map((index) => states[index])) {
    for (const actor of range(game.seats)) {
      const listed = new Set(game.legalActions(state, actor).map(toJson));
      for (const action of candidates) {
        if (!listed.has(toJson(action))) refused(game, state, { actor, action });
      }
    }
  }
}

export function wrongActorsAreRefused({
  game,
  options,
  history,
  states,
  inspected,
}: Playout): void {
  const strangers = [-1, game.seats, 0.5, NaN, "0", "spectator", "__proto__", null, undefined];
  const actors = [...range(game.seats), "chance", ...strangers] as Actor[];
  const unlisted = options.unlisted ?? [];

  for (const index of inspected) {
    const state = states[index];
    const turn = game.turn(state);
    const inTurn: readonly Actor[] =
      turn.kind === "players" ? turn.seats : turn.kind === "chance" ? ["chance"] : [];

    for (const actor of actors) {
      // The moves just before and after are the likeliest to slip through.
      for (const { actor: owner, action } of history.slice(Math.max(0, index - 2), index + 2)) {
        if (unlisted.some((other) => toJson(other) === toJson(action))) continue;
        const sameSide = (actor === "chance") === (owner === "chance");
        if (!inTurn.includes(actor) || !sameSide) refused(game, state, { actor, action });
      }
      if (turn.kind === "over" || !range(game.seats).includes(actor as number)) {
        for (const action of unlisted) refused(game, state, { actor, action });
      }
    }
  }
}

export function malformedActionsAreRefused({ game, history, states, inspected }: Playout): void {
  const types = ["__proto__", "constructor", "", 7, null].map((type) => ({ type }));
  const rubbish = [null, undefined, NaN, "__proto__", [], {}, ...types];
  for (const index of inspected.filter((index) => index < history.length)) {
    const { actor, action: sound } = history[index];
    same(
      "An action, and the same action parsed",
      { ok: true, value: sound },
      game.parseAction(sound),
    );
    for (const action of [...rubbish, ...corruptions(sound)]) {
      refused(game, states[index], { actor, action });
      if (game.parseAction(action).ok) throw new Error(`parseAction accepted ${toJson(action)}.`);
    }
  }
}

/** Copies of a value, each with one part replaced by something that is not of its kind. */
function corruptions(value: unknown): unknown[] {
  if (typeof value === "number") {
    return [NaN, Infinity, String(value), null, ...(Number.isInteger(value) ? [value + 0.5] : [])];
  }
  if (Array.isArray(value)) {
    const rest: unknown[] = value.slice(1);
    const firsts = value.length > 0 ? corruptions(value[0]) : [];
    return [null, { length: value.length }, ...firsts.map((first) => [first, ...rest])];
  }
  if (!isRecord(value)) return [NaN, {}];
  const inner = Object.entries(value).flatMap(([key, item]) =>
    corruptions(item).map((corrupt) => ({ ...value, [key]: corrupt })),
  );
  return [null, ...inner];
}
