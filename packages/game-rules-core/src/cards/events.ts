import type { Seat, Viewer } from "../contract/game.js";
import type { AnyAction } from "../define/forms.js";
import { isRecord } from "../kit/guards.js";
import type { Piles } from "./piles.js";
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
  /** The position that the lowest of them had, from 0 at the bottom, or `null` if they were taken by name. */
  readonly at: number | null;
  /** Whether they went under the pile. */
  readonly under: boolean;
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
  /** The position of the lowest of them, from 0 at the bottom, or `null` if they were named. */
  readonly at: number | null;
}

/** It was told which of a pile's cards are of some kind. */
export interface CardsHinted<L extends CardLayout = CardLayout> {
  /** Tells it from other events. */
  readonly type: "cards-hinted";
  /** Which pile. */
  readonly place: Place<L>;
  /** The one seat that was told, and alone sees this event, or `null` if everybody was. */
  readonly only: Seat | null;
  /** The deck's cards of that kind. */
  readonly among: readonly CardIn<L>[];
  /** How many the pile has. */
  readonly count: number;
  /** Their positions, from 0 at the bottom, or `null` for a pile whose cards are taken by name. */
  readonly at: readonly number[] | null;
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
  CardsMoved<L> | CardsShown<L> | CardsHinted<L> | CardsShuffled<L>;

export const hasFaces = (event: unknown): event is CardsMoved | CardsShown =>
  isRecord(event) && (event.type === "cards-moved" || event.type === "cards-shown");

export function viewCardEvent(piles: Piles, event: AnyAction, viewer: Viewer) {
  if (hasFaces(event)) return { ...event, cards: facesSeen(piles, event, viewer) };
  const isOthers =
    event.type === "cards-hinted" && ((event as CardsHinted).only ?? viewer) !== viewer;
  return isOthers ? undefined : event;
}

/** An event's cards, with `null` for each that the viewer did not see. If there is none, it is the event's own list. */
export function facesSeen(
  piles: Piles,
  event: CardsMoved | CardsShown,
  viewer: Viewer,
): readonly unknown[] {
  const { cards } = event;
  const isMove = event.type === "cards-moved";
  const hidden = isMove ? cards.length - event.faceUp : cards.length;
  const seesAll =
    hidden === 0 ||
    (isMove ? piles.sees(viewer, event.to) : (event.only ?? viewer) === viewer) ||
    piles.sees(viewer, event.from);
  return seesAll ? cards : cards.map((card, at) => (at < hidden ? null : card));
}
