import type { ActionOf, Game, ViewOf } from "../contract/game.js";
import { ok, refuse, type Refusal, type Result } from "../contract/result.js";
import { reject } from "../kit/guards.js";
import type { BotTurn } from "../contract/bot.js";
import { exactExploitability, exactPlay } from "./exact.js";
import { Unsolvable, type SolveProgress, type SolveRefusal, type Work } from "./limits.js";
import { minimizeRegret } from "./regret.js";
import { sequenceForm } from "./sequences.js";
import { checkOdds, saveOdds, strategyOf, type SavedStrategy, type Strategy } from "./strategy.js";
import { Walk } from "./walk.js";

/** How far to solve, and how to follow the work. */
export interface SolveOptions {
  /** The target, in the units of the payoffs. Any number above 0. @defaultValue 0.001 */
  readonly exploitability?: number | undefined;
  /** Called every few milliseconds of work. */
  readonly onProgress?: ((progress: SolveProgress) => void) | undefined;
  /**
   * An `AbortSignal` that stops the work. If there is a strategy by then, the best so far is given,
   * and otherwise the refusal `stopped`.
   */
  readonly signal?: { /** @hidden */ readonly aborted: boolean } | undefined;
}

/** The best play that was found, and what it is worth. */
export interface Solution<G extends Game> extends Strategy<G> {
  /** By seat, the mean payoff when every seat plays this way. */
  readonly values: readonly number[];
  /** What a best reply gains against it, averaged over the seats. With no secrets it is 0. */
  readonly exploitability: number;
  /** Why the exploitability is above the target, if it is. */
  readonly shortfall?: Refusal<"view-forgets" | "stalled" | "stopped"> | undefined;
  /** How large the game is. */
  readonly size: {
    /** Its different states. */
    readonly positions: number;
    /** Its tree, in which a position counts once for each way of reaching it. */
    readonly nodes: number;
    /** The different views in which a seat is to act. */
    readonly decisions: number;
  };
  /** The strategy as plain JSON, for {@link loadStrategy}. */
  readonly saved: SavedStrategy;
}

/**
 * Finds play that cannot be beaten in the long run, bluffs included. A payoff is the score under
 * `playsFor: "score"`, and otherwise 1 for a win, -1 for a loss and 0 if all or none win. It blocks
 * its thread, so a page calls {@link solveInSteps}.
 *
 * @throws A `RangeError` if the target is not above 0.
 * @example
 * ```ts
 * import { solve } from "game-rules-core/solve";
 * import { createGhostDoor, unwrap } from "ghost-door";
 *
 * console.log(unwrap(solve(createGhostDoor())).values[0].toFixed(6)); // 10.000000
 * ```
 */
export function solve<G extends Game>(
  game: G,
  options?: SolveOptions,
): Result<Solution<G>, SolveRefusal> {
  return finish(solveInSteps(game, options));
}

/**
 * {@link solve}, but each call of `next` does a few milliseconds of the work. The last gives the result.
 *
 * @example
 * ```ts
 * import { solveInSteps } from "game-rules-core/solve";
 * import { createGhostDoor } from "ghost-door";
 *
 * const steps = solveInSteps(createGhostDoor());
 * let step = steps.next();
 * for (; !step.done; step = steps.next()) await new Promise((resume) => setTimeout(resume));
 * console.log(step.value.ok); // true
 * ```
 */
export function solveInSteps<G extends Game>(
  game: G,
  options: SolveOptions = {},
): Generator<SolveProgress, Result<Solution<G>, SolveRefusal>, void> {
  const { exploitability: target = 0.001, signal } = options;
  if (typeof target !== "number" || !(target > 0)) reject("exploitability", "above 0", target);
  function* work(): Work<Solution<G>> {
    const graph = yield* new Walk(game).run();
    // The CommonJS build cannot compile a `yield` after `??`.
    let found = yield* exactPlay(graph);
    if (!found) found = yield* minimizeRegret(graph, target, () => !!signal?.aborted);
    const { odds, value, ...measured } = found;
    const saved = yield* saveOdds(game, graph, odds);
    const { positions, decisions, total } = graph;
    const size = { positions, nodes: graph.treeSize(), decisions: decisions.length };
    const values = [value, total - value].slice(0, game.seats);
    return { ...strategyOf<G>(saved.odds), values, ...measured, size, saved };
  }
  return supervise(work(), options);
}

/**
 * What a best reply gains against some way of playing, averaged over the seats. The reply remembers
 * all that its seat has seen. Perfect play has 0.
 *
 * @param oddsOf - Gives a probability for each legal action, in their order. It is asked once for each view.
 * @param options - As for {@link solve}, but for the target.
 * @throws A `RangeError` if `oddsOf` gives anything else.
 * @example
 * ```ts
 * import { exploitability } from "game-rules-core/solve";
 * import { createGhostDoor } from "ghost-door";
 *
 * const evenly = exploitability(createGhostDoor(), (_view, turn) =>
 *   turn.legalActions().map((_action, _index, all) => 1 / all.length),
 * );
 * console.log(evenly.ok && evenly.value < 1e-9); // true, as every door is as good as another
 * ```
 */
export function exploitability<G extends Game>(
  game: G,
  oddsOf: (view: ViewOf<G>, turn: BotTurn<ActionOf<G>>) => readonly number[],
  options: Omit<SolveOptions, "exploitability"> = {},
): Result<number, SolveRefusal> {
  function* work(): Work<number> {
    const given: number[] = [];
    const graph = yield* new Walk(game, (view, seat, actions) => {
      const odds = oddsOf(view as ViewOf<G>, {
        seat,
        legalActions: () => actions,
      });
      for (const chance of checkOdds(odds, "The result of oddsOf", actions.length))
        given.push(chance);
    }).run();
    const odds = Float64Array.from(given);
    const exact = yield* exactExploitability(graph, odds);
    if (exact !== undefined) return exact;
    return (yield* sequenceForm(graph)).exploitability(odds);
  }
  return finish(supervise(work(), options));
}

/** Reports the work's progress, stops it when asked, and turns what it throws into a refusal. */
function* supervise<T>(work: Work<T>, { onProgress, signal }: SolveOptions) {
  let progress: SolveProgress = { nodes: 0, rounds: 0 };
  try {
    // Once there is a strategy, the work stops by itself, and gives that.
    while (!signal?.aborted || progress.exploitability !== undefined) {
      const step = work.next();
      if (step.done) return ok(step.value);
      progress = { ...progress, ...step.value };
      onProgress?.(progress);
      yield progress;
    }
    return refuse("stopped", "The work was stopped before it had a result.");
  } catch (error) {
    if (error instanceof Unsolvable) return refuse(error.code, error.message);
    throw error;
  }
}

function finish<T>(steps: Generator<unknown, T, void>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
