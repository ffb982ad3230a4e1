import type { Game } from "../contract/game.js";
import type { ParseError, Refusal } from "../contract/result.js";
import type { TurnRefusal } from "../contract/turn.js";
import { assembleGame, type AnyDefinition } from "./assemble.js";
import { noChance } from "./chance.js";
import type { Basics, Chance, DefinedGame, Players, Ruling, Secrecy } from "./definition.js";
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
import { onlyListed } from "./listed.js";
import { checkedReader, readFormless } from "./readers.js";

/** Any event fits it. It is also what TypeScript falls back on when a ruling has a slip. */
type AnyRuling<State> = Ruling<State, LiteralType | NonNullable<unknown> | null | undefined> | Slip;

/**
 * Makes a {@link Game} from the parts that are particular to it, and adds the checks that all games
 * share. An action must be in turn and the actor's to make, so a player can never play chance's. It
 * must be one that `legalActions` lists, or if you give `actions`, have one of those forms.
 *
 * Every type is inferred, so leave out the type arguments.
 *
 * @param definition - The game's name, seats, first state and rules.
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
  const { view, viewEvent, actions, chance = noChance } = definition;
  if (!view || !(viewEvent ?? view === "public")) {
    throw new TypeError('A game needs view and viewEvent, or view: "public".');
  }
  const shared = Object.keys(chance.actions ?? {}).find((type) =>
    Object.hasOwn(actions ?? {}, type),
  );
  if (shared) throw new TypeError(`"${shared}" is an action of both the players and chance.`);

  return assembleGame(actions ? definition : { ...definition, ...onlyListed(definition) }, {
    readerOf: checkedReader,
    readOther: actions && chance.actions ? undefined : readFormless,
  });
}
