// What a viewer knows of a pile that they cannot see is a list of clues, each saying that so many of
// its cards are among certain faces. For a stack they run from the bottom up; a hand has no order.
// A clue may still name faces that have since turned up elsewhere.
import {
  intersection,
  isSubset,
  overlap,
  sameSet,
  sizeOf,
  union,
  type CardSet,
} from "./card-set.js";

export interface Clue {
  readonly count: number;
  readonly among: CardSet;
}

export type Clues = readonly Clue[];

/** Adds clues, and merges equal ones: in a stack, only if they are neighbours. */
export function join(clues: Clues, more: Clues, isStack: boolean): Clues {
  const joined = [...clues];
  for (const clue of more) {
    const { count, among } = clue;
    if (count === 0) continue;
    let at = isStack ? Math.max(0, joined.length - 1) : 0;
    while (at < joined.length && !sameSet(joined[at].among, among)) at++;
    joined[at] = at < joined.length ? { count: joined[at].count + count, among } : clue;
  }
  return joined;
}

/** The clues to a stack's cards from `start` up to, but not including, `end`. */
export function slice(clues: Clues, start: number, end = Infinity): Clues {
  const part: Clue[] = [];
  let below = 0;
  for (const clue of clues) {
    const count = Math.min(end, below + clue.count) - Math.max(start, below);
    if (count > 0) part.push(count === clue.count ? clue : { count, among: clue.among });
    below += clue.count;
  }
  return part;
}

/** One clue for all the cards, which is what is left to know of a pile once it is shuffled. */
export function mixed(clues: Clues): Clues {
  if (clues.length < 2) return clues;
  return [{ count: sizeOfPile(clues), among: clues.map(({ among }) => among).reduce(union) }];
}

/**
 * Takes from a hand one card, of which it is known only that it is among some faces. Several clues
 * may fit that card, and the viewer cannot tell which was about it. So the narrowest is removed, and
 * the others are widened to allow its faces too, in case its card is still in the hand. Where the
 * narrowest lies within the others, as is usual, no knowledge is lost.
 */
export function takeOne(clues: Clues, faces: CardSet): { taken: Clue; rest: Clues } {
  if (clues.length === 1) {
    const { count, among } = clues[0];
    const rest = count > 1 ? [{ count: count - 1, among }] : [];
    return { taken: { count: 1, among: intersection(among, faces) }, rest };
  }
  const meant = clues.filter(({ among }) => overlap(among, faces));
  const narrowest = meant.reduce((a, b) => (sizeOf(b.among) < sizeOf(a.among) ? b : a));
  const rest: Clue[] = [];
  for (const clue of clues) {
    const { count, among } = clue;
    if (clue !== narrowest) {
      rest.push(meant.includes(clue) ? { count, among: union(among, narrowest.among) } : clue);
    } else if (count > 1) rest.push({ count: count - 1, among });
  }
  return { taken: { count: 1, among: intersection(mixed(meant)[0].among, faces) }, rest };
}

/** Every card of the pile is among these faces. */
export function allAmong(clues: Clues, faces: CardSet): Clues {
  if (clues.every(({ among }) => isSubset(among, faces))) return clues;
  return clues.map(({ count, among }) => ({ count, among: intersection(among, faces) }));
}

/** At least one card of the hand is among these faces. */
export function oneAmong(clues: Clues, faces: CardSet): Clues {
  if (clues.some(({ among }) => isSubset(among, faces))) return clues;
  const { taken, rest } = takeOne(clues, faces);
  return join(rest, [taken], false);
}

/** Exactly so many cards of the hand are among the faces `yes`, and the rest are among `no`. */
export function exactlyAmong(clues: Clues, count: number, yes: CardSet, no: CardSet): Clues {
  const isOutside = ({ among }: Clue) => !isSubset(among, yes);
  let [fitting, rest]: Clues[] = [
    clues.filter((clue) => !isOutside(clue)),
    clues.filter(isOutside),
  ];
  for (let left = count - sizeOfPile(fitting); left > 0; left--) {
    const split = takeOne(rest, yes);
    [fitting, rest] = [join(fitting, [split.taken], false), split.rest];
  }
  return join(fitting, allAmong(rest, no), false);
}

/** The cards at these positions of the stack are among the faces `yes`, and the rest are among `no`. */
export function placedAmong(clues: Clues, at: readonly number[], yes: CardSet, no: CardSet): Clues {
  const each = clues.flatMap(({ count, among }) => Array<CardSet>(count).fill(among));
  const narrowed = each.map((among, place) => ({
    count: 1,
    among: intersection(among, at.includes(place) ? yes : no),
  }));
  return join([], narrowed, true);
}

const sizeOfPile = (clues: Clues) => clues.reduce((sum, { count }) => sum + count, 0);
