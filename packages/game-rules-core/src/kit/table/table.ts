// The parts of a definition that follow from a layout, whatever kinds of piece it has.
import type { Game, Seat, Viewer } from "../../contract/game.js";
import type { Random } from "../../contract/random.js";
import { refuse } from "../../contract/result.js";
import { checkViewer } from "../../contract/turn.js";
import type { Basics, Chance, Ruling } from "../../define/definition.js";
import type { AnyAction } from "../../define/forms.js";
import { checkInteger, checkRecord, isRecord, type Guard } from "../guards.js";
import type { AnyState, AnyView, Fields, Layout } from "./layout.js";
import {
  checkPhase,
  inPhases,
  type AnyPhase,
  type Anytime,
  type Phase,
  type PhaseRules,
} from "./phases.js";
import type { Pieces } from "./pieces.js";
import { redrawing } from "./redraw.js";
import { MAX_SEATS, secretPieces } from "./secrets.js";
import type { AnyStep } from "./step.js";
import type { Part, Passed, PhaseIn, PhaseName, TableLayout } from "./types.js";

/** The types that follow from a layout. @inline */
interface TableTypes {
  readonly state: unknown;
  readonly view: unknown;
  readonly step: unknown;
  readonly event: unknown;
  readonly outcome: AnyAction;
}

/** The parts of a game that follow from its layout. */
export interface Table<L extends TableLayout, T extends TableTypes> {
  /** Says what happens in one of the layout's phases. */
  readonly phase: <
    Name extends PhaseName<L>,
    List extends readonly object[] = never,
    Asked extends readonly Seat[] = never,
  >(
    name: Name,
    rules: PhaseRules<
      T["state"] & { readonly phase: PhaseIn<L, Name> },
      T["step"] & { readonly state: { readonly phase: PhaseIn<L, Name> } },
      List,
      Asked
    >,
  ) => Phase<List[number] | ([Asked] extends [never] ? never : { readonly type: "pass" })>;
  /** All of a definition but its `name` and `setup`, to spread into `defineGame`. */
  readonly rules: <P extends Phase<AnyAction>, Type extends string = never>(parts: {
    /** How many players there are. */
    readonly seats: number;
    /** Each of the layout's phases, in any order. */
    readonly phases: readonly P[];
    /** First values for public fields that depend on the set-up. */
    readonly public?: Partial<Part<L, "public">>;
    /** What each action does that any player may make at any time. It may return `refuse(...)`. */
    readonly anytime?: Readonly<Record<Type, Anytime<T["step"]>>>;
  }) => Rules<T, NonNullable<P["~action"]>, Type>;
  /** For a game without phases, the first state for so many seats. */
  readonly initial: (seats: number) => T["state"];
  /** A state as a viewer knows it. It leaves out any field that the layout does not name. */
  readonly view: (state: T["state"], viewer: Viewer) => T["view"];
  /** Hides what a viewer did not see in the kit's events, and shows yours to all. */
  readonly viewEvent: <Event>(event: Event, viewer: Viewer) => Event | undefined;
  /**
   * A state that agrees with what the viewer saw and what play has told. In it, the other seats see
   * what is theirs, but remember nothing.
   */
  readonly sampleState: (view: T["view"], random: Random) => T["state"];
  /** For the secrecy law: a history that differs in what the viewer never saw. */
  // With any bound on `Move`, `gameLaws` would infer from this that its game is just a `Game`.
  readonly redraw: <Move>(
    input: Omit<Parameters<NonNullable<Game["redraw"]>>[0], "history"> &
      Readonly<Record<"history", readonly Move[]>>,
  ) => readonly Move[];
}

/** @inline */
type FormsOf<Outcome extends AnyAction> = {
  readonly [O in Outcome as O["type"]]: { readonly [F in Exclude<keyof O, "type">]: Guard<O[F]> };
};

/** What `rules` hands to `defineGame`. @inline */
type Rules<T extends TableTypes, Action, Type> = Pick<
  Basics<null, T["state"], string>,
  "seats" | "initial" | "turn"
> &
  Pick<Table<TableLayout, T>, "view" | "viewEvent"> & {
    /** @hidden */ readonly anytime: readonly Type[];
    /** @hidden */ readonly legalActions: (state: T["state"], seat: Seat) => readonly Action[];
    /** @hidden */ readonly play: (
      state: T["state"],
      action: AnyAction,
      seat: Seat,
    ) => Ruling<T["state"], T["event"]>;
    /** @hidden */ readonly chance: TableChance<
      T["state"],
      T["outcome"],
      Ruling<T["state"], T["event"]>
    >;
  };

