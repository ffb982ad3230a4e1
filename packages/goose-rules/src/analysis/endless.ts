import type { Chain } from "./chain.js";
import { DRAWN, FIRST_POSITION, SEAT_BITS, WON } from "./layout.js";

/**
 * A table covers placements that `createGoose` would refuse, and from some of them play never ends.
 * This links those straight to a draw, and marks every row from which play may reach one.
 */
export function cutEndlessPlay(chain: Chain): Uint8Array {
  const throws = chain.probabilities.length;
  const ends = new Uint8Array(chain.rows);
  ends[WON] = ends[DRAWN] = 1;
  const endless = spreadBack(chain, ends).map((canEnd) => 1 - canEnd);
  endless.forEach((marked, row) => {
    if (marked) chain.links.fill(DRAWN << SEAT_BITS, row * throws, (row + 1) * throws);
  });
  return spreadBack(chain, endless);
}

/** Marks every row from which play may end in a draw. */
export function findDraws(chain: Chain): Uint8Array {
  return spreadBack(chain, new Uint8Array(chain.rows).fill(1, DRAWN, DRAWN + 1));
}

/** Adds to the marked rows all those from which some throws lead to one. */
function spreadBack({ rows, links, probabilities }: Chain, marked: Uint8Array): Uint8Array {
  for (let changed = true; changed;) {
    changed = false;
    for (let row = FIRST_POSITION; row < rows; row++) {
      for (let index = 0; index < probabilities.length && !marked[row]; index++) {
        if (!marked[links[row * probabilities.length + index] >> SEAT_BITS]) continue;
        marked[row] = 1;
        changed = true;
      }
    }
  }
  return marked;
}
