import type { Seat } from "../contract/game.js";
import type { TableLayout, TableState, TableView } from "../kit/table/types.js";

/** Where a game's cards lie and who may see them there, besides all that any table has. */
export interface CardLayout extends TableLayout {
  /** Up to 1,000 cards: any plain JSON but `null`, repeats included. They start in the stock. */
  readonly deck: readonly unknown[];
  /** The piles that belong to no seat, each with who sees its faces. `"top"` shows everybody one. */
  readonly piles: {
    /** Where the cards start, and where they are dealt from. It is shuffled first only if `"nobody"` sees it. */
    readonly stock: "all" | "nobody" | "top";
    readonly [name: string]: "all" | "nobody" | "top";
  };
  /** The piles that each seat has one of. One that its `"owner"` sees is a hand, and is kept sorted. */
  readonly seatPiles: { readonly [name: string]: "all" | "owner" | "others" | "nobody" | "top" };
  /**
   * The cards of the deck that start in other piles than the stock, as a list or a function of the
   * seat. Everybody knows them. A pile that nobody sees is then shuffled.
   */
  readonly start?: {
    readonly [pile: string]: readonly unknown[] | ((seat: Seat) => readonly unknown[]);
  };
}

/** @inline */
type Shared<L extends CardLayout> = keyof L["piles"] & string;

/** @inline */
export type Owned<L extends CardLayout> = keyof L["seatPiles"] & string;

/** @inline */
export type CardIn<L extends CardLayout> = L["deck"][number];

/** A pile as the rules name it: `"stock"`, or `["hand", seat]`. */
export type PlaceName<L extends CardLayout = CardLayout> = Shared<L> | readonly [Owned<L>, Seat];

/** A pile as events name it. */
export type Place<L extends CardLayout = CardLayout> =
  | {
      /** One of `piles`. */
      readonly pile: Shared<L>;
      /** It is nobody's. */
      readonly seat: null;
    }
  | {
      /** One of `seatPiles`. */
      readonly pile: Owned<L>;
      /** Whose it is. */
      readonly seat: Seat;
    };

/** @inline */
type Shuffling<L extends CardLayout> = {
  /** The pile that chance is to shuffle now, if any. */
  readonly shuffling: Place<L> | null;
};

/** The public fields, and each pile as a list of cards with the top one last. */
export type CardState<L extends CardLayout> = TableState<L> &
  Shuffling<L> & { readonly [Name in Shared<L>]: readonly CardIn<L>[] } & {
    readonly [Name in Owned<L>]: readonly (readonly CardIn<L>[])[];
  };

/** The public fields, and each pile as far as one viewer knows it. */
export type CardView<L extends CardLayout> = TableView<L> &
  Shuffling<L> & { readonly [Name in Shared<L>]: PileView<CardIn<L>, L["piles"][Name]> } & {
    readonly [Name in Owned<L>]: readonly PileView<CardIn<L>, L["seatPiles"][Name]>[];
  };

/** @inline */
type PileView<Card, SeenBy> = SeenBy extends "all"
  ? readonly Card[]
  : SeenBy extends "top"
    ? TopPile<Card>
    : HiddenPile<Card>;

/** The view of a pile that not everybody sees. */
export interface HiddenPile<Card> {
  /** How many cards it has. */
  readonly size: number;
  /** All of them if the viewer sees the pile, and otherwise those that they know to be there. */
  readonly cards: readonly Card[];
  /** For a pile that only `"others"` see, what hints have left possible at each position. */
  readonly maybe?: readonly (readonly Card[])[];
}

/** The view of a pile whose top card shows. */
export interface TopPile<Card> extends HiddenPile<Card> {
  /** It is `null` if the pile is empty. */
  readonly top: Card | null;
}
