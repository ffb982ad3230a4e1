// Clues say which faces a pile may have, but not how many copies of each. So where a deck has repeats,
// a viewer also counts them. Piles between which a card has passed unseen are counted together.
import type { Viewer } from "../contract/game.js";
import type { Deck } from "./deck.js";
import { sees, type Pile, type Pool } from "./piles.js";

/** The pools of a viewer who knows where every card lies. There are none if no card repeats. */
export function poolsAtStart(
  deck: Deck,
  viewer: Viewer,
  piles: readonly Pile[],
  cards: readonly (readonly unknown[])[],
): readonly Pool[] {
  if (deck.faces.length === deck.cards.length) return [];
  return piles
    .filter((pile) => !sees(viewer, pile))
    .map(({ index }) => counting({ piles: [index], copies: none(deck) }, deck, cards[index], 1));
}

/** @param faces - The cards, with `null` for each that the viewer did not see. */
export function poolsAfterMove(
  pools: readonly Pool[],
  deck: Deck,
  move: { readonly from: Pile; readonly to: Pile; readonly empties: boolean },
  faces: readonly unknown[],
): readonly Pool[] {
  const { from, to, empties } = move;
  const has = (pool: Pool, { index }: Pile) => pool.piles.includes(index);
  const counted = pools.map((pool) =>
    counting(pool, deck, faces, Number(has(pool, to)) - Number(has(pool, from))),
  );
  const [source, target] = [from, to].map((pile) => counted.find((pool) => has(pool, pile)));
  if (!source) return counted;

  const joins = target !== undefined && target !== source && faces.includes(null);
  const whole = joins ? together(source, target) : source;
  const others = counted.filter((pool) => pool !== source && !(joins && pool === target));
  const rest = whole.piles.filter((index) => index !== from.index);
  if (!empties || rest.length === 0) return [...others, whole];
  // Everybody knows what an empty pile holds, so it is counted by itself again.
  return [...others, { ...whole, piles: rest }, { piles: [from.index], copies: none(deck) }];
}

const none = (deck: Deck) => deck.faces.map(() => 0);

const together = (a: Pool, b: Pool): Pool => ({
  piles: [...a.piles, ...b.piles],
  copies: a.copies.map((count, face) => count + b.copies[face]),
});

function counting(pool: Pool, deck: Deck, cards: readonly unknown[], each: number): Pool {
  if (each === 0) return pool;
  const copies = [...pool.copies];
  for (const card of cards) if (card !== null) copies[deck.faceOf(card)] += each;
  return { piles: pool.piles, copies };
}
