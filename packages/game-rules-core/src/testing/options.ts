import type { Arbitrary } from "fast-check";
import type { SampleState } from "../bots/sample-state.js";
import type { ActionOf, Game, Move, Seat, StateOf, Viewer } from "../contract/game.js";
import type { Random } from "../contract/random.js";

/** What a {@link Redraw} works from. */
export interface RedrawInput<G extends Game> {
  /** The game under test. */
  readonly game: G;
  /** Every action so far, chance's included. */
  readonly history: readonly Move<G>[];
  /** Who must not notice the change. */
  readonly viewer: Viewer;
  /** For the new draw. */
  readonly random: Random;
}

/**
 * Gives another legal history, in which whatever the viewer may not know is drawn afresh: the unseen
 * cards, the opponent's ships. Write it from the rules, never from `view`, or it will share that
 * function's mistakes.
 */
export type Redraw<G extends Game> = (input: RedrawInput<G>) => readonly Move<G>[];

/** An action, whether or not it is ever listed. @inline */
type AnyActionOf<G extends Game> = ActionOf<G> | Parameters<G["apply"]>[2];

/** How to test a game. */
export interface LawOptions<G extends Game> {
  /** The game, or a fast-check arbitrary of games with generated set-ups. */
  readonly game: G | Arbitrary<G>;
  /**
   * How to redraw the game's secrets, or `"none"` if every viewer may know everything.
   *
   * @defaultValue The game's own, or else `"none"`, under which a game that hides something fails
   */
  readonly redraw?: Redraw<G> | "none" | undefined;
  /**
   * Whether to include the laws on fair chance, impossible outcomes, copying in `parseAction` and
   * unknown viewers.
   *
   * @defaultValue true
   */
  readonly strict?: boolean | undefined;
  /**
   * Adds a law: what it draws agrees with the view of a seat in turn, and can be played on.
   *
   * @defaultValue The game's own, if it has one
   */
  readonly sampleState?: SampleState<G> | undefined;
  /** How many random games each law is tried on. @defaultValue 20 */
  readonly runs?: number | undefined;
  /** Decides the games that are tried. @defaultValue fast-check's global seed if one is set, or else 0 */
  readonly seed?: number | undefined;
  /** Random play must end within this many actions. @defaultValue 10,000 */
  readonly maxActions?: number | undefined;
  /** A player's move in random play. @defaultValue any legal action */
  readonly choose?:
    ((game: G, state: StateOf<G>, seat: Seat, random: Random) => AnyActionOf<G>) | undefined;
  /** Actions that may be accepted though never listed, such as offering a draw. @defaultValue Resigning, if the game has it */
  readonly unlisted?: readonly AnyActionOf<G>[] | undefined;
}
