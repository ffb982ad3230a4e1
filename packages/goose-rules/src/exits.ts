// Where throws lead, for checking a board. Walking every throw from every square with `travel` takes
// millions of steps on a large board full of geese, so here each walk is worked out from a shorter one.
import { throwKey, total, type Dice } from "./dice.js";
import { earnsThrow, type Track } from "./track.js";

/** The squares on which a move can end, with repeats. A token on the goal stays there. */
export interface Exits {
  readonly from: (square: number) => number[];
  readonly some: (square: number, test: (exit: number) => boolean) => boolean;
}

/** By any throw, or by a `last` one, which earns no other. */
export function findExits(track: Track, last: boolean): Exits {
  const { board, openings } = track;
  const throws = sortedThrows(board.dice).filter((dice) => !(last && earnsThrow(board, dice)));
  const byTotal: number[][] = [];
  const first = throws.map((dice) => {
    const ends = (byTotal[total(dice)] ??= listEnds(track, total(dice)));
    return (openings.size > 0 ? openings.get(throwKey(dice)) : undefined) ?? ends[0];
  });
  const tables = Object.values(byTotal);
  return {
    from: (square) => (square === 0 ? first : tables.map((ends) => ends[square])),
    some: (square, test) =>
      square === 0 ? first.some(test) : tables.some((ends) => test(ends[square])),
  };
}

/** By square, where a throw of this total ends, if it is no opening. */
function listEnds({ board, goal, specials, leadsTo }: Track, step: number): number[] {
  const backwards = leadsTo.slice();
  for (let at = 1; at < goal; at++) {
    if (specials[at]?.kind === "goose") backwards[at] = backwards[Math.max(at - step, 0)];
  }
  const ends = leadsTo.slice();
  for (let from = goal - 1; from >= 0; from--) {
    const to = from + step;
    if (to <= goal) ends[from] = (specials[to]?.kind === "goose" ? ends : leadsTo)[to];
    else if (board.overshoot === "bounce") ends[from] = backwards[Math.max(2 * goal - to, 0)];
    else ends[from] = board.overshoot === "win" ? goal : from;
  }
  if (board.startOn?.includes(step) === false) ends[0] = 0;
  return ends;
}

/** Every throw once, whatever the order of its faces. */
function sortedThrows({ count, sides }: Dice): number[][] {
  const throws: number[][] = [];
  const extend = (faces: number[]) => {
    if (faces.length === count) throws.push(faces);
    else for (let face = faces.at(-1) ?? 1; face <= sides; face++) extend([...faces, face]);
  };
  extend([]);
  return throws;
}
