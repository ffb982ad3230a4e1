import type { Transition } from "../contract/game.js";
import { copyJson } from "../contract/json.js";
import type { Failure, Refusal } from "../contract/result.js";
import { reject, type Guard } from "../kit/guards.js";
import { Layout } from "../kit/table/layout.js";
import type { Pieces } from "../kit/table/pieces.js";
import type { Roll } from "../kit/table/secrets.js";
import { makeTable, type Table, type TableChance } from "../kit/table/table.js";
import type { Part, TableEvent } from "../kit/table/types.js";
import type { CardStep } from "./card-step.js";
import { cardChances, type RandomCard, type Shuffle } from "./chance.js";
import { indexOfCard } from "./deck.js";
import { viewCardEvent, type CardEvent } from "./events.js";
import { cardPhrases } from "./phrases.js";
import { Piles, type AnyCardState } from "./piles.js";
import { redrawCards } from "./redraw.js";
import { sampleCards } from "./sample.js";
import { AnyCardStep } from "./step.js";
import type { CardIn, CardLayout, CardState, CardView } from "./types.js";
import { viewCards, type AnyCardView } from "./view.js";

/** The parts of a game that follow from its {@link CardLayout}. */
export interface Cards<L extends CardLayout> extends Table<
  L,
  {
    /** @hidden */ state: CardState<L>;
    /** @hidden */ view: CardView<L>;
    /** @hidden */ step: CardStep<L>;
    /** @hidden */ event: TableEvent<L> | CardEvent<L>;
    /** @hidden */ outcome:
      | Shuffle<CardIn<L>>
      | RandomCard<CardIn<L>>
      | ([keyof Part<L, "secrets">] extends [never] ? never : Roll);
  }
> {
  /** A guard for an action's field that names one of the deck's cards. */
  readonly card: Guard<CardIn<L>>;
  /** Whether a card is among some. For cards that are objects, `includes` would not tell. */
  readonly has: (cards: readonly CardIn<L>[], card: CardIn<L>) => boolean;
  /** Begins a step, for a game without phases. The state itself is left as it is. */
  readonly step: <State extends CardState<L>>(state: State) => CardStep<L, State>;
  /**
   * The `chance` of a game without phases, which shuffles the pile that `state.shuffling` names.
   *
   * @param then - Goes on once no pile is left to shuffle, as by dealing, and ends the step.
   */
  readonly chance: <Ruling, State extends CardState<L> = CardState<L>>(
    then: (step: CardStep<L, State>) => Ruling,
  ) => TableChance<
    State,
    Shuffle<CardIn<L>>,
    Ruling | Transition<State, CardEvent<L>> | Failure<Refusal<"impossible-shuffle">>
  >;
}

/**
 * Makes the parts of a card game from its phases, and from where its cards lie and who may see them.
 *
 * @param layout - The deck and its piles, and all that `defineTable` takes.
 * @throws A `RangeError` that names the fault in a layout.
 * @example
 * ```ts
 * import { defineGame, startMatch, viewOf } from "game-rules-core";
 * import { defineCards, standardDeck } from "game-rules-core/cards";
 *
 * const cards = defineCards({
 *   deck: standardDeck,
 *   piles: { stock: "nobody", table: "all" },
 *   seatPiles: { hand: "owner" },
 *   phases: { deal: {}, lay: {} },
 * });
 * const deal = cards.phase("deal", {
 *   next(step) {
 *     step.deal("hand", 3);
 *     step.go("lay");
 *   },
 * });
 * const lay = cards.phase("lay", {
 *   seats: ({ table }) => (table.length < 2 ? [table.length] : []),
 *   legalActions: ({ hand }, seat) => hand[seat].map((card) => ({ type: "lay", card })),
 *   play: (step, { card }, seat) => step.move(["hand", seat], "table", [card]),
 *   next: (step) => step.finish({ winners: [], reason: "laid" }),
 * });
 * const rules = cards.rules({ seats: 2, phases: [deal, lay] });
 * const game = defineGame({ name: "lay-one", setup: null, ...rules });
 * console.log(viewOf(startMatch(game), 0).hand[1]); // { size: 3, cards: [] }
 * ```
 */
export function defineCards<L extends CardLayout>(layout: L): Cards<L>;
export function defineCards(parts: CardLayout): unknown {
  const piles = new Piles(parts);
  const { deck, names } = piles;
  const layout = new Layout(parts, ["shuffling", ...names.piles, ...names.seatPiles]);
  const card: Guard<unknown> = (value, field) =>
    copyJson(deck.faces[deck.faceOf(value)]) ?? reject(field, "one of the game's cards", value);
  const { shuffle, ...others } = cardChances(piles, card);

  const pieces: Pieces = {
    start: (step: AnyCardStep) => step.gather(),
    view: (state: AnyCardState, view: AnyCardView) => viewCards(piles, state, view),
    sample: (view: AnyCardView, state: AnyCardState, random) =>
      sampleCards(piles, view, state, random),
    viewEvent: (event, viewer) => viewCardEvent(piles, event, viewer),
    redraw: (story, retell, random) => redrawCards(deck, story, retell, random),
    chances: layout.phases.size > 0 ? { shuffle, ...others } : { shuffle },
    phrases: cardPhrases,
  };
  const begin = (state: unknown) => new AnyCardStep(layout, piles, state as AnyCardState);
  return {
    ...makeTable(layout, begin, pieces, names),
    card,
    has: (cards: readonly unknown[], card: unknown) => indexOfCard(cards, card) >= 0,
  };
}
