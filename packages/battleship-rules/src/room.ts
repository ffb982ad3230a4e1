// Quick proofs that some ships cannot fit in some water. A row is one number, as in berths.ts.
import { countInWord } from "./bits.js";
import type { BattleshipRules } from "./rules.js";

/** False only if the ships cannot all lie in the water. */
export function mayHold(
  water: readonly number[],
  touching: BattleshipRules["touching"],
  lengths: readonly number[],
): boolean {
  let squares = 0;
  let blocks = 0;
  for (const length of lengths) {
    squares += length;
    blocks += (length + 1) >> 1;
  }

  if (touching === "any") {
    for (const row of water) squares -= countInWord(row);
    return squares <= 0;
  }

  if (touching === "corners") {
    // Two rows hold a square for each column. A ship down both empties the columns beside it, so
    // they hold one more only where such ships fill every other column of a run, from end to end.
    for (let y = water.length - 1; y >= 0; y -= 2) {
      const above = y > 0 ? water[y - 1] : 0;
      const [either, both] = [water[y] | above, water[y] & above];
      squares -= countInWord(either);
      for (let run = both & ~(either << 1); run !== 0; run = (((run << 1) & either) << 1) & both) {
        squares -= countInWord(run & ~(either >> 1));
      }
    }
    return squares <= 0;
  }

  // Ships that never touch share no corner of a square, and no block of two squares by two.
  let corners = 2 * (squares + lengths.length) - countCorners(water[water.length - 1]);
  for (let y = 0; y < water.length; y++) {
    let either = water[y] | (y > 0 ? water[y - 1] : 0);
    corners -= countCorners(either);
    if ((water.length - y) % 2 === 1)
      for (; either !== 0; blocks--) either &= ~(3 * (either & -either));
  }
  return corners <= 0 && blocks <= 0;
}

const countCorners = (row: number) => countInWord(row | (row << 1));
