// Dealing cards so that every clue holds. To deal again until one fits would take for ever late in a
// hand. So this deals once, moves cards aside where one has nowhere to go (an augmenting path, as in
// bipartite matching), and then trades cards at random to even out the odds.
import { sample } from "../kit/lists.js";
import type { Random } from "../contract/random.js";
import { has } from "./card-set.js";
import type { Clues } from "./clues.js";

const TRADES_PER_CARD = 6;

/** The faces for each clue, or `undefined` if no deal fits. There are as many faces as clues count. */
export function fit(
  faces: readonly number[],
  clues: Clues,
  random: Random,
): number[][] | undefined {
  const dealt = clues.map((): number[] => []);
  const allows = (clue: number, face: number) => has(clues[clue].among, face);
  const roomFor = (clue: number, face: number) =>
    allows(clue, face) ? clues[clue].count - dealt[clue].length : 0;

  function place(face: number, tried?: Set<number>): boolean {
    let room = 0;
    for (let clue = 0; clue < clues.length; clue++) room += roomFor(clue, face);
    if (room > 0) {
      let clue = 0;
      for (let draw = random.int(1, room); (draw -= roomFor(clue, face)) > 0;) clue++;
      dealt[clue].push(face);
      return true;
    }
    const visited = tried ?? new Set();
    return dealt.some((held, clue) => {
      if (visited.has(clue) || !allows(clue, face)) return false;
      visited.add(clue);
      const at = held.findIndex((other) => place(other, visited));
      if (at >= 0) held[at] = face;
      return at >= 0;
    });
  }

  if (!sample(faces, faces.length, random).every((face) => place(face))) return undefined;
  if (clues.every(({ among }) => faces.every((face) => has(among, face)))) return dealt;

  const [clueAt, faceAt]: number[][] = [[], []];
  dealt.forEach((held, clue) => {
    for (const face of held.splice(0)) {
      clueAt.push(clue);
      faceAt.push(face);
    }
  });
  const size = faces.length;
  for (let trade = 0; trade < TRADES_PER_CARD * size; trade++) {
    const draw = random.int(0, size ** 3 - 1);
    const a = draw % size;
    const b = ((draw / size) | 0) % size;
    // Every second trade rotates three cards, because swaps of two cannot reach every deal.
    const c = trade % 2 === 0 ? b : (draw / size / size) | 0;
    const [first, second, third] = [faceAt[a], faceAt[b], faceAt[c]];
    if (a === b || a === c || !allows(clueAt[b], first) || !allows(clueAt[a], third)) continue;
    if (c !== b && !allows(clueAt[c], second)) continue;
    faceAt[c] = second;
    faceAt[b] = first;
    faceAt[a] = third;
  }
  faceAt.forEach((face, at) => dealt[clueAt[at]].push(face));
  return dealt;
}
