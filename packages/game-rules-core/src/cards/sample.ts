import { range } from "../kit/lists.js";
import type { Random } from "../contract/random.js";
import { onlyFace } from "./card-set.js";
import type { Clue, Clues } from "./clues.js";
import type { Deck } from "./deck.js";
import { fit } from "./fit.js";
import {
  byPile,
  sees,
  type AnyCardState,
  type Memory,
  type Pile,
  type Piles,
  type Pool,
} from "./piles.js";
import type { HiddenPile, TopPile } from "./types.js";
import type { AnyCardView } from "./view.js";

/** Lays the cards in a state where the viewer knows them to be, and the others at random. */
export function sampleCards(
  layout: Piles,
  view: AnyCardView,
  state: AnyCardState,
  random: Random,
): void {
  const { deck } = layout;
  const { viewer, known } = view;
  const piles = layout.all(known.seats);
  const memory =
    known.memory ??
    piles.map((pile) => (sees(viewer, pile) ? [] : withoutMemory(deck, pileIn(view, pile))));

  const unseen = [...deck.copies];
  for (const pile of piles) {
    if (sees(viewer, pile))
      for (const card of pileIn(view, pile).cards) unseen[deck.faceOf(card)]--;
  }
  const everywhere = { piles: range(piles.length), copies: unseen };
  const dealt: number[][] = [];
  for (const pool of known.pools.length > 0 ? known.pools : [everywhere]) {
    dealPool(pool, memory, random).forEach((faces, at) => (dealt[pool.piles[at]] = faces));
  }

  const guess = (pile: Pile) => {
    if (sees(viewer, pile)) return pileIn(view, pile).cards;
    const cards = dealt[pile.index].map((face) => deck.faces[face]);
    return pile.seenBy === "owner" ? deck.sorted(cards) : cards;
  };
  for (const row of layout.rows(known.seats)) state[row.name] = byPile(row, guess);
  const own = viewer === "spectator" ? known.seats : viewer;
  const memories = range(known.seats + 1).map((at) => (at === own ? known.memory : null));
  state.shuffling = view.shuffling as AnyCardState["shuffling"];
  const pools = memories.map((_, at) => (at === own ? known.pools : []));
  state.known = { ...state.known, memories, pools };
}

/** The faces in each of a pool's piles, such that every clue holds. */
function dealPool({ piles, copies }: Pool, memory: Memory, random: Random): number[][] {
  const left = [...copies];
  const vague: Clue[] = [];
  for (const index of piles) {
    for (const clue of memory[index]) {
      const face = onlyFace(clue.among);
      if (face < 0) vague.push(clue);
      else left[face] -= clue.count;
    }
  }
  const unplaced: number[] = [];
  left.forEach((count, face) => {
    for (let copy = 0; copy < count; copy++) unplaced.push(face);
  });
  const room = vague.reduce((sum, { count }) => sum + count, 0);
  const dealt = room === unplaced.length ? fit(unplaced, vague, random) : undefined;
  if (!dealt) throw new RangeError("No deal agrees with this view.");

  let next = 0;
  return piles.map((index) => {
    const faces: number[] = [];
    for (const { count, among } of memory[index]) {
      const only = onlyFace(among);
      faces.push(...(only < 0 ? dealt[next++] : range(count).fill(only)));
    }
    return faces;
  });
}

type Seen = HiddenPile<unknown> & Partial<TopPile<unknown>>;

function pileIn(view: AnyCardView, { name, seat, seenBy }: Pile): Seen {
  const seen = seat === null ? view[name] : (view[name] as unknown[])[seat];
  if (seenBy !== "all") return seen as Seen;
  return { size: (seen as unknown[]).length, cards: seen as unknown[] };
}

/** The clues of a viewer who remembers nothing, as the other seats of a sampled state do. */
function withoutMemory(deck: Deck, { size, top = null }: Seen): Clues {
  if (top === null) return [{ count: size, among: deck.any }];
  return [{ count: size - 1, among: deck.any }, deck.clueTo(top)];
}
