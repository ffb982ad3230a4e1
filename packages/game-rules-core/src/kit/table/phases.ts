// The turn, the legal actions and the play of a game, made from its phases.
import type { Seat } from "../../contract/game.js";
import type { Failure, Refusal } from "../../contract/result.js";
import type { DefinedTurn } from "../../define/definition.js";
import type { AnyAction } from "../../define/forms.js";
import type { Literals } from "../../define/inference.js";
import { isRecord } from "../guards.js";
import type { AnyState, Layout } from "./layout.js";
import type { AnyStep } from "./step.js";
import type { Ending } from "./types.js";

/** What happens in one phase. Its functions change the step, and need return nothing. */
export interface PhaseRules<State, Step, List extends readonly object[], Asked> {
  /** Who is to act. There may be several, who act in any order. */
  readonly seats?: (state: State) => readonly Seat[];
  /**
   * Write it in place of `seats` to ask who objects. Each can also play `{ type: "pass" }`, and is then not asked again
   * unless somebody objects and the phase goes on.
   */
  readonly ask?: (state: State) => Asked;
  /** What one of those seats may do. Exactly these actions are accepted. */
  readonly legalActions?: (state: State, seat: Seat) => List | readonly Literals[];
  /** What an action does. Write it after `legalActions`, from which it gets its types. */
  readonly play?: (step: Step, action: List[number], seat: Seat) => void;
  /** What follows when chance has acted and no seat is left to act. With no `seats`, it is the whole phase. */
  readonly next?: (step: Step) => void;
}

/** A phase that is ready for `rules`. */
export interface Phase<Action> {
  /** Which of the layout's phases it is. */
  readonly name: string;
  /** @hidden */
  readonly "~action"?: Action;
}

export type AnyPhase = Phase<unknown> &
  PhaseRules<AnyState, AnyStep, readonly AnyAction[], readonly Seat[]>;

export type Anytime<Step> = (step: Step, seat: Seat) => unknown;

const PASS = { type: "pass" };
const MAX_AUTOMATIC = 10_000;

export function checkPhase(phase: AnyPhase): AnyPhase {
  const { name, seats, ask, legalActions, play, next } = phase;
  const fault = (what: string) => new TypeError(`The phase "${name}" ${what}.`);
  if (seats && ask) throw fault("has both seats and ask");
  if (!seats && !next)
    throw fault(ask ? "needs next, for when all have passed" : "needs seats, ask or next");
  if (!(seats ?? ask) !== !legalActions || !legalActions !== !play) {
    throw fault("needs all of seats (or ask), legalActions and play, or none of them");
  }
  return phase;
}

export function inPhases(
  layout: Layout,
  begin: (state: AnyState) => AnyStep,
  phases: readonly AnyPhase[],
  anytime: Readonly<Record<string, Anytime<AnyStep>>>,
) {
  const byName = new Map<unknown, AnyPhase>(phases.map((phase) => [phase.name, phase]));
  const missing = [...layout.phases.keys()].find((name) => !byName.has(name));
  if (missing) throw new TypeError(`The phase "${missing}" is missing from phases.`);
  if (layout.phases.size !== phases.length || phases.length === 0) {
    throw new TypeError("phases must have each of the layout's phases once, and at least one.");
  }

  /** The phase in which players act, unless the game is over or waits for chance. */
  const current = ({ phase, known }: AnyState) =>
    known.pending.length === 0 ? byName.get(phase?.name) : undefined;

  const toAct = ({ seats, ask }: AnyPhase, state: AnyState) =>
    ask?.(state).filter((seat) => !state.known.passed.includes(seat)) ?? seats?.(state) ?? [];

  /** Goes on until the game needs a player or chance, or is over. */
  function settle(step: AnyStep) {
    for (let count = 0; ; count++) {
      const phase = current(step.state);
      if (!phase || toAct(phase, step.state).length > 0) return step.end();
      if (!phase.next || count === MAX_AUTOMATIC) {
        throw new RangeError(
          `Nobody is to act in the phase "${phase.name}": its next must go to another.`,
        );
      }
      phase.next(step);
    }
  }

  return {
    settle,
    turn(state: AnyState): DefinedTurn {
      const phase = current(state);
      if (phase) return { kind: "players", seats: toAct(phase, state) };
      const { name, ...ending } = state.phase ?? { name: "" };
      return name === "over" ? { kind: "over", ...(ending as Ending) } : { kind: "chance" };
    },
    legalActions(state: AnyState, seat: Seat) {
      const phase = current(state);
      const own = phase?.legalActions?.(state, seat) ?? [];
      return phase?.ask ? [{ ...PASS }, ...own] : own;
    },
    play(state: AnyState, action: AnyAction, seat: Seat) {
      const [step, phase] = [begin(state), current(state)];
      let result: unknown;
      if (Object.hasOwn(anytime, action.type)) {
        result = anytime[action.type](step, seat);
      } else if (phase?.ask && action.type === PASS.type) {
        step.note({ passed: [...state.known.passed, seat].sort((a, b) => a - b) });
        step.tell("passed", { seat });
      } else {
        if (phase?.ask) step.note({ passed: [] });
        result = phase?.play?.(step, action, seat);
      }
      return isRecord(result) && result.ok === false
        ? (result as unknown as Failure<Refusal>)
        : settle(step);
    },
  };
}
