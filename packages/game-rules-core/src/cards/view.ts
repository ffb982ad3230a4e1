import type { AnyView } from "../kit/table/layout.js";
import { has, onlyFace } from "./card-set.js";
import type { Clues } from "./clues.js";
import type { Deck } from "./deck.js";
import {
  byPile,
  cardsIn,
  sees,
  type AnyCardState,
  type Memory,
  type Pile,
  type Piles,
  type Pool,
} from "./piles.js";

/** A view, as the kit handles it whatever the card game. */
export interface AnyCardView extends AnyView {
  known: AnyView["known"] & { memory: Memory | null; pools: readonly Pool[] };
}

export function viewCards(piles: Piles, state: AnyCardState, view: AnyCardView): void {
  const { viewer } = view;
  const { seats, memories, pools } = state.known;
  const own = viewer === "spectator" ? seats : viewer;
  const memory = memories[own];
  function hidden(pile: Pile) {
    const all = cardsIn(state, pile);
    const size = all.length;
    if (sees(viewer, pile)) return { size, cards: all };
    const clues = memory?.[pile.index] ?? [{ count: size, among: piles.deck.any }];
    const cards = remembered(piles.deck, clues);
    if (pile.seenBy === "top") return { size, cards, top: all.at(-1) ?? null };
    return pile.seenBy === "others"
      ? { size, cards, maybe: possible(piles.deck, clues) }
      : { size, cards };
  }
  for (const row of piles.rows(seats)) {
    view[row.name] = row.seenBy === "all" ? state[row.name] : byPile(row, hidden);
  }
  view.shuffling = state.shuffling;
  view.known.memory = memory;
  view.known.pools = pools[own];
}

function remembered(deck: Deck, clues: Clues): readonly unknown[] {
  const cards: unknown[] = [];
  for (const { count, among } of clues) {
    const face = onlyFace(among);
    for (let copy = 0; face >= 0 && copy < count; copy++) cards.push(deck.faces[face]);
  }
  return cards;
}

/** For each position in a stack, the cards that its clue allows. */
const possible = (deck: Deck, clues: Clues) =>
  clues.flatMap(({ count, among }) =>
    Array<unknown>(count).fill(deck.faces.filter((_, face) => has(among, face))),
  );
