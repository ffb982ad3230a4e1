// A viewer's memory is made from what they saw and from nothing else, so it cannot hold a secret.
import type { Viewer } from "../contract/game.js";
import { intersection, onlyFace, setOf } from "./card-set.js";
import { blur, join, slice, takeOne, type Clue, type Clues } from "./clues.js";
import {
  cardsIn,
  isStack,
  seatsOf,
  sees,
  type AnyState,
  type Memory,
  type Pile,
  type Table,
} from "./table.js";

/** One viewer, before something happens. */
export interface Witness {
  readonly table: Table;
  readonly state: AnyState;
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
): Memory {
  const { table, state, viewer } = witness;
  const [seesFrom, seesTo] = [sees(viewer, from), sees(viewer, to)];
  if (seesFrom && seesTo) return witness.memory;
  const { deck } = table;
  const just = (card: unknown): Clue => ({ count: 1, among: deck.just[deck.faceOf(card)] });
  const isBlind = faces.includes(null);
  const mayBlur = isBlind && witness.memory[from.index].length > 1 && !isStack(from);
  const memory = mayBlur ? sharpened(witness) : [...witness.memory];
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
  if (!seesTo) memory[to.index] = join(memory[to.index], moved, isStack(to));
  return memory;
}

export function afterShuffle(witness: Witness, { index }: Pile): Memory {
  if (witness.memory[index].length < 2) return witness.memory;
  const memory = sharpened(witness);
  return memory.with(index, blur(memory[index]));
}

/**
 * Strikes from vague clues the cards that the viewer can place. This is put off until they are
 * about to lose track of some, after which it could not be worked out.
 */
function sharpened({ table, state, viewer, memory }: Witness): Clues[] {
  const { deck } = table;
  const left = [...deck.copies];
  for (const pile of table.piles(seatsOf(state))) {
    if (sees(viewer, pile)) for (const card of cardsIn(state, pile)) left[deck.faceOf(card)]--;
    for (const { count, among } of memory[pile.index]) {
      if (onlyFace(among) >= 0) left[onlyFace(among)] -= count;
    }
  }
  const unplaced = setOf(left.length, (face) => left[face] > 0);
  const sharpen = ({ count, among }: Clue) => ({
    count,
    among: onlyFace(among) >= 0 ? among : intersection(among, unplaced),
  });
  return memory.map((clues) => clues.map(sharpen));
}
