import {
  checkingOutcomes,
  drawByWeight,
  noChance,
  probabilityLister,
  type AnyChance,
} from "./chance.js";
import type { DefinedGame, GameDefinition, Ruling, Secrecy } from "./definition.js";
import { actionParser, type ActionFrom, type AnyAction, type Forms } from "./forms.js";
import type { Actor, Game } from "../contract/game.js";
import type { EventIn, LiteralType, PartByPart, Slip, UnlessSlip } from "./inference.js";
import { withoutMinusZero } from "../contract/json.js";
import { deepFreeze } from "../kit/freeze.js";
import { ok, refuse, type Failure, type Refusal } from "../contract/result.js";
import { checkViewer, refuseOutOfTurn } from "../contract/turn.js";

type Early = Failure<Refusal> | undefined;

/** Any event fits it. It is also what TypeScript falls back on when a ruling has a slip. */
type AnyRuling<State> = Ruling<State, LiteralType | NonNullable<unknown> | null | undefined> | Slip;

type AnyDefinition = GameDefinition<
  unknown,
  unknown,
  string,
  Forms,
  Ruling<unknown>,
  Forms,
  Ruling<unknown>,
  Early,
  string
> &
  Secrecy<unknown, unknown, unknown>;

/**
 * Makes a {@link Game} from the parts that are particular to it, and adds the checks that all games
 * share. An action must be well formed, then in turn, then the actor's to make, so a player can never
 * play chance's. A viewer must exist.
 *
 * Every type is inferred, so leave out the type arguments.
 *
 * @throws A `TypeError` if the definition does not say what viewers see, gives one `type` to players
 * and chance, or has something other than a guard for a field.
 * @example
 * ```ts
 * import { defineGame, play, startMatch } from "game-rules-core";
 * import { oneOf } from "game-rules-core/kit";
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
 *   actions: { add: { by: oneOf([1, 2]) } },
 *   legalActions: () => [{ type: "add", by: 1 }, { type: "add", by: 2 }],
 *   play: ({ total }, { by }, seat) => ({ state: { total: total + by, seat: 1 - seat }, events: [] }),
 *   view: "public",
 * });
 * console.log(play(startMatch(race, "manual"), 0, { type: "add", by: 2 }).ok); // true
 * ```
 */
export function defineGame<
  Setup,
  State,
  Reason extends string,
  // The defaults are what a callback is read against until its types are known, and after a slip.
  Actions = Record<never, never>,
  const Played extends AnyRuling<State> = AnyRuling<State>,
  Outcomes = Record<never, never>,
  const Drawn extends AnyRuling<State> = [keyof Outcomes] extends [never]
    ? never
    : AnyRuling<State>,
  OutOfTurn extends Early = undefined,
  Anytime extends keyof Actions = never,
  View = UnlessSlip<Played | Drawn, State>,
>(
  definition: PartByPart<
    GameDefinition<Setup, State, Reason, Actions, Played, Outcomes, Drawn, OutOfTurn, Anytime>
  > &
    Secrecy<State, View, EventIn<Played | Drawn>>,
): DefinedGame<
  Setup,
  State,
  Reason,
  ActionFrom<Omit<Actions, Anytime>>,
  ActionFrom<Pick<Actions, Anytime>>,
  ActionFrom<Outcomes>,
  View,
  Played | Drawn | OutOfTurn
>;
export function defineGame(untyped: unknown): Game {
  const definition = untyped as AnyDefinition;
  const turn = definition.turn as Game["turn"];
  const { seats, actions, anytime = [], legalActions, play, outOfTurn } = definition;
  const chance = definition.chance ?? noChance;
  const { view, viewEvent = view === "public" ? view : undefined } = definition;
  if (!view || !viewEvent)
    throw new TypeError('A game needs view and viewEvent, or view: "public".');
  const chanceTypes = Object.keys(chance.actions);
  const shared = chanceTypes.find((type) => Object.hasOwn(actions, type));
  if (shared) throw new TypeError(`"${shared}" is an action of both the players and chance.`);

  const parseAction = actionParser({ ...actions, ...chance.actions });
  const isChances = ({ type }: AnyAction) => chanceTypes.some((own) => own === type);
  const withProbabilities = probabilityLister();

  /** Out of turn, a player may still make the actions of `anytime`. */
  function refuseEarly(state: unknown, actor: Actor, action: AnyAction, early: Failure<Refusal>) {
    if (early.error.code !== "not-your-turn") return early;
    return anytime.includes(action.type) ? undefined : (outOfTurn?.(state, action, actor) ?? early);
  }

  const applying =
    (outcomes: Pick<AnyChance, "play">) => (state: unknown, actor: Actor, action: AnyAction) => {
      const early = refuseOutOfTurn(turn(state), actor, seats);
      const refusal = early && refuseEarly(state, actor, action, early);
      if (refusal) return refusal;
      if (isChances(action) !== (actor === "chance")) return wrongActor(actor, action);
      return asResult(
        actor === "chance"
          ? outcomes.play(state, action)
          : play(state, action, withoutMinusZero(actor)),
      );
    };
  const applyParsed = applying(checkingOutcomes(chance));
  const applyOwn = applying(chance);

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
  };
}

const asResult = (ruling: Ruling<unknown>) => ("ok" in ruling ? ruling : ok(ruling));

const wrongActor = (actor: Actor, { type }: AnyAction) =>
  refuse("wrong-actor", `Only ${actor === "chance" ? "a player" : "chance"} can play "${type}".`);
