import type { Seat, Transition, Turn } from "game-rules-core";
import type { Showdown, TrumpsEnding, TrumpsEvent } from "./events.js";
import type { Pile } from "./pile.js";

/** A position, **every card's place included**. Its fields are not API: read a {@link TrumpsView}. */
export interface TrumpsState {
  /** Not for use: read a view. @hidden */
  readonly turn: Turn<TrumpsEnding>;
  /** Not for use: read a view. @hidden */
  readonly piles: readonly Pile[];
  /** Not for use: read a view. @hidden */
  readonly pot: readonly number[];
  /** Not for use: read a view. @hidden */
  readonly scores: readonly number[];
  /** Not for use: read a view. @hidden */
  readonly rounds: number;
  /** Not for use: read a view. @hidden */
  readonly last: Showdown | null;
  /** Not for use: read a view. @hidden */
  readonly stopOffers: readonly Seat[];
  /** Not for use: read a view. @hidden */
  readonly opening: Opening | null;
}

/** What is known while the cards have yet to be dealt. */
export interface Opening {
  readonly first: Seat | "random";
  readonly resigned: readonly Seat[];
}

export type Played = Transition<TrumpsState, TrumpsEvent>;

/** In a pile or the pot, a card that has not been shown is negative, so that the mark travels with it. */
export const faceDown = (card: number) => ~card;

export const isFaceDown = (stored: number) => stored < 0;

export const faceUp = (stored: number) => (isFaceDown(stored) ? ~stored : stored);
