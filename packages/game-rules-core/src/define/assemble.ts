// Puts a game together from its parts, once `defineGame` has checked them and spelt out their short forms.
import type { Actor, Game } from "../contract/game.js";
import { withoutMinusZero } from "../contract/json.js";
import { ok, refuse, type Failure, type Refusal } from "../contract/result.js";
import { checkViewer, refuseOutOfTurn } from "../contract/turn.js";
import { deepFreeze } from "../kit/freeze.js";
import {
  drawByWeight,
  noChance,
  probabilityLister,
  refuseOutcome,
  type AnyChance,
} from "./chance.js";
import type { Basics, Ruling, Secrecy } from "./definition.js";
import { actionParser, type AnyAction, type Reading } from "./forms.js";
import { notListed, type AnyPlayers } from "./listed.js";

export type AnyDefinition = Basics<unknown, unknown, string> &
  AnyPlayers & { readonly chance?: AnyChance } & Secrecy<unknown, unknown, unknown> &
  Pick<Game, "sampleState" | "redraw">;

export function assembleGame(definition: AnyDefinition, reading?: Reading): Game {
  const turn = definition.turn as Game["turn"];
  const { seats, actions, anytime = [], outOfTurn, chance = noChance } = definition;
  const { legalActions, play, view, viewEvent = "public" } = definition;
  const [playerTypes, chanceTypes] = [actions, chance.actions].map((own) => Object.keys(own ?? {}));
  const parseAction = actionParser({ ...actions, ...chance.actions }, reading);
  const withProbabilities = probabilityLister();

  /** Where neither side has forms, an action is judged only by its actor's list. */
  function isOthers(actor: Actor, { type }: AnyAction) {
    if (chance.actions) return chanceTypes.includes(type) !== (actor === "chance");
    return actions && playerTypes.includes(type) === (actor === "chance");
  }

  /** Out of turn, a player may still make the actions of `anytime`. */
  function refuseEarly(state: unknown, actor: Actor, action: AnyAction, early: Failure<Refusal>) {
    if (early.error.code !== "not-your-turn") return early;
    return anytime.includes(action.type) ? undefined : (outOfTurn?.(state, action, actor) ?? early);
  }

  const applying = (isTrusted: boolean) => (state: unknown, actor: Actor, action: AnyAction) => {
    const early = refuseOutOfTurn(turn(state), actor, seats);
    const refusal = early && refuseEarly(state, actor, action, early);
    if (refusal) return refusal;
    if (isOthers(actor, action)) {
      // Without the players' forms, nothing tells their action from one that does not exist.
      return actor === "chance" && !actions ? notListed() : wrongActor(actor, action);
    }
    if (actor !== "chance") return asResult(play(state, action, withoutMinusZero(actor)));
    const impossible = isTrusted ? undefined : (early ?? refuseOutcome(chance, state, action));
    return impossible ?? asResult(chance.play(state, action));
  };
  const [applyParsed, applyOwn] = [applying(false), applying(true)];

  function apply(state: unknown, actor: Actor, input: unknown) {
    const action = parseAction(input);
    return action.ok ? applyParsed(state, actor, action.value) : action;
  }

  return {
    name: definition.name,
    version: definition.version ?? 1,
    setup: deepFreeze(definition.setup),
    seats,
    playsFor: definition.playsFor,
    // Its lists are not frozen, because a frozen list slows every function that it passes through.
    initial: Object.freeze(definition.initial),
    turn,
    legalActions(state, seat) {
      const now = turn(state);
      return now.kind === "players" && now.seats.includes(seat) ? legalActions(state, seat) : [];
    },
    sampleChance: (state, random) =>
      chance.sample ? chance.sample(state, random) : drawByWeight(chance.outcomes(state), random),
    chanceOutcomes: (state) =>
      turn(state).kind === "chance" ? withProbabilities(chance.outcomes?.(state)) : [],
    apply,
    applyTrusted(state, actor, action) {
      // A copy of the game may have put functions of its own in place of these.
      const isIntact = this.apply === apply && this.parseAction === parseAction;
      return isIntact
        ? applyOwn(state, actor, action as AnyAction)
        : this.apply(state, actor, action);
    },
    view(state, viewer) {
      checkViewer(viewer, seats);
      return view === "public" ? state : view(state, viewer);
    },
    viewEvent: viewEvent === "public" ? (event) => event : viewEvent,
    parseAction,
    ignoredInSaves: definition.ignoredInSaves,
    actionTypes: actions && playerTypes.filter((type) => !anytime.includes(type)),
    sampleState: view === "public" ? (view) => view : definition.sampleState,
    redraw: definition.redraw,
    phrases: definition.phrases,
  };
}

const asResult = (ruling: Ruling<unknown>) => ("ok" in ruling ? ruling : ok(ruling));

const wrongActor = (actor: Actor, { type }: AnyAction) =>
  refuse("wrong-actor", `Only ${actor === "chance" ? "a player" : "chance"} can play "${type}".`);
