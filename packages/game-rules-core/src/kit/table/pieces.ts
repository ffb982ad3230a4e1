// Dice and sealed choices are one kind of piece on a table, and cards are another. Each kind does its
// own share of a view, a guess at the state, chance and the secrecy test.
import type { Move, Viewer } from "../../contract/game.js";
import type { Random } from "../../contract/random.js";
import type { Failure, Refusal } from "../../contract/result.js";
import type { AnyAction, Form, Weighted } from "../../define/forms.js";
import type { AnyState, AnyView, Task } from "./layout.js";
import type { AnyStep } from "./step.js";

export interface Pieces {
  /** Adds its fields to the first state. */
  start(step: AnyStep): void;
  /** Adds its fields to a view. */
  view(state: AnyState, view: AnyView): void;
  /** Adds its fields to a state that is guessed from a view. */
  sample(view: AnyView, state: AnyState, random: Random): void;
  /** Hides what the viewer did not see in one of its own events, and leaves any other as it is. */
  viewEvent(event: AnyAction, viewer: Viewer): AnyAction | undefined;
  /** Changes what chance hid from a viewer. */
  redraw(story: Story, retell: Retell, random: Random): Story;
  /** By the `type` of a task, which is also that of chance's action. */
  readonly chances: Readonly<Record<string, ChanceRules>>;
  /** By the `type` of each of its events. */
  readonly phrases: Readonly<Record<string, (event: never, names: readonly string[]) => string>>;
}

/** How chance carries out one type of task. */
export interface ChanceRules {
  readonly form: Form;
  sample(task: Task, state: AnyState, random: Random): AnyAction;
  /** It gives `undefined` if there are too many. */
  outcomes(task: Task, state: AnyState): readonly Weighted<AnyAction>[] | undefined;
  check(task: Task, state: AnyState, outcome: AnyAction): Failure<Refusal> | undefined;
  play(task: Task, step: AnyStep, outcome: AnyAction): void;
}

/** A history that has been played, as one viewer saw it. */
export type Story = readonly {
  readonly move: Move;
  readonly before: unknown;
  readonly after: unknown;
  /** The kit's events. */
  readonly events: readonly AnyAction[];
  /** Each of those as the viewer saw it. */
  readonly seen: readonly (AnyAction | undefined)[];
}[];

/** Plays other moves in place of a story's. It gives up if one is refused, or the viewer sees a difference. */
export type Retell = (story: Story, moves: readonly Move[]) => Story | undefined;
