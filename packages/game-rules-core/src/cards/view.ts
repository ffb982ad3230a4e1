import type { Viewer } from "../contract/game.js";
import { checkViewer } from "../contract/turn.js";
import { onlyFace } from "./card-set.js";
import type { Clues } from "./clues.js";
import type { Deck } from "./deck.js";
import { byPile, seatsOf, sees, type AnyState, type Memory, type Table } from "./table.js";
import type { Place } from "./types.js";

/** A view, as the kit handles it whatever the game. */
export interface AnyView {
  [field: string]: unknown;
  viewer: Viewer;
  shuffling: Place | null;
  known: { readonly seats: number; readonly memory: Memory | null };
}

export function viewOfCards(table: Table, state: AnyState, viewer: Viewer): AnyView {
  const seats = seatsOf(state);
  checkViewer(viewer, seats);
  const memory = state.known[viewer === "spectator" ? seats : viewer];
  const view = table.publicPart(state) as AnyView;
  for (const row of table.rows(seats)) {
    const lying = state[row.name] as readonly unknown[];
    view[row.name] =
      row.sight === "all"
        ? lying
        : byPile(row, (pile) => {
            const all = pile.seat === null ? lying : (lying[pile.seat] as readonly unknown[]);
            const size = all.length;
            const cards = sees(viewer, pile)
              ? all
              : remembered(table.deck, memory?.[pile.index] ?? []);
            return pile.sight === "top"
              ? { size, cards, top: all.at(-1) ?? null }
              : { size, cards };
          });
  }
  view.viewer = viewer;
  view.shuffling = state.shuffling;
  view.known = { seats, memory };
  return view;
}

function remembered(deck: Deck, clues: Clues): readonly unknown[] {
  const cards: unknown[] = [];
  for (const { count, among } of clues) {
    const face = onlyFace(among);
    for (let copy = 0; face >= 0 && copy < count; copy++) cards.push(deck.faces[face]);
  }
  return cards;
}
