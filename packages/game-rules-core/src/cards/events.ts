import type { Seat, Viewer } from "../contract/game.js";
import { isRecord } from "../kit/guards.js";
import type { Table } from "./table.js";
import type { CardIn, CardLayout, Place } from "./types.js";

/** Cards went from one pile to another. */
export interface CardsMoved<L extends CardLayout = CardLayout> {
  /** Tells it from other events. */
  readonly type: "cards-moved";
  /** Where they were. */
  readonly from: Place<L>;
  /** Where they are. */
  readonly to: Place<L>;
  /** With the top one last, and `null` for each whose face the viewer did not see. */
  readonly cards: readonly (CardIn<L> | null)[];
  /** How many of them, from the top, everybody saw. */
  readonly faceUp: number;
}

/** Cards were shown where they lie, or came to be the top of a pile that shows its top. */
export interface CardsShown<L extends CardLayout = CardLayout> {
  /** Tells it from other events. */
  readonly type: "cards-shown";
  /** Where they are. */
  readonly from: Place<L>;
  /** The one seat that was let see them, or `null` if everybody was. */
  readonly only: Seat | null;
  /** With `null` for each whose face the viewer did not see. */
  readonly cards: readonly (CardIn<L> | null)[];
}

/** Chance shuffled a pile. */
export interface CardsShuffled<L extends CardLayout = CardLayout> {
  /** Tells it from other events. */
  readonly type: "cards-shuffled";
  /** Which. */
  readonly place: Place<L>;
  /** How many cards it has. */
  readonly size: number;
}

/** What the kit tells of the cards. */
export type CardEvent<L extends CardLayout = CardLayout> =
  CardsMoved<L> | CardsShown<L> | CardsShuffled<L>;

export const hasFaces = (event: unknown): event is CardsMoved | CardsShown =>
  isRecord(event) && (event.type === "cards-moved" || event.type === "cards-shown");

/** The event's own list if the viewer saw every face. */
export function facesSeen(
  table: Table,
  event: CardsMoved | CardsShown,
  viewer: Viewer,
): readonly unknown[] {
  const { cards } = event;
  const isMove = event.type === "cards-moved";
  const hidden = isMove ? cards.length - event.faceUp : cards.length;
  const seesAll =
    hidden === 0 ||
    (isMove ? table.sees(viewer, event.to) : (event.only ?? viewer) === viewer) ||
    table.sees(viewer, event.from);
  return seesAll ? cards : cards.map((card, at) => (at < hidden ? null : card));
}
