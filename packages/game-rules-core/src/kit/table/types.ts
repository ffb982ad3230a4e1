import type { GameOver, Seat, Transition, Viewer } from "../../contract/game.js";

/** What a game's state holds, and who may see it. Each value is plain JSON. */
export interface TableLayout {
  /** The fields that everybody sees, with their first values. */
  readonly public?: object;
  /** What each seat may keep hidden, such as dice or a vote, with the values that one can have. */
  readonly secrets?: { readonly [name: string]: readonly unknown[] };
  /** The phases, each with the first values of its own public fields. Play begins in the first. */
  readonly phases?: { readonly [name: string]: object };
  /** Your own events, each with an example of its fields. Everybody sees them. */
  readonly events?: { readonly [type: string]: object };
}

/** A part of a layout, which is empty if it was left out. @inline */
export type Part<L, Key extends keyof L> = undefined extends L[Key] ? Record<never, never> : L[Key];

/** @inline */
type SecretName<L extends TableLayout> = keyof Part<L, "secrets"> & string;

/** @inline */
type Value<L extends TableLayout, Name extends SecretName<L> = SecretName<L>> = Extract<
  Part<L, "secrets">[Name],
  readonly unknown[]
>[number];

/** @inline */
export type PhaseName<L extends TableLayout> = keyof Part<L, "phases"> & string;

/** How a game ended. @inline */
export type Ending = Omit<GameOver, "kind">;

/** A phase as a state holds it: its `name` and its own fields. @inline */
export type PhaseIn<L extends TableLayout, Name extends PhaseName<L> = PhaseName<L>> = {
  [N in Name]: { readonly name: N } & Readonly<Part<L, "phases">[N]>;
}[Name];

/** @inline */
type Common<L extends TableLayout> = Readonly<Part<L, "public">> & {
  /** What the kit keeps track of. Its form is not API. */
  readonly known: unknown;
} & ([PhaseName<L>] extends [never]
    ? unknown
    : {
        /** The phase that the game is in, with that phase's own fields. */
        readonly phase: PhaseIn<L> | ({ readonly name: "over" } & Ending);
      });

/** The public fields, the phase, and each secret as a list of values for each seat. */
export type TableState<L extends TableLayout> = Common<L> & {
  readonly [Name in SecretName<L>]: readonly (readonly Value<L, Name>[])[];
};

/** The public fields, the phase, and each seat's secrets as far as one viewer knows them. */
export type TableView<L extends TableLayout> = Common<L> & {
  readonly [Name in SecretName<L>]: readonly HiddenValues<Value<L, Name>>[];
} & {
  /** Whose view it is. */
  readonly viewer: Viewer;
};

/** The view of one seat's secret. */
export interface HiddenValues<Value> {
  /** How many values the seat has. */
  readonly size: number;
  /** The values if they are the viewer's own, and otherwise none. */
  readonly values: readonly Value[];
}

/** A seat's dice were rolled, it sealed a choice, or its secret was shown to everybody. */
export interface SecretEvent<Name = string, Value = unknown> {
  /** Which of those happened. */
  readonly type: "secret-rolled" | "secret-sealed" | "secret-revealed";
  /** One of the layout's `secrets`. */
  readonly secret: Name;
  /** Whose it is. */
  readonly seat: Seat;
  /** With `null` for each that the viewer did not see. */
  readonly values: readonly (Value | null)[];
}

/** Every seat's values were shown together, without telling whose each was. */
export interface SecretTallied<Name = string, Value = unknown> {
  /** Tells it from other events. */
  readonly type: "secret-tallied";
  /** One of the layout's `secrets`. */
  readonly secret: Name;
  /** In the order in which the layout lists them. */
  readonly values: readonly Value[];
}

/** A seat that was asked raised no objection. */
export interface Passed {
  /** Tells it from other events. */
  readonly type: "passed";
  /** Who. */
  readonly seat: Seat;
}

/** The events of a layout's secrets and phases, and your own. */
export type TableEvent<L extends TableLayout> =
  | {
      [N in SecretName<L>]:
        | {
            [T in SecretEvent["type"]]: SecretEvent<N, Value<L, N>> & { readonly type: T };
          }[SecretEvent["type"]]
        | SecretTallied<N, Value<L, N>>;
    }[SecretName<L>]
  | ([PhaseName<L>] extends [never] ? never : Passed)
  | {
      [T in keyof Part<L, "events">]: { readonly type: T } & Readonly<Part<L, "events">[T]>;
    }[keyof Part<L, "events">];

/**
 * What one action does. It works on a copy of the state, and notes the events. Its methods throw a
 * `RangeError` if they are asked for the impossible.
 */
export interface TableStep<L extends TableLayout, State = TableState<L>, Event = TableEvent<L>> {
  /** The state, with the changes so far. */
  readonly state: State;
  /** Changes public fields. */
  set(changes: Partial<State>): void;
  /** Adds one of the layout's `events`. */
  tell<Type extends keyof Part<L, "events">>(
    type: Type,
    fields: Readonly<Part<L, "events">[Type]>,
  ): void;
  /** Begins a phase. Any of its fields that you leave out has its first value. */
  go<Name extends PhaseName<L>>(name: Name, fields?: Partial<Part<L, "phases">[Name]>): void;
  /** Ends a game that has phases. */
  finish(ending: Ending): void;
  /**
   * Has chance roll dice after this step, in place of those that the seats had.
   *
   * @param counts - How many each seat gets, or a list of that by seat.
   * @param only - The one seat that rolls, while the others keep what they have.
   */
  roll(secret: SecretName<L>, counts: number | readonly number[], only?: Seat): void;
  /**
   * Adds a value to a seat's secret.
   *
   * @param among - The values that everybody knows it could have chosen, if those are not all.
   */
  seal<Name extends SecretName<L>>(
    secret: Name,
    seat: Seat,
    value: Value<L, Name>,
    among?: readonly Value<L, Name>[],
  ): void;
  /** Shows a secret to everybody and empties it, for one seat or for all. It returns the values by seat. */
  reveal<Name extends SecretName<L>>(
    secret: Name,
    seat?: Seat,
  ): readonly (readonly Value<L, Name>[])[];
  /** Shows and returns every seat's values, without telling whose each was, and empties the secret. */
  tally<Name extends SecretName<L>>(secret: Name): readonly Value<L, Name>[];
  /** What `play` returns in a game without phases: the state with these changes, and the events. */
  end<const Events extends readonly unknown[] = []>(
    changes?: Partial<State>,
    ...events: Events
  ): Transition<State, Event | Events[number]>;
}
