/**
 * A player's cards, as an immutable queue. The next pile shares this one's lists, so a showdown costs
 * the same however many cards there are.
 */
export interface Pile {
  readonly size: number;
  /** The upper part of the pile is this list from `drawn` on. It is empty only if the pile is. */
  readonly upper: readonly number[];
  readonly drawn: number;
  readonly lower: Winnings | null;
}

/** What has been put under a pile, latest first. */
interface Winnings {
  readonly cards: readonly number[];
  readonly earlier: Winnings | null;
}

/** @param cards - Top first. */
export const pileOf = (cards: readonly number[]): Pile => ({
  size: cards.length,
  upper: cards,
  drawn: 0,
  lower: null,
});

export const topOf = ({ upper, drawn }: Pile) => upper[drawn];

/** Top first. */
export function cardsOf({ size, upper, drawn, lower }: Pile): number[] {
  const all = new Array<number>(size);
  for (let place = drawn; place < upper.length; place++) all[place - drawn] = upper[place];
  for (let won = lower, end = size; won; won = won.earlier) {
    for (let place = won.cards.length - 1; place >= 0; place--) all[--end] = won.cards[place];
  }
  return all;
}

/** The pile without its top card, and with any cards that it has won underneath. */
export function afterShowdown(pile: Pile, won?: readonly number[]): Pile {
  if (pile.size === 0) return pile;
  const next = {
    size: pile.size - 1 + (won?.length ?? 0),
    upper: pile.upper,
    drawn: pile.drawn + 1,
    lower: won ? { cards: won, earlier: pile.lower } : pile.lower,
  };
  return next.drawn < next.upper.length ? next : pileOf(cardsOf(next));
}
