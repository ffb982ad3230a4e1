/** No table is given out unless every chance in it is proved to be this close. */
export const MAX_ERROR = 1e-9;

/** The tokens on the board in the order of play, the mover's first. */
export interface Tokens {
  readonly positions: readonly number[];
  readonly owed: readonly number[];
}

/** What is to be expected of some {@link Tokens}. */
export interface Outlook {
  /** In the order of the tokens. */
  readonly wins: readonly number[];
  readonly draw: number;
  readonly turns: number;
}
