import type { Seat, Viewer } from "../contract/game.js";

/** Where a game's cards lie, who may see them there, and what else there is to its state. */
export interface CardLayout {
  /** Up to 1,000 cards: any plain JSON but `null`, repeats included. They start in the stock. */
  readonly deck: readonly unknown[];
  /** The piles that belong to no seat, each with who sees its faces. `"top"` shows everybody one. */
  readonly piles: {
    /** Where the cards start, and where they are dealt from. */
    readonly stock: "nobody";
    readonly [name: string]: "all" | "nobody" | "top";
  };
  /** The piles that each seat has one of. One that its `"owner"` sees is a hand, and is kept sorted. */
  readonly seatPiles: { readonly [name: string]: "all" | "owner" | "nobody" | "top" };
  /** The state's other fields, with their first values. Everybody sees them. */
  readonly public: object;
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

/** The public fields, and each pile as a list of cards with the top one last. */
export type CardState<L extends CardLayout> = Readonly<L["public"]> & {
  readonly [Name in Shared<L>]: readonly CardIn<L>[];
} & { readonly [Name in Owned<L>]: readonly (readonly CardIn<L>[])[] } & {
  /** The pile that chance is to shuffle now, if any. */
  readonly shuffling: Place<L> | null;
  /** What each viewer remembers. Its form is not API. */
  readonly known: readonly unknown[];
};

/** The public fields, and each pile as far as one viewer knows it. */
export type CardView<L extends CardLayout> = Readonly<L["public"]> & {
  readonly [Name in Shared<L>]: PileView<CardIn<L>, L["piles"][Name]>;
} & { readonly [Name in Owned<L>]: readonly PileView<CardIn<L>, L["seatPiles"][Name]>[] } & {
  /** Whose view it is. */
  readonly viewer: Viewer;
  /** The pile that chance is to shuffle now, if any. */
  readonly shuffling: Place<L> | null;
  /** What the viewer remembers, for `sampleState`. Its form is not API. */
  readonly known: unknown;
};

/** @inline */
type PileView<Card, Sight> = Sight extends "all"
  ? readonly Card[]
  : Sight extends "top"
    ? TopPile<Card>
    : HiddenPile<Card>;

/** The view of a pile that not everybody sees. */
export interface HiddenPile<Card> {
  /** How many cards it has. */
  readonly size: number;
  /** All of the viewer's own hand. Of any other pile, the cards that they know to be there. */
  readonly cards: readonly Card[];
}

/** The view of a pile whose top card shows. */
export interface TopPile<Card> extends HiddenPile<Card> {
  /** It is `null` if the pile is empty. */
  readonly top: Card | null;
}
