import { refuse } from "../contract/result.js";
import { checkList, type Guard } from "../kit/guards.js";
import { pick, sample } from "../kit/lists.js";
import type { AnyState } from "../kit/table/layout.js";
import type { ChanceRules } from "../kit/table/pieces.js";
import { indexOfCard } from "./deck.js";
import { cardsIn, type Piles } from "./piles.js";
import type { AnyCardStep, CardTask } from "./step.js";

/** Chance's action for a pile that waits to be shuffled. */
export interface Shuffle<Card> {
  /** Tells it from other actions. */
  readonly type: "shuffle";
  /** The pile's new order, with the top card last. */
  readonly cards: readonly Card[];
}

/** Chance's action for `takeAtRandom`. */
export interface RandomCard<Card> {
  /** Tells it from other actions. */
  readonly type: "random-card";
  /** The card that is taken. */
  readonly card: Card;
}

export function cardChances(piles: Piles, card: Guard<unknown>): Record<string, ChanceRules> {
  const { deck } = piles;
  const source = ({ from }: CardTask, state: AnyState) =>
    cardsIn(state, piles.all(state.known.seats)[from]);

  return {
    shuffle: {
      form: { cards: (value, field) => checkList(value, field, [0, deck.cards.length], card) },
      sample(task: CardTask, state, random) {
        const cards = source(task, state);
        return { type: "shuffle", cards: sample(cards, cards.length, random) };
      },
      outcomes: () => undefined,
      check(task: CardTask, state, { cards }: Shuffle<unknown>) {
        const [before, after] = [deck.sorted(source(task, state)), deck.sorted(cards)];
        if (before.length === after.length && before.every((card, at) => card === after[at]))
          return undefined;
        const { name } = piles.all(state.known.seats)[task.from];
        const message = `A shuffle must have the ${before.length} cards of ${name}, and no others.`;
        return refuse("impossible-shuffle", message);
      },
      play: (task: CardTask, step: AnyCardStep, { cards }: Shuffle<unknown>) =>
        step.shuffled(task, cards),
    },
    "random-card": {
      form: { card },
      sample: (task: CardTask, state, random) => ({
        type: "random-card",
        card: pick(source(task, state), random),
      }),
      outcomes(task: CardTask, state) {
        const faces = source(task, state).map((card) => deck.faceOf(card));
        return [...new Set(faces)].map((face) => ({
          action: { type: "random-card", card: deck.faces[face] },
          weight: faces.filter((other) => other === face).length,
        }));
      },
      check: (task: CardTask, state, { card }: RandomCard<unknown>) =>
        indexOfCard(source(task, state), card) >= 0
          ? undefined
          : refuse("impossible-card", "The hand has no such card."),
      play: (task: CardTask, step: AnyCardStep, { card }: RandomCard<unknown>) =>
        step.taken(task, card),
    },
  };
}
