import type { Actor } from "../contract/game.js";
import { isRecord } from "../kit/guards.js";
import { range } from "../kit/lists.js";
import { accepted, refused, same, strangersTo } from "./assertions.js";
import { copy, partsOf, toJson } from "./json.js";
import { inspect, probes, type Playout } from "./playout.js";

export function listedActionsAreAccepted(playout: Playout): void {
  const { game } = playout;
  inspect(playout, (state) => {
    const turn = game.turn(state);
    for (const actor of range(game.seats)) {
      const actions = game.legalActions(state, actor);
      const inTurn = turn.kind === "players" && turn.seats.includes(actor);
      same(`Whether seat ${actor} is in turn, and has actions`, inTurn, actions.length > 0);
      for (const action of actions) accepted(game, state, { actor, action });
    }
  });
}

export function unlistedActionsAreRefused(playout: Playout): void {
  const { game } = playout;
  const candidates = probes(playout);
  inspect(playout, (state) => {
    for (const actor of range(game.seats)) {
      const listed = new Set(game.legalActions(state, actor).map(toJson));
      for (const action of candidates) {
        if (!listed.has(toJson(action))) refused(game, state, { actor, action });
      }
    }
  });
}

export function wrongActorsAreRefused(playout: Playout): void {
  const { game, options, history } = playout;
  const actors = [...range(game.seats), "chance", "spectator", ...strangersTo(game)] as Actor[];
  const unlisted = options.unlisted ?? [];

  inspect(playout, (state, index) => {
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
  });
}

export function malformedActionsAreRefused(playout: Playout): void {
  const { game, history } = playout;
  const types = ["__proto__", "constructor", "", 7, null].map((type) => ({ type }));
  const rubbish = [null, undefined, NaN, "__proto__", [], {}, ...types];
  inspect(playout, (state, index) => {
    if (index === history.length) return;
    const { actor, action: sound } = history[index];
    same(
      "An action, and the same action parsed",
      { ok: true, value: sound },
      game.parseAction(sound),
    );
    for (const action of [...rubbish, ...corruptions(sound)]) {
      refused(game, state, { actor, action });
      if (game.parseAction(action).ok) throw new Error(`parseAction accepted ${toJson(action)}.`);
    }
  });
}

/** A match keeps what `parseAction` gives, so its sender must have no hold on it. */
export function parseActionCopies(playout: Playout): void {
  const { game, options, history } = playout;
  const objectsIn = (whole: unknown) =>
    partsOf(whole).filter(({ value }) => typeof value === "object" && value !== null);

  inspect(playout, (_, index) => {
    const played = history.slice(index, index + 1).map(({ action }) => action);
    for (const action of copy([...played, ...(options.unlisted ?? [])])) {
      const parsed = game.parseAction(action);
      if (!parsed.ok) throw new Error(`parseAction refused ${toJson(action)}.`);
      const given = new Set(objectsIn(action).map(({ value }) => value));
      const shared = objectsIn(parsed.value).find(({ value }) => given.has(value));
      if (shared) {
        const what = `its input${shared.path}`;
        throw new Error(`parseAction returns ${what}, and not a copy, for ${toJson(action)}.`);
      }
      if (!isRecord(action)) continue;
      const padded = game.parseAction({ ...action, stowaway: true });
      if (padded.ok) same("parseAction keeps a key that it does not know", parsed, padded);
    }
  });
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
