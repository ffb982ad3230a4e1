import { copyJson, sameJson } from "../contract/json.js";
import { deepFreeze } from "../kit/freeze.js";
import { checkList, reject } from "../kit/guards.js";
import { setOf, type CardSet } from "./card-set.js";
import type { Clue } from "./clues.js";

const MAX_CARDS = 1000;

/** A game's cards. Equal ones share a face, and faces are numbered in the deck's order. */
export class Deck {
  readonly cards: readonly unknown[];
  readonly faces: unknown[] = [];
  /** By face. */
  readonly copies: number[] = [];
  readonly any: CardSet;
  /** By face, the set of it alone. */
  readonly #just: readonly CardSet[];
  readonly #numbers = new Map<unknown, number>();

  constructor(cards: unknown) {
    // A null stands for a card that a viewer did not see.
    const check = (card: unknown, field: string) => card ?? reject(field, "a card", card);
    this.cards = deepFreeze(
      checkList(cards, "deck", [1, MAX_CARDS], check).map((card) => {
        let face = this.faceOf(card);
        if (face < 0) {
          face = this.faces.push(copyJson(card)) - 1;
          this.#numbers.set(this.faces[face], face);
        }
        this.copies[face] = (this.copies[face] ?? 0) + 1;
        return this.faces[face];
      }),
    );
    const { length } = this.faces;
    this.#just = this.faces.map((_, face) => setOf(length, (other) => other === face));
    this.any = setOf(length, () => true);
  }

  /** It is -1 for anything that is no card of this deck. */
  faceOf(card: unknown): number {
    return this.#numbers.get(card) ?? this.faces.findIndex((face) => sameJson(face, card));
  }

  /** The clue to one card whose face is known. */
  clueTo(card: unknown): Clue {
    return { count: 1, among: this.#just[this.faceOf(card)] };
  }

  where(test: (card: unknown) => boolean): CardSet {
    return setOf(this.faces.length, (face) => test(this.faces[face]));
  }

  sorted(cards: readonly unknown[]): unknown[] {
    // By insertion, since a hand is short, and mostly in order already.
    const faces: number[] = [];
    for (const card of cards) {
      const face = this.faceOf(card);
      let at = faces.length;
      for (; at > 0 && faces[at - 1] > face; at--) faces[at] = faces[at - 1];
      faces[at] = face;
    }
    return faces.map((face) => this.faces[face]);
  }
}

export function indexOfCard(cards: readonly unknown[], card: unknown): number {
  if (typeof card !== "object") return cards.indexOf(card);
  return cards.findIndex((other) => sameJson(other, card));
}
