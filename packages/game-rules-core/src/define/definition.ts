import type {
  Actor,
  ChanceTurn,
  Game,
  GameOver,
  GameTypes,
  Seat,
  Transition,
  Viewer,
} from "../contract/game.js";
import type { Random } from "../contract/random.js";
import type { Refusal, Result } from "../contract/result.js";
import type { ActionFrom, Weighted } from "./forms.js";
import type {
  ActionIn,
  ActionList,
  CheckedForms,
  Literals,
  OutcomeIn,
  OutcomeList,
  Refused,
} from "./inference.js";

/**
 * What the rules make of an action: `{ state, events }`, bare or in `ok`, or a `refuse(...)`. A
 * function that is declared to return one needs no `as const`, and has its slips marked where they are.
 */
export type Ruling<State, Event = unknown> =
  Transition<State, Event> | Result<Transition<State, Event>, Refusal>;

/** A `Turn`, but its seats may be any list, such as a `filter` gives. It must not be empty. */
export type DefinedTurn<Reason extends string = string> =
  { readonly kind: "players"; readonly seats: readonly Seat[] } | ChanceTurn | GameOver<Reason>;

/** The parts that say which game this is, and whose turn it is. */
export interface Basics<Setup, State, Reason extends string> {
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
  /** See {@link Game.ignoredInSaves}. */
  readonly ignoredInSaves?: readonly string[] | undefined;
  /** See {@link Game.phrases}. */
  readonly phrases?: Game["phrases"];
}

/** The players' part in a game. */
export interface Players<State, Actions, Anytime, Played, Outcome> {
  /**
   * The form of each action, by its `type`, for a game whose `play` judges what is legal. Without
   * it, exactly the listed actions are accepted.
   */
  readonly actions?: Actions;
  /** The types of the actions that any player may make until the game is over, such as `"resign"`. */
  readonly anytime?: readonly Anytime[] | undefined;
  /** Every single step open to a seat that is in turn, but for those of `anytime`. */
  readonly legalActions: (state: State, seat: Seat) => ActionList<Actions>;
  /** What a player's action does. Write it after `legalActions`, from which it may get its types. */
  readonly play: (state: State, action: NoInfer<ActionIn<Actions, Anytime>>, seat: Seat) => Played;
  /** A more telling refusal than `not-your-turn`, where there is one. */
  readonly outOfTurn?: (
    state: State,
    action: NoInfer<ActionIn<Actions, Anytime> | Outcome>,
    actor: Actor,
  ) => Refused<Played> | undefined;
}

/** Chance's part in a game. It needs `outcomes`, or `sample` where they are too many to list. */
export type Chance<State, Outcomes, Drawn> = CheckedForms<Outcomes> & {
  /** What an outcome does. Write it after `outcomes`, from which it may get its types. */
  readonly play: (state: State, outcome: NoInfer<OutcomeIn<Outcomes>>) => Drawn;
} & (
    | {
        /** All that chance may do now. One is drawn by weight, and any other is refused. */
        readonly outcomes: (state: State) => OutcomeList<Outcomes>;
        /** The form of each of chance's actions, by its `type`. */
        readonly actions?: Outcomes;
        /** Not needed. */
        readonly sample?: undefined;
      }
    | {
        /** The form of each of chance's actions, by its `type`. */
        readonly actions: Outcomes;
        /** Draws an outcome. It is then for `check` or `play` to refuse one that is impossible. */
        readonly sample: (state: State, random: Random) => ActionFrom<Outcomes> | Literals;
        /** Refuses an impossible outcome. It is not asked about one that `sample` has just drawn. */
        readonly check?: (
          state: State,
          outcome: NoInfer<OutcomeIn<Outcomes>>,
        ) => Refused<Drawn> | undefined;
        /** The same outcomes as a list, for exact analysis, where there are few enough. */
        readonly outcomes?:
          | ((state: State) => readonly Weighted<ActionFrom<Outcomes> | Literals>[] | undefined)
          | undefined;
      }
  );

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
      /** See {@link Game.sampleState}. */
      readonly sampleState?: (view: NoInfer<View>, random: Random) => NoInfer<State>;
      /** See {@link Game.redraw}. */
      readonly redraw?: Game["redraw"];
    };

type EventViewer<Event> = "public" | ((event: Event, viewer: Viewer) => Event | undefined);

/** The {@link Game} that `defineGame` makes. */
export interface DefinedGame<T extends GameTypes, Listed extends T["action"]> extends Game<T> {
  /** Every single step open to a seat, but for those that are allowed at any time. */
  legalActions(state: T["state"], seat: Seat): readonly Listed[];
}
