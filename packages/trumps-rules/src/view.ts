import type { Seat, Turn, Viewer } from "game-rules-core";
import type { Showdown, TrumpsEnding } from "./events.js";
import { mapCards, topOf } from "./pile.js";
import type { TrumpsSetup } from "./setup.js";
import { faceUp, isFaceDown, type TrumpsState } from "./state.js";

/** A position, as far as one viewer may know it. A card is its index in `setup.theme.cards`. */
export interface TrumpsView {
  /** Whose view this is. */
  readonly viewer: Viewer;
  /** The theme, the rules and the number of players. */
  readonly setup: TrumpsSetup;
  /** Who acts next, or how the game ended. */
  readonly turn: Turn<TrumpsEnding>;
  /** The viewer's own top card, or `null` if they have none. */
  readonly card: number | null;
  /** By seat: the name of another's top card if the rules give the viewer a glimpse, or else `null`. */
  readonly glimpses: readonly (string | null)[];
  /** By seat: how many cards they hold. */
  readonly pileSizes: readonly number[];
  /** By seat, top first: where the cards that have been shown now lie, with `null` for the others. */
  readonly piles: readonly (readonly (number | null)[])[];
  /** The cards that wait for the next winner, oldest first, with `null` for any not shown. */
  readonly pot: readonly (number | null)[];
  /** By seat. */
  readonly scores: readonly number[];
  /** How many showdowns there have been. */
  readonly rounds: number;
  /** The latest showdown, or `null` before the first. */
  readonly lastShowdown: Showdown | null;
  /** The seats that have offered to stop since the last showdown or resignation. */
  readonly stopOffers: readonly Seat[];
}

const ifShown = (stored: number) => (isFaceDown(stored) ? null : stored);

export function view(setup: TrumpsSetup, state: TrumpsState, viewer: Viewer): TrumpsView {
  const tops = state.piles.map((pile) => (pile.size > 0 ? faceUp(topOf(pile)) : null));
  const glimpses = viewer !== "spectator" && setup.rules.glimpse.includes(viewer);
  return {
    viewer,
    setup,
    turn: state.turn,
    card: viewer === "spectator" ? null : tops[viewer],
    glimpses: tops.map((card, seat) =>
      glimpses && seat !== viewer && card !== null ? setup.theme.cards[card].name : null,
    ),
    pileSizes: state.piles.map(({ size }) => size),
    piles: state.piles.map((pile) => mapCards(pile, ifShown)),
    pot: state.pot.map(ifShown),
    scores: state.scores.slice(),
    rounds: state.rounds,
    lastShowdown: state.last,
    stopOffers: state.stopOffers,
  };
}
