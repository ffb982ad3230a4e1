import type { Actor, Game } from "../contract/game.js";
import { withoutMinusZero } from "../contract/json.js";
import { ok, refuse, type Failure, type ParseError, type Refusal } from "../contract/result.js";
import { checkViewer, refuseOutOfTurn, type TurnRefusal } from "../contract/turn.js";
import { deepFreeze } from "../kit/freeze.js";
import {
  drawByWeight,
  noChance,
  probabilityLister,
  refuseOutcome,
  type AnyChance,
} from "./chance.js";
import type { Basics, Chance, DefinedGame, Players, Ruling, Secrecy } from "./definition.js";
import { actionParser, type AnyAction, type Forms } from "./forms.js";
import type {
  ActionIn,
  CheckedForms,
  EventIn,
  IsList,
  Literals,
  LiteralType,
  OutcomeIn,
  PartByPart,
  RefusalIn,
  Slip,
  Unchecked,
  UnlessSlip,
} from "./inference.js";
import { notListed, onlyListed, type AnyPlayers } from "./listed.js";

/** Any event fits it. It is also what TypeScript falls back on when a ruling has a slip. */
type AnyRuling<State> = Ruling<State, LiteralType | NonNullable<unknown> | null | undefined> | Slip;

type AnyDefinition = Basics<unknown, unknown, string> &
  AnyPlayers & { readonly chance?: AnyChance } & Secrecy<unknown, unknown, unknown> &
  Pick<Game, "sampleState" | "redraw">;

/**
 * Makes a {@link Game} from the parts that are particular to it, and adds the checks that all games
 * share. An action must be in turn and the actor's to make, so a player can never play chance's. It
 * must be one that `legalActions` lists, or if you give `actions`, have one of those forms.
 *
 * Every type is inferred, so leave out the type arguments.
 *
 * @throws A `TypeError` if the definition does not say what viewers see, gives one `type` to players
 * and chance, or has something other than a guard for a field.
 * @example
 * ```ts
 * import { defineGame, play, startMatch } from "game-rules-core";
 *
 * const race = defineGame({
 *   name: "race",
 *   setup: null,
 *   seats: 2,
 *   initial: { total: 0, seat: 0 },
 *   turn: ({ total, seat }) =>
 *     total < 10
 *       ? { kind: "players", seats: [seat] }
 *       : { kind: "over", winners: [1 - seat], reason: "ten" },
 *   legalActions: () => [{ type: "add", by: 1 }, { type: "add", by: 2 }],
 *   play: ({ total }, { by }, seat) => ({ state: { total: total + by, seat: 1 - seat }, events: [] }),
 *   view: "public",
 * });
 * console.log(play(startMatch(race), 0, { type: "add", by: 2 }).ok); // true
 * ```
 */
export function defineGame<
  Setup,
  State,
  Reason extends string,
  // The defaults are what a callback is read against until its types are known, and after a slip.
  Actions extends object = readonly Literals[],
  Anytime extends (IsList<Actions> extends true ? string : keyof Actions) = never,
  const Played extends AnyRuling<State> = AnyRuling<State>,
  Outcomes extends object = never,
  const Drawn extends AnyRuling<State> = [Outcomes] extends [never] ? never : AnyRuling<State>,
  View = UnlessSlip<Played | Drawn, State>,
>(
  definition: PartByPart<
    Basics<Setup, State, Reason> &
      Players<State, Actions, Anytime, Played, OutcomeIn<Outcomes>> &
      CheckedForms<Actions> & {
        /** Dice, tosses and deals. Leave it out if there are none. */
        readonly chance?: Chance<State, Outcomes, Drawn> | undefined;
      }
  > &
    Secrecy<State, View, EventIn<Played | Drawn>>,
): DefinedGame<
  {
    /** @hidden */ setup: Setup;
    /** @hidden */ state: State;
    /** @hidden */ action: UnlessSlip<Played | Drawn, ActionIn<Actions, Anytime>>;
    /** @hidden */ outcome: OutcomeIn<Outcomes>;
    /** @hidden */ event: EventIn<Played | Drawn>;
    /** @hidden */ view: UnlessSlip<Played | Drawn, View, State & Record<string, Unchecked>>;
    /** @hidden */ reason: Reason;
    /** @hidden */ refusal:
      | TurnRefusal
      | ParseError<"malformed-action">
      | Refusal<"wrong-actor" | (IsList<Actions> extends true ? "illegal-action" : never)>
      | RefusalIn<Played | Drawn>;
  },
  UnlessSlip<Played | Drawn, Exclude<ActionIn<Actions>, { readonly type: Anytime }>>
>;
export function defineGame(untyped: unknown): Game {
  const definition = untyped as AnyDefinition;
  const turn = definition.turn as Game["turn"];
  const { seats, actions, anytime = [], outOfTurn, chance = noChance } = definition;
  const { legalActions, play } = actions ? definition : onlyListed(definition);
  const { view, viewEvent = view === "public" ? view : undefined } = definition;
  if (!view || !viewEvent)
    throw new TypeError('A game needs view and viewEvent, or view: "public".');
  const [playerTypes, chanceTypes] = [actions, chance.actions].map((own) => Object.keys(own ?? {}));
  const shared = chanceTypes.find((type) => playerTypes.includes(type));
  if (shared) throw new TypeError(`"${shared}" is an action of both the players and chance.`);

  const forms: Forms = { ...actions, ...chance.actions };
  const parseAction = actionParser(forms, !actions || !chance.actions);
  const withProbabilities = probabilityLister();

  /** Where neither side has forms, an action is judged only by its actor's list. */
  function isOthers(actor: Actor, { type }: AnyAction) {
    if (chance.actions) return chanceTypes.some((own) => own === type) !== (actor === "chance");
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
    // Not its lists, which would slow all the code that they pass through for the rest of the run.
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
