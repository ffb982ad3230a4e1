import type { GooseState } from "../state.js";

/** No table is given out unless every chance in it is proved to be this close. */
export const MAX_ERROR = 1e-9;

/** Where the tokens are, and whose turn it is. */
export type Tokens = Pick<GooseState, "seat" | "positions" | "owed">;

/** What is to be expected of some {@link Tokens}. */
export interface Outlook {
  /** By seat. */
  readonly wins: readonly number[];
  readonly draw: number;
  readonly turns: number;
}

/** Within the error, a chance may come out just below 0 or above 1. */
export const asChance = (value: number) => Math.min(1, Math.max(0, value));
