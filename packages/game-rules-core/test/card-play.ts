// Random play with a few cards, followed through every world that one viewer might be in. The worlds
// are found by brute force, so they show what the kit ought to know.
import { defineCards } from "../src/cards/index.js";
import { deepFreeze, pick, sample } from "../src/kit/index.js";
import { seededRandom } from "../src/contract/random.js";

const HANDS = [0, 1, 2].map((seat) => ["hand", seat]);
const STACKS = ["stock", "discards", ["reserve", 0], ["forehead", 0]];
const PLACES = [...HANDS, ...STACKS, "table"];

export const cardsOf = (deck) =>
  defineCards({
    deck,
    piles: { stock: "nobody", discards: "top", table: "all" },
    seatPiles: { hand: "owner", reserve: "nobody", forehead: "others" },
    public: {},
  });

export const lying = (state, place) =>
  typeof place === "string" ? state[place] : state[place[0]][place[1]];

export const layOf = (state) => JSON.stringify(PLACES.map((place) => lying(state, place)));

export const allCards = (state) => PLACES.flatMap((place) => lying(state, place));

const orders = (items, count) =>
  count === 0
    ? [[]]
    : items.flatMap((item, at) =>
        orders(items.toSpliced(at, 1), count - 1).map((rest) => [item, ...rest]),
      );

/** Every way to take so many cards from a place. */
const choices = (state, place, count) =>
  STACKS.includes(place) ? [count] : orders(lying(state, place), count);

/** Each kind of deed, given a state, lists the ways in which it may be done in any world. */
function deeds(deck, state, random) {
  const from = pick(
    PLACES.filter((place) => lying(state, place).length > 0),
    random,
  );
  const count = random.int(1, Math.min(2, lying(state, from).length));
  const some = sample(deck, 2, random).map((card) => JSON.stringify(card));
  const test = (card) => some.includes(JSON.stringify(card));
  const move = (places, ...how) => {
    const to = pick(
      places.filter((place) => place !== from),
      random,
    );
    return (world) =>
      choices(world, from, count).map((which) => (s) => s.move(from, to, which, ...how));
  };
  const only = pick([undefined, 0, 1], random);
  const position = random.int(0, lying(state, from).length - 1);
  const isHand = HANDS.includes(from);
  const has = lying(state, from).some(test);
  return {
    open: move(isHand ? ["table"] : PLACES),
    faceDown: move(PLACES),
    under: move(isHand ? ["table"] : PLACES, "under"),
    fromWithin: () => [(step) => isHand || step.move(from, "table", { position })],
    hint: () => [(step) => step.hint(from, test, only)],
    show: (world) => choices(world, from, count).map((which) => (s) => s.show(from, which, only)),
    lacks: () => [(step) => has || step.lacks(from, test)],
    holds: () => [(step) => !has || !isHand || step.holds(from, test)],
    restock: () => [(step) => step.restock("discards")],
  };
}

/** Yields each step's true `before`, `state` and `events`, and the `worlds` that the viewer allows. */
export function* playWithCards({ deck, kinds, viewer, seed, steps = 14 }) {
  const [cards, random] = [cardsOf(deck), seededRandom(seed)];
  const chance = cards.chance((step) => step.end());
  const seen = ({ events }) => JSON.stringify(events.map((e) => cards.viewEvent(e, viewer)));
  const shuffles = (world) =>
    orders(world.stock, world.stock.length).map((order) => chance.play(world, { cards: order }));
  const tries = (ways) => (world) =>
    ways(world).flatMap((way) => {
      const step = cards.step(world);
      try {
        way(step);
      } catch (error) {
        if (/said to/.test(error.message)) return [];
        throw error;
      }
      return [step.end()];
    });

  let state = cards.initial(3);
  let worlds = [state];
  for (let step = 0; step < steps; step++) {
    const before = deepFreeze(state);
    const next = state.shuffling
      ? shuffles
      : tries(deeds(deck, state, random)[pick(kinds, random)]);
    const truth = pick(next(state), random);
    const alike = worlds.flatMap(next).filter((other) => seen(other) === seen(truth));
    worlds = [...new Map(alike.map(({ state }) => [layOf(state), state])).values()];
    state = truth.state;
    yield { cards, before, state, events: truth.events, worlds };
  }
}
