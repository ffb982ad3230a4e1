import type { Seat } from "../contract/game.js";
import type { TableEvent, TableStep } from "../kit/table/types.js";
import type { CardEvent } from "./events.js";
import type { CardIn, CardLayout, CardState, Owned, PlaceName } from "./types.js";

/** Some cards of a pile: these, or so many from the top, or the one at a position from 0 at the bottom. @inline */
export type Which<Card> = readonly Card[] | number | { readonly position: number };

/** @inline */
export type How = "face-up" | "under";

/** What one action does in a card game. Besides the events, it notes what each viewer saw. */
export interface CardStep<L extends CardLayout, State = CardState<L>> extends TableStep<
  L,
  State,
  TableEvent<L> | CardEvent<L>
> {
  /**
   * Moves cards onto a pile, and returns them. Whoever sees either pile sees their faces.
   *
   * @param cards - Which ones, from a hand or an open pile; or from any pile but a hand, how many from
   * the top, or a `{ position }`. All of them by default.
   * @param how - With `"face-up"` everybody sees them on their way, and with `"under"` they go beneath the pile.
   */
  move(
    from: PlaceName<L>,
    to: PlaceName<L>,
    cards?: Which<CardIn<L>>,
    ...how: How[]
  ): readonly CardIn<L>[];
  /**
   * Gives seat 0 so many cards from the top of the stock at once, then seat 1, and so on. With no
   * count it shares out the whole stock, and the first seats get any odd cards.
   */
  deal(to: Owned<L>, count?: number): void;
  /**
   * Moves up to so many cards from the top of a pile. If chance has yet to act, they move once it has.
   *
   * @param refill - If the pile runs out, these cards are shuffled to make it anew, and the draw goes on.
   */
  draw(from: PlaceName<L>, to: PlaceName<L>, count: number, refill?: PlaceName<L>): void;
  /** Has chance move one card from a hand, if it has any, after this step. */
  takeAtRandom(from: PlaceName<L>, to: PlaceName<L>): void;
  /** Shows cards where they lie, to everybody or to one seat. The others see that it looked. */
  show(place: PlaceName<L>, cards?: Which<CardIn<L>>, only?: Seat): void;
  /**
   * Tells everybody which cards of a pile pass a test, or of a hand, how many do.
   *
   * @param only - The one seat to tell. Nobody else learns that it was told.
   */
  hint(place: PlaceName<L>, test: (card: CardIn<L>) => boolean, only?: Seat): void;
  /** Play has told everybody that a pile has no such card now. It says nothing of later arrivals. */
  lacks(place: PlaceName<L>, test: (card: CardIn<L>) => boolean): void;
  /** Play has told everybody that a hand has at least one such card. */
  holds(place: PlaceName<L>, test: (card: CardIn<L>) => boolean): void;
  /** Has chance shuffle a pile that nobody sees, after this step. */
  shuffle(place: PlaceName<L>): void;
  /** Puts all of a pile but its top card in the stock, which chance shuffles after this step. */
  restock(from: PlaceName<L>): void;
  /** Puts every card back where it started, to be shuffled after this step. */
  gather(): void;
}
