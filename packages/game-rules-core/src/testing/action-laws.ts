import type { Actor, Game, Move } from "../contract/game.js";
import { isRecord } from "../kit/guards.js";
import { range } from "../kit/lists.js";
import { accepted, refused, same, strangersTo } from "./assertions.js";
import { Breach } from "./failure.js";
import { copy, partsOf, show, toJson } from "./json.js";
import { inspect, probes, unlistedIn, type Playout } from "./playout.js";

function actorsInTurn(game: Game, state: unknown): readonly Actor[] {
  const turn = game.turn(state);
  return turn.kind === "players" ? turn.seats : turn.kind === "chance" ? ["chance"] : [];
}

export function listedActionsAreAccepted(playout: Playout): void {
  const { game, states, fault } = playout;
  inspect(playout, (state) => {
    for (const actor of range(game.seats)) {
      const actions = game.legalActions(state, actor);
      const inTurn = actorsInTurn(game, state).includes(actor);
      if (inTurn !== actions.length > 0) {
        const what = inTurn ? "in turn, but has no legal action" : "not in turn, but has actions";
        throw new Breach(`Seat ${actor} is ${what}.`);
      }
      for (const action of actions) accepted(game, state, { actor, action }, "The listed action ");
    }
  });
  if (fault && game.turn(states.at(-1)).kind !== "chance") throw fault;
}

export function unlistedActionsAreRefused(playout: Playout): void {
  const { game } = playout;
  const candidates = probes(playout).map((action) => ({ action, json: toJson(action) }));
  inspect(playout, (state) => {
    for (const actor of range(game.seats)) {
      const listed = new Set(game.legalActions(state, actor).map(toJson));
      for (const { action, json } of candidates) {
        if (!listed.has(json)) refused(game, state, { actor, action }, "it is not listed");
      }
    }
  });
}

export function wrongActorsAreRefused(playout: Playout): void {
  const { game, history } = playout;
  const actors = [...range(game.seats), "chance", "spectator", ...strangersTo(game)] as Actor[];
  const unlisted = unlistedIn(playout);

  inspect(playout, (state, index) => {
    const inTurn = actorsInTurn(game, state);
    // The moves just before and after are the likeliest to slip through.
    const nearby = history
      .slice(Math.max(0, index - 2), index + 2)
      .filter(({ action }) => !unlisted.some((other) => toJson(other) === toJson(action)));

    for (const actor of actors) {
      const refuse = (action: unknown) =>
        refused(game, state, { actor, action }, "it is not theirs to make now");
      for (const { actor: owner, action } of nearby) {
        const sameSide = (actor === "chance") === (owner === "chance");
        if (!inTurn.includes(actor) || !sameSide) refuse(action);
      }
      if (inTurn.length === 0 || !range(game.seats).includes(actor as number)) {
        unlisted.forEach(refuse);
      }
    }
  });
}

/** A game that gives no forms for its actions parses any, and then accepts only those that it lists. */
const refuseAsIllegal = (game: Game, state: unknown, move: Move) =>
  refused(game, state, move, "it is malformed").code === "illegal-action";

export function malformedActionsAreRefused(playout: Playout): void {
  const { game, history } = playout;
  const types = ["__proto__", "constructor", "", 7, null].map((type) => ({ type }));
  const rubbish = [null, undefined, NaN, "__proto__", [], {}, ...types];
  inspect(playout, (state, index) => {
    if (index === history.length) return;
    const { actor, action: sound } = history[index];
    const parsed = game.parseAction(sound);
    if (!parsed.ok) throw new Breach(`parseAction refused ${show(sound)}: ${parsed.error.message}`);
    same("parseAction changes an action that the game gave", sound, parsed.value);
    for (const action of [...rubbish, ...corruptions(sound)]) {
      if (refuseAsIllegal(game, state, { actor, action }) || !game.parseAction(action).ok) continue;
      throw new Breach(`parseAction accepted the malformed action ${show(action)}.`);
    }
  });
}

/** A match keeps what `parseAction` gives, so the sender must not be able to change it later. */
export function parseActionCopies(playout: Playout): void {
  const { game, history } = playout;
  const objectsIn = (whole: unknown) =>
    partsOf(whole).filter(({ value }) => typeof value === "object" && value !== null);

  inspect(playout, (state, index) => {
    const played = history.slice(index, index + 1);
    for (const action of copy([...played.map((it) => it.action), ...unlistedIn(playout)])) {
      const parsed = game.parseAction(action);
      if (!parsed.ok) throw new Breach(`parseAction refused ${show(action)}.`);
      const given = new Set(objectsIn(action).map(({ value }) => value));
      const shared = objectsIn(parsed.value).find(({ value }) => given.has(value));
      if (!shared) continue;
      const what = `its input${shared.path}`;
      throw new Breach(`parseAction returns ${what}, and not a copy, for ${show(action)}.`);
    }
    for (const { actor, action } of played) {
      if (!isRecord(action)) continue;
      const padded = game.parseAction({ ...action, stowaway: true });
      if (!padded.ok || toJson(padded.value) === toJson(action)) continue;
      if (game.apply(state, actor, padded.value).ok) {
        throw new Breach(`parseAction keeps a key that it does not know: ${show(padded.value)}.`);
      }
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
