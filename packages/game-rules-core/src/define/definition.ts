import type { ActionFrom, Form, Forms } from "./forms.js";
import type {
  Actor,
  ChanceTurn,
  Game,
  GameOver,
  Seat,
  Transition,
  Viewer,
} from "../contract/game.js";
import type { EventIn, Excused, LiteralFields, RefusalIn, UnlessSlip } from "./inference.js";
import type { Random } from "../contract/random.js";
import type { ParseError, Refusal, Result } from "../contract/result.js";
import type { TurnRefusal } from "../contract/turn.js";

/**
 * What the rules make of an action: `{ state, events }`, bare or in `ok`, or a `refuse(...)`. A
 * function that is declared to return one needs no `as const`, and has its slips marked where they are.
 */
export type Ruling<State, Event = unknown> =
  Transition<State, Event> | Result<Transition<State, Event>, Refusal>;

/** As a constraint this would throw away every form for a slip in one. */
type Formed<F> = F & NoInfer<Forms & Record<keyof F, Form>>;

type Returned<F> = ActionFrom<F> | LiteralFields;

/** A `Turn`, but its seats may be any list, such as a `filter` gives. It must not be empty. */
type DefinedTurn<Reason extends string> =
  { readonly kind: "players"; readonly seats: readonly Seat[] } | ChanceTurn | GameOver<Reason>;

/** One thing that chance may do, and how likely it is beside the others. */
export interface Weighted<Outcome> {
  /** Chance's action. */
  readonly action: Outcome;
  /** Any number above 0. Whole numbers are drawn exactly. @defaultValue 1 */
  readonly weight?: number | undefined;
}

/** Chance's part in a game. It needs `outcomes`, or `sample` where they are too many to list. */
export type ChanceDefinition<State, F, R> = {
  /** The form of each of chance's actions, by its `type`. */
  readonly actions: Formed<F>;
  /** What an outcome does. */
  readonly play: (state: State, outcome: ActionFrom<F>) => R;
} & (
  | {
      /** All that chance may do now. One is drawn by weight, and any other is refused. */
      readonly outcomes: (state: State) => readonly Weighted<Returned<F>>[];
      /** Not needed. */
      readonly sample?: undefined;
    }
  | {
      /** Draws an outcome. It is then for `play` to refuse one that is impossible. */
      readonly sample: (state: State, random: Random) => Returned<F>;
      /** The same outcomes as a list, for exact analysis, where there are few enough. */
      readonly outcomes?:
        ((state: State) => readonly Weighted<Returned<F>>[] | undefined) | undefined;
    }
);

/** The parts that are particular to one game. `defineGame` infers every type from them. */
export interface GameDefinition<
  Setup,
  State,
  Reason extends string,
  Actions,
  Played,
  Outcomes,
  Drawn,
  Early,
  Anytime extends keyof Actions,
> {
  /** Identifies the game in saved matches. */
  readonly name: string;
  /** Raise it when the same actions would now play out differently. @defaultValue 1 */
  readonly version?: number | undefined;
  /** Public plain JSON, from which your function makes this very game again. */
  readonly setup: Setup;
  /** How many players there are. */
  readonly seats: number;
  /** Say `"score"` where the points matter, and not who has most. @defaultValue "win" */
  readonly playsFor?: Game["playsFor"];
  /** The state before any action, chance's included, so it holds no secret. */
  readonly initial: State;
  /** Who acts next, or how the game ended. */
  readonly turn: (state: State) => DefinedTurn<Reason>;
  /** The form of each of the players' actions, by its `type`. */
  readonly actions: Formed<Actions>;
  /** The actions that any player may make until the game is over, such as `"resign"`. */
  readonly anytime?: readonly Anytime[] | undefined;
  /** Every single step open to a seat that is in turn, but for those of `anytime`. */
  readonly legalActions: (state: State, seat: Seat) => readonly Returned<Actions>[];
  /** What a player's action does. It is well formed and in turn; refuse it if it breaks a rule. */
  readonly play: (state: State, action: ActionFrom<Actions>, seat: Seat) => Played;
  /** Dice, tosses and deals. Leave it out if there are none. */
  readonly chance?: ChanceDefinition<State, Outcomes, Drawn> | undefined;
  /** A more telling refusal than `not-your-turn`, where there is one. */
  readonly outOfTurn?:
    | ((state: State, action: ActionFrom<Actions> | ActionFrom<Outcomes>, actor: Actor) => Early)
    | undefined;
  /** See {@link Game.ignoredInSaves}. */
  readonly ignoredInSaves?: readonly string[] | undefined;
}

/** What each viewer sees. There is no default, so that nothing is shown by oversight. */
export type Secrecy<State, View, Event> =
  | {
      /** The game hides nothing: a view is the state itself, and everybody sees every event. */
      readonly view: "public";
      /** Not needed. */
      readonly viewEvent?: EventViewer<Event> | undefined;
    }
  | {
      /** All that a viewer may know. Build it up; do not copy the state and delete from it. */
      readonly view: (state: State, viewer: Viewer) => View;
      /** An event as a viewer may see it, or `undefined`; `"public"` if no event holds a secret. */
      readonly viewEvent: EventViewer<Event>;
    };

type EventViewer<Event> = "public" | ((event: Event, viewer: Viewer) => Event | undefined);

/** The {@link Game} that `defineGame` makes. */
export interface DefinedGame<
  Setup,
  State,
  Reason extends string,
  Listed,
  Unlisted,
  Outcome,
  View,
  R,
> extends Game<{
  /** @hidden */ setup: Setup;
  /** @hidden */ state: State;
  /** @hidden */ action: Listed | Unlisted;
  /** @hidden */ outcome: Outcome;
  /** @hidden */ event: EventIn<R>;
  /** @hidden */ view: UnlessSlip<R, View, State & Record<string, Excused>>;
  /** @hidden */ reason: Reason;
  /** @hidden */ refusal:
    TurnRefusal | ParseError<"malformed-action"> | Refusal<"wrong-actor"> | RefusalIn<R>;
}> {
  /** Every single step open to a seat, but for those that are allowed at any time. */
  legalActions(state: State, seat: Seat): readonly UnlessSlip<R, Listed>[];
}
