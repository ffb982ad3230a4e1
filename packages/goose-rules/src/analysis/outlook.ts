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

/** Who has won, once that is settled: nobody, in a draw. Play for places may still be going on. */
export function winnersOf({ turn, places }: GooseState): readonly number[] | undefined {
  if (turn.kind === "over") return turn.winners;
  return places.includes(1) ? [places.indexOf(1)] : undefined;
}

/** The outlook once the winners are known. */
export const settled = (winners: readonly number[], { positions }: Tokens): Outlook => ({
  wins: positions.map((_, seat) => (winners.includes(seat) ? 1 : 0)),
  draw: winners.length === 0 ? 1 : 0,
  turns: 0,
});
