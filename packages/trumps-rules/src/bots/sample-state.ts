import type { Random } from "game-rules-core";
import { pick, range, sample } from "game-rules-core/kit";
import { pileOf } from "../pile.js";
import { faceDown, type TrumpsState } from "../state.js";
import type { TrumpsView } from "../view.js";

/**
 * Draws a state that agrees with a view, for `searchBot`. The cards that the viewer cannot place are
 * shuffled into the places that are left, and a glimpsed card keeps its name.
 *
 * @throws If the cards have not been dealt.
 * @example
 * ```ts
 * import { createTrumps, secureRandom, startMatch, viewOf } from "trumps-rules";
 * import { sampleState } from "trumps-rules/bots";
 * import { animals } from "trumps-rules/themes";
 *
 * const game = createTrumps({ theme: animals });
 * const view = viewOf(startMatch(game), 1);
 * console.log(game.view(sampleState(view, secureRandom()), 1).card === view.card); // true
 * ```
 */
export function sampleState(view: TrumpsView, random: Random): TrumpsState {
  if (view.turn.kind === "chance") throw new RangeError("The cards have not been dealt yet.");
  const { cards } = view.setup.theme;
  const placed = new Set([view.card, ...view.pot, ...view.piles.flat()]);
  const unplaced = range(cards.length).filter((card) => !placed.has(card));
  const shuffled = sample(unplaced, unplaced.length, random);

  // A glimpsed card is any of its namesakes. Taking the first would skew the order of the rest.
  const tops = view.piles.map((pile, seat) => {
    if (pile[0] !== null) return null;
    if (seat === view.viewer) return view.card;
    const namesakes = shuffled.filter((card) => cards[card].name === view.glimpses[seat]);
    if (namesakes.length === 0) return null;
    return shuffled.splice(shuffled.indexOf(pick(namesakes, random)), 1)[0];
  });
  let next = 0;
  const fill = (known: readonly (number | null)[], top: number | null = null) =>
    known.map(
      (card, place) => card ?? faceDown(place === 0 && top !== null ? top : shuffled[next++]),
    );

  return {
    turn: view.turn,
    piles: view.piles.map((pile, seat) => pileOf(fill(pile, tops[seat]))),
    pot: fill(view.pot),
    scores: view.scores,
    rounds: view.rounds,
    last: view.lastShowdown,
    stopOffers: view.stopOffers,
    opening: null,
  };
}