/** The `chance` of a definition. @inline */
export type TableChance<State, Outcome extends AnyAction, Drawn> = {
  /** @hidden */ readonly actions: FormsOf<Outcome>;
  /** @hidden */ readonly sample: (state: State, random: Random) => Outcome;
  /** @hidden */ readonly play: (state: State, outcome: Outcome) => Drawn;
};

const passed = ({ seat }: Passed, names: readonly string[]) => `${names[seat]} passes.`;

export function makeTable(
  layout: Layout,
  begin: (state: AnyState) => AnyStep,
  cards?: Pieces,
  piles: Fields = { piles: [], seatPiles: [] },
) {
  const all = [
    ...(cards ? [cards] : []),
    ...(layout.secrets.size > 0 ? [secretPieces(layout)] : []),
  ];
  const names = { ...piles, secrets: [...layout.secrets.keys()] };
  const chances = Object.fromEntries(all.flatMap(({ chances }) => Object.entries(chances)));

  function start(count: number, fields: Fields = {}): AnyStep {
    const seats = checkInteger(count, "seats", 1, MAX_SEATS);
    const step = begin({ ...layout.public, known: { seats, pending: [], passed: [], limits: [] } });
    step.set(checkRecord(fields, "public", Object.keys(layout.public)));
    const [first] = layout.phases.keys();
    if (first) step.go(first);
    for (const pieces of all) pieces.start(step);
    return step;
  }

  function taskIn({ known }: AnyState) {
    if (known.pending.length > 0) return known.pending[0];
    throw new RangeError("It is chance's turn, but no step has asked for a shuffle.");
  }

  /** @param then - Goes on once chance has carried out every task. */
  const chance = (then: (step: AnyStep) => Ruling<AnyState>) =>
    ({
      actions: Object.fromEntries(Object.entries(chances).map(([type, { form }]) => [type, form])),
      sample: (state, random) => chances[taskIn(state).type].sample(taskIn(state), state, random),
      outcomes: (state) => chances[taskIn(state).type].outcomes(taskIn(state), state),
      check(state, outcome) {
        const task = taskIn(state);
        if (outcome.type === task.type) return chances[task.type].check(task, state, outcome);
        return refuse("impossible-outcome", `Chance must now play "${task.type}".`);
      },
      play(state, outcome) {
        const [task, step] = [taskIn(state), begin(state)];
        chances[task.type].play(task, step, outcome);
        step.wait(state.known.pending.slice(1));
        return step.state.known.pending.length > 0 ? step.end() : then(step);
      },
    }) satisfies Chance<AnyState, Record<string, Record<never, never>>, Ruling<AnyState>>;

  const secrecy = {
    view(state: AnyState, viewer: Viewer) {
      const { seats, pending, passed, limits } = state.known;
      checkViewer(viewer, seats);
      const view = layout.publicPart(state) as AnyView;
      view.viewer = viewer;
      view.known = { names, seats, pending, passed, limits } as AnyView["known"];
      for (const pieces of all) pieces.view(state, view);
      return view;
    },
    viewEvent(event: unknown, viewer: Viewer) {
      if (!isRecord(event)) return event;
      let seen = event as unknown as AnyAction | undefined;
      for (const pieces of all) seen &&= pieces.viewEvent(seen, viewer);
      return seen;
    },
    sampleState(view: AnyView, random: Random) {
      const { seats, pending, passed, limits } = view.known;
      const state = layout.publicPart(view);
      state.known = { seats, pending, passed, limits };
      for (const pieces of all) pieces.sample(view, state, random);
      return state;
    },
    redraw: redrawing(all),
    phrases: all.reduce((words, { phrases }) => ({ ...words, ...phrases }), { passed }),
  };

  return {
    ...secrecy,
    chance,
    step: begin,
    initial: (seats: number) => start(seats).end().state,
    phase: (name: string, rules: AnyPhase) => checkPhase({ ...rules, name }),
    rules(parts: {
      seats: number;
      phases: readonly AnyPhase[];
      public?: Fields;
      anytime?: Readonly<Record<string, Anytime<AnyStep>>>;
    }) {
      const { seats, phases, anytime = {} } = parts;
      const { settle, ...players } = inPhases(layout, begin, phases, anytime);
      return {
        ...secrecy,
        ...players,
        // Where nothing is hidden, there is nothing to redraw.
        redraw: all.length > 0 ? secrecy.redraw : undefined,
        seats,
        anytime: Object.keys(anytime),
        initial: settle(start(seats, parts.public)).state,
        chance: chance(settle),
      };
    },
  };
}
