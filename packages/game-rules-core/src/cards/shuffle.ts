import { checkList, type Guard } from "../kit/guards.js";
import { sample } from "../kit/lists.js";
import type { Random } from "../contract/random.js";
import { refuse, type Failure, type Refusal } from "../contract/result.js";
import { AnyStep } from "./step.js";
import { cardsIn, seatsOf, type AnyState, type Pile, type Table } from "./table.js";

/** Chance's action. */
export interface Shuffle<Card> {
  /** Tells it from other actions. */
  readonly type: "shuffle";
  /** The pile's new order, with the top card last. */
  readonly cards: readonly Card[];
}

/** The `chance` of a card game's definition. */
export interface ShuffleChance<Card, State, Ruling> {
  /** The form of a {@link Shuffle}. */
  readonly actions: {
    /** @hidden */ readonly shuffle: { readonly cards: Guard<readonly Card[]> };
  };
  /** Draws an order for the pile that is waiting. */
  readonly sample: (state: State, random: Random) => Shuffle<Card>;
  /** Refuses an order that has other cards than the pile has. */
  readonly play: (
    state: State,
    outcome: Shuffle<Card>,
  ) => Ruling | Failure<Refusal<"impossible-shuffle">>;
}

export function shuffleChance<Ruling>(
  table: Table,
  card: Guard<unknown>,
  then: (step: AnyStep) => Ruling,
): ShuffleChance<unknown, AnyState, Ruling> {
  const { deck } = table;
  const cards: Guard<unknown[]> = (value, field) =>
    checkList(value, field, [0, deck.cards.length], card);
  function waiting(state: AnyState): Pile {
    if (state.shuffling) return table.at(state.shuffling, seatsOf(state));
    throw new RangeError("It is chance's turn, but no step has asked for a shuffle.");
  }

  return {
    actions: { shuffle: { cards } },
    sample(state, random) {
      const cards = cardsIn(state, waiting(state));
      return { type: "shuffle", cards: sample(cards, cards.length, random) };
    },
    play(state, { cards }) {
      const pile = waiting(state);
      const [before, after] = [deck.sorted(cardsIn(state, pile)), deck.sorted(cards)];
      if (before.length !== after.length || before.some((card, at) => card !== after[at])) {
        const message = `A shuffle must have the ${before.length} cards of ${pile.name}, and no others.`;
        return refuse("impossible-shuffle", message);
      }
      const step = new AnyStep(table, state);
      step.shuffled(pile, cards);
      return then(step);
    },
  };
}
