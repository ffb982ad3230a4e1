import type { ActionIn, MatchIn } from "game-rules-rooms/client";
import type { ComponentChildren } from "preact";
import type { Games } from "../types.js";

type Match<Name extends keyof Games> = MatchIn<Pick<Games, Name>>;

/** All that a game's screen is given. It knows nothing of rooms or sockets. */
export interface GameProps<Name extends keyof Games> {
  readonly match: Match<Name>;
  /** Unlike any other match's, for what a screen keeps over a reload. */
  readonly id: string;
  /** Everybody's, by seat. */
  readonly names: readonly string[];
  /** `null` for a watcher. */
  readonly seat: number | null;
  /** When their own time runs out, by this device's clock. */
  readonly deadline: number | null;
  /** Given only while it is their turn, and no move of theirs is on its way. */
  readonly onMove: ((action: ActionIn<Pick<Games, Name>>) => void) | undefined;
}

/** What the page needs to show one game. */
export interface GameUi<Name extends keyof Games = keyof Games> {
  Screen(props: GameProps<Name>): ComponentChildren;
  /** A line for each move. */
  narrate(match: Match<Name>, names: readonly string[]): string[];
  /** A word or two on how a seat is doing. */
  standing(match: Match<Name>, seat: number): string;
  /** The seats that share a draw. The others have lost. */
  drawers?(match: Match<Name>): readonly number[] | undefined;
  /** The match as far as an animation has shown it, so that nothing tells the end too soon. */
  useShown?(match: Match<Name>): Match<Name>;
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
