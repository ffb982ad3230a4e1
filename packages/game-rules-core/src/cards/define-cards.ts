import type { Game, Viewer } from "../contract/game.js";
import { copyJson } from "../contract/json.js";
import { checkInteger, reject, type Guard } from "../kit/guards.js";
import { range } from "../kit/lists.js";
import type { Random } from "../contract/random.js";
import type { RedrawInput } from "../testing/options.js";
import { indexOfCard, MAX_CARDS } from "./deck.js";
import { facesSeen, hasFaces } from "./events.js";
import { redrawCards } from "./redraw.js";
import { sampleCards } from "./sample.js";
import { shuffleChance, type ShuffleChance } from "./shuffle.js";
import { AnyStep, type Step } from "./step.js";
import { Table, type AnyState } from "./table.js";
import type { CardIn, CardLayout, CardState, CardView } from "./types.js";
import { viewOfCards, type AnyView } from "./view.js";

/** The parts of a game that follow from its {@link CardLayout}. */
export interface Cards<L extends CardLayout> {
  /** The first state for so many seats, in which the stock waits to be shuffled. */
  readonly initial: (seats: number) => CardState<L>;
  /** A guard for an action's field that names one of the deck's cards. */
  readonly card: Guard<CardIn<L>>;
  /** Whether a card is among some. For cards that are objects, `includes` would not tell. */
  readonly has: (cards: readonly CardIn<L>[], card: CardIn<L>) => boolean;
  /** Begins to move cards. The state itself is left as it is. */
  readonly step: <State extends CardState<L>>(state: State) => Step<L, State>;
  /**
   * The definition's `chance`, which shuffles the pile that `state.shuffling` names.
   *
   * @param then - Goes on from the shuffle, as by dealing, and ends the step.
   */
  readonly chance: <Ruling, State extends CardState<L> = CardState<L>>(
    then: (step: Step<L, State>) => Ruling,
  ) => ShuffleChance<CardIn<L>, State, Ruling>;
  /** The definition's `view`. It leaves out any field that the layout does not name. */
  readonly view: (state: CardState<L>, viewer: Viewer) => CardView<L>;
  /** The definition's `viewEvent`. It hides faces in the kit's events, and shows yours to all. */
  readonly viewEvent: <Event>(event: Event, viewer: Viewer) => Event;
  /**
   * For the search bot and the laws: a deal that agrees with what the viewer saw and play has told.
   * In it, the other seats see their piles but remember nothing.
   */
  readonly sampleState: (view: CardView<L>, random: Random) => CardState<L>;
  /** For the secrecy law: a history in which cards that the viewer never saw have traded places. */
  // With any bound on `Move`, `gameLaws` would infer from this that its game is just a `Game`.
  readonly redraw: <Move>(
    input: Omit<RedrawInput<Game>, "history"> & Readonly<Record<"history", readonly Move[]>>,
  ) => readonly Move[];
}

/**
 * Makes the parts of a card game that follow from where its cards lie and who may see them there.
 * Hand them to `defineGame`, `searchBot` and `gameLaws`.
 *
 * @throws A `RangeError` that names the fault in a layout.
 * @example
 * ```ts
 * import { defineGame, refuse, startMatch, viewOf } from "game-rules-core";
 * import { defineCards, standardDeck } from "game-rules-core/cards";
 *
 * const cards = defineCards({
 *   deck: standardDeck,
 *   piles: { stock: "nobody", table: "all" },
 *   seatPiles: { hand: "owner" },
 *   public: {},
 * });
 * const game = defineGame({
 *   name: "lay-one",
 *   setup: null,
 *   seats: 2,
 *   initial: cards.initial(2),
 *   turn({ shuffling, table }) {
 *     if (shuffling) return { kind: "chance" };
 *     if (table.length < 2) return { kind: "players", seats: [table.length] };
 *     return { kind: "over", winners: [], reason: "laid" };
 *   },
 *   actions: { lay: { card: cards.card } },
 *   legalActions: ({ hand }, seat) => hand[seat].map((card) => ({ type: "lay", card })),
 *   play(state, { card }, seat) {
 *     if (!state.hand[seat].includes(card)) return refuse("not-held", "You lack that card.");
 *     const step = cards.step(state);
 *     step.move(["hand", seat], "table", [card]);
 *     return step.end();
 *   },
 *   chance: cards.chance((step) => {
 *     step.deal("hand", 3);
 *     return step.end();
 *   }),
 *   view: cards.view,
 *   viewEvent: cards.viewEvent,
 * });
 * console.log(viewOf(startMatch(game, { seed: 1 }), 0).hand[1]); // { size: 3, cards: [] }
 * ```
 */
export function defineCards<L extends CardLayout>(layout: L): Cards<L>;
export function defineCards(layout: CardLayout): unknown {
  const table = new Table(layout);
  const { deck } = table;
  const card: Guard<unknown> = (value, field) =>
    copyJson(deck.faces[deck.faceOf(value)]) ?? reject(field, "one of the game's cards", value);

  return {
    initial(seats: number) {
      const state = table.publicPart({ ...layout.public }) as AnyState;
      state.known = range(checkInteger(seats, "seats", 1, MAX_CARDS) + 1).map(() => []);
      table.gather(state);
      return state;
    },
    card,
    has: (cards: readonly unknown[], card: unknown) => indexOfCard(cards, card) >= 0,
    step: (state: AnyState) => new AnyStep(table, state),
    chance: (then: (step: AnyStep) => unknown) => shuffleChance(table, card, then),
    view: (state: AnyState, viewer: Viewer) => viewOfCards(table, state, viewer),
    viewEvent: (event: unknown, viewer: Viewer) =>
      hasFaces(event) ? { ...event, cards: facesSeen(table, event, viewer) } : event,
    sampleState: (view: AnyView, random: Random) => sampleCards(table, view, random),
    redraw: (input: RedrawInput<Game>) => redrawCards(table, input),
  };
}
