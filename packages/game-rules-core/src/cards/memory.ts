// A viewer's memory is made from what they saw and from nothing else, so it cannot hold a secret.
import type { Viewer } from "../contract/game.js";
import { replaceAt } from "../kit/lists.js";
import { intersection, onlyFace, setOf } from "./card-set.js";
import { mixed, join, slice, takeOne, type Clue, type Clues } from "./clues.js";
import {
  cardsIn,
  isStack,
  sees,
  type AnyCardState,
  type Memory,
  type Pile,
  type Piles,
} from "./piles.js";

/** A viewer, and the state just before the event that they are about to see. */
export interface Witness {
  readonly piles: Piles;
  readonly state: AnyCardState;
  readonly viewer: Viewer;
  readonly memory: Memory;
}

/**
 * @param faces - The cards, with `null` for each that the viewer did not see.
 * @param start - If they come from a stack, how many lay beneath them.
 */
export function afterMove(
  witness: Witness,
  from: Pile,
  to: Pile,
  faces: readonly unknown[],
  start: number,
  under = false,
): Memory {
  const { piles, state, viewer } = witness;
  const [seesFrom, seesTo] = [sees(viewer, from), sees(viewer, to)];
  if (seesFrom && seesTo) return witness.memory;
  const { deck } = piles;
  const just = (card: unknown) => deck.clueTo(card);
  const isBlind = faces.includes(null);
  const mayLoseTrack = isBlind && witness.memory[from.index].length > 1 && !isStack(from);
  const memory = mayLoseTrack ? narrowed(witness) : [...witness.memory];
  const clues = memory[from.index];

  let moved: Clues;
  if (seesFrom) {
    moved = faces.map(just);
  } else if (isStack(from)) {
    moved = faces.map((card, at) =>
      card === null ? slice(clues, start + at, start + at + 1)[0] : just(card),
    );
    memory[from.index] = join(slice(clues, 0, start), slice(clues, start + faces.length), true);
  } else if (isBlind && !isStack(to) && faces.length === cardsIn(state, from).length) {
    // A whole hand becomes part of another, and its clues go with it.
    moved = clues;
    memory[from.index] = [];
  } else {
    moved = faces.map((card) => {
      const { taken, rest } = takeOne(
        memory[from.index],
        card === null ? deck.any : just(card).among,
      );
      memory[from.index] = rest;
      return taken;
    });
  }
  if (seesTo) return memory;
  const there = memory[to.index];
  memory[to.index] = under
    ? join([], [...moved, ...there], isStack(to))
    : join(there, moved, isStack(to));
  return memory;
}

/** The viewer saw these cards where they lie. */
export function afterShow(
  witness: Witness,
  pile: Pile,
  cards: readonly unknown[],
  start: number,
): Memory {
  const { piles, viewer, memory } = witness;
  if (!isStack(pile) || sees(viewer, pile)) return afterMove(witness, pile, pile, cards, start);
  const [clues, shown] = [memory[pile.index], cards.map((card) => piles.deck.clueTo(card))];
  const above = slice(clues, start + cards.length);
  return replaceAt(memory, pile.index, join(slice(clues, 0, start), [...shown, ...above], true));
}

export function afterShuffle(witness: Witness, { index }: Pile): Memory {
  if (witness.memory[index].length < 2) return witness.memory;
  const memory = narrowed(witness);
  return replaceAt(memory, index, mixed(memory[index]));
}

/**
 * The viewer's clues, without the faces whose every copy they know to be elsewhere. It is costly, so
 * it is done only just before they lose track of some cards, which is the last moment that it can be.
 */
function narrowed({ piles, state, viewer, memory }: Witness): Clues[] {
  const { deck } = piles;
  const left = [...deck.copies];
  for (const pile of piles.all(state.known.seats)) {
    if (sees(viewer, pile)) for (const card of cardsIn(state, pile)) left[deck.faceOf(card)]--;
    for (const { count, among } of memory[pile.index]) {
      if (onlyFace(among) >= 0) left[onlyFace(among)] -= count;
    }
  }
  const unplaced = setOf(left.length, (face) => left[face] > 0);
  const narrow = ({ count, among }: Clue) => ({
    count,
    among: onlyFace(among) >= 0 ? among : intersection(among, unplaced),
  });
  return memory.map((clues) => clues.map(narrow));
}
