import type { Placed, SpecialSquare } from "./events.js";

/** What the phrase for a token's movement is told. */
export interface Movement {
  /** The name of the token's owner. */
  readonly player: string;
  /** The square that it left. */
  readonly from: number;
  /** The square that it reached, as {@link Phrases.square} names it. */
  readonly to: string;
}

/** The jump that a token takes. */
export interface JumpTaken {
  /** The board's name for it, if it has one. */
  readonly name: string | undefined;
  /** Whether it leads away from the goal. */
  readonly backwards: boolean;
}

/**
 * The wording of a narration: a sentence or two for each kind of event. An empty one is left out.
 * The optional phrases fall back on plain English.
 */
export interface Phrases {
  /** Names a square. `special` is what takes effect there, if anything. */
  square(number: number, special: SpecialSquare | null): string;
  /** A player throws the dice. */
  rolled(player: string, dice: readonly number[]): string;
  /** A token moves by the throw. */
  moved(movement: Movement): string;
  /** A token moves on from a goose. */
  movedAgain(movement: Movement): string;
  /** A token walks back from the goal. */
  bounced(movement: Movement): string;
  /** A token takes a bridge or the like. */
  jumped(movement: Movement, jump?: JumpTaken): string;
  /** A token is sent back by the mover, `by`. */
  pranked(movement: Movement, by: string): string;
  /** The mover is sent back by `by`, who was there first. */
  blocked(movement: Movement, by: string): string;
  /** A throw is too high, and the token stays `at` its square. */
  overshot(player: string, at: number): string;
  /** A player misses a turn, because of an inn or a trap. */
  skipped(player: string, cause: SpecialSquare): string;
  /** A player wins. */
  won(player: string): string;
  /** Nobody can win any more. */
  drawn(): string;
  /** A token leaves 0 by one of the board's openings. If left out, `moved` tells it. */
  opened?(movement: Movement, dice: readonly number[]): string;
  /** A token stays on 0 since it `needs` one of these totals. */
  waited?(player: string, needs: readonly number[]): string;
  /** A player has earned another throw. */
  throwsAgain?(player: string): string;
  /** A player wins the toss. */
  tossed?(player: string): string;
  /** A player leaves the game. */
  resigned?(player: string): string;
  /** A player takes a place after the winner's. */
  placed?(player: string, place: number, cause: Placed["cause"]): string;
  /** Refuses a player who has reached the goal. */
  alreadyFinished?(player: string): string;
  /** Refuses a player, if the viewer is one, while it is the turn of `mover`. */
  notYourTurn?(player: string | undefined, mover: string): string;
  /** Refuses a player who has resigned. */
  notPlaying?(player: string): string;
  /** Refuses a move after the end. */
  gameOver?(winner: string | undefined): string;
}

/** `base` with the phrases of `own` in place of its own. */
export function reword(base: Required<Phrases>, own?: Partial<Phrases>): Required<Phrases> {
  if (!own) return base;
  const given = Object.entries(own).filter(([, phrase]) => phrase !== undefined);
  const wording: Required<Phrases> = { ...base, ...Object.fromEntries(given) };
  if (own.moved && !own.opened) wording.opened = (movement) => wording.moved(movement);
  return wording;
}
