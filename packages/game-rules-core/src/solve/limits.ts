import type { Refusal } from "../contract/result.js";

export const MAX_NODES = 2_000_000;

/** Why a game was not solved. The message says what was found. */
export type SolveRefusal = Refusal<
  | "too-many-seats"
  | "too-large"
  | "endless"
  | "not-constant-sum"
  | "no-payoffs"
  | "unlisted-chance"
  | "inconsistent-game"
  | "stopped"
>;

/** How far the work has come. */
export interface SolveProgress {
  /** How many nodes of the game have been walked. */
  readonly nodes: number;
  /** How many times the strategy has been improved. It is 0 until the walk is done. */
  readonly rounds: number;
  /** The lowest so far, once there is a strategy to measure. */
  readonly exploitability?: number;
}

/** Work that pauses every few milliseconds, and yields any figures that have changed. */
export type Work<T> = Generator<Partial<SolveProgress> | undefined, T, void>;

/** Carries a refusal from deep in the work, even through the game's own code, up to the caller. */
export class Unsolvable extends Error {
  readonly code: SolveRefusal["code"];

  constructor(code: SolveRefusal["code"], message: string) {
    super(message);
    this.code = code;
  }
}

export const tooLarge = () =>
  new Unsolvable("too-large", "The game has more than 2,000,000 nodes, the most that is solved.");
