/**
 * A player's cards, as an immutable queue. The next pile shares this one's parts, so a showdown costs
 * the same however many cards there are.
 */
export interface Pile {
  readonly size: number;
  /** The pile starts with this list from `drawn` on, which is empty only if the pile is. */
  readonly cards: readonly number[];
  readonly drawn: number;
  /** The cards that have been put underneath since that list was made, from the bottom up. */
  readonly won: Chain | null;
}

interface Chain {
  readonly card: number;
  readonly next: Chain | null;
}

/** @param cards - Top first. */
export const pileOf = (cards: readonly number[]): Pile => ({
  size: cards.length,
  cards,
  drawn: 0,
  won: null,
});

export const topOf = ({ cards, drawn }: Pile) => cards[drawn];

/** Top first, each as `read` gives it. */
export function mapCards<T>({ size, cards, drawn, won }: Pile, read: (card: number) => T): T[] {
  const all = new Array<T>(size);
  for (; won; won = won.next) all[--size] = read(won.card);
  while (size > 0) all[--size] = read(cards[drawn + size]);
  return all;
}

/** Top first. */
export const cardsOf = (pile: Pile) => mapCards(pile, (card) => card);

/** The pile without its top card, and with any cards that it has taken underneath. */
export function afterShowdown(pile: Pile, taken: readonly number[]): Pile {
  let { won } = pile;
  for (let place = 0; place < taken.length; place++) won = { card: taken[place], next: won };
  const next = {
    size: pile.size - 1 + taken.length,
    cards: pile.cards,
    drawn: pile.drawn + 1,
    won,
  };
  return next.drawn < next.cards.length ? next : pileOf(cardsOf(next));
}
