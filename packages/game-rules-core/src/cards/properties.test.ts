import fc from "fast-check";
import { expect, test } from "vitest";
import { allCards, cardsOf, layOf, playWithCards } from "../../test/card-play.js";
import { range } from "../kit/lists.js";
import { seededRandom } from "../contract/random.js";
import { defineCards, standardDeck, suitOf } from "./index.js";

const DISTINCT = ["a", "b", "c", "d", "e"];
const REPEATS = [0, 0, 1, { wild: true }, { wild: true }];
const ANYTHING = ["open", "faceDown", "faceDown", "show", "lacks", "holds", "restock"];
ANYTHING.push("under", "fromWithin", "hint");

function forPlay(decks, kinds, check, numRuns = 15) {
  const play = fc.record({
    deck: fc.constantFrom(...decks),
    viewer: fc.constantFrom(0, 1, "spectator"),
    seed: fc.noShrink(fc.noBias(fc.nat())),
  });
  const holds = (options) => check([...playWithCards({ ...options, kinds })], options);
  fc.assert(fc.property(play, holds), { numRuns });
}

const sorted = (cards) => cards.map((card) => JSON.stringify(card)).sort();

function sampledLays({ cards, state }, viewer, count) {
  const [view, random] = [cards.view(state, viewer), seededRandom(1)];
  return new Set(range(count).map(() => layOf(cards.sampleState(view, random))));
}

test("no card is lost or doubled, in play or in a sample, and a sample looks the same", () => {
  forPlay([DISTINCT, REPEATS], ANYTHING, (steps, { deck, viewer, seed }) => {
    for (const { cards, state } of steps) {
      const view = cards.view(state, viewer);
      const guess = cards.sampleState(JSON.parse(JSON.stringify(view)), seededRandom(seed));
      const guessOfGuess = cards.sampleState(cards.view(guess, 2), seededRandom(seed));
      for (const one of [state, guess, guessOfGuess]) {
        expect(sorted(allCards(one))).toEqual(sorted(deck));
      }
      expect(cards.view(guess, viewer)).toEqual(view);
      expect(guessOfGuess.discards.at(-1)).toEqual(state.discards.at(-1));
    }
  });
});

test("an event has just the faces that the piles showed, and a view none but those", () => {
  forPlay([DISTINCT], ANYTHING, (steps, { viewer }) => {
    const showing = ({ table, discards, hand, forehead }) => [
      ...table,
      ...(viewer === 1 ? forehead[0] : []),
      ...discards.slice(-1),
      ...(hand[viewer] ?? []),
    ];
    for (const { cards, before, state, events } of steps) {
      const shown = events.filter(({ only }) => only === null || only === viewer);
      const seen = [...showing(before), ...showing(state), ...shown.flatMap((e) => e.cards ?? [])];
      for (const event of events.filter((event) => event.cards)) {
        // A peek at the top discard is no news to the others.
        if (
          event.type === "cards-shown" &&
          event.from.pile === "discards" &&
          !shown.includes(event)
        )
          continue;
        const faces = event.cards.map((card) => (seen.includes(card) ? card : null));
        expect(cards.viewEvent(event, viewer).cards).toEqual(faces);
      }
    }
    // A view is the same wherever the unseen cards lie, so it can tell nothing of them.
    for (const { cards, state, worlds } of steps) {
      const views = new Set(worlds.map((world) => JSON.stringify(cards.view(world, viewer))));
      expect([...views]).toEqual([JSON.stringify(cards.view(state, viewer))]);
    }
  });
});

test("no deal that the viewer must allow is ruled out", () => {
  forPlay([DISTINCT, REPEATS], ANYTHING, (steps, { viewer }) => {
    const { worlds } = steps.at(-1);
    const lays = sampledLays(steps.at(-1), viewer, 1500);
    expect(worlds.map(layOf).filter((lay) => !lays.has(lay))).toEqual([]);
  });
});

test("every sample agrees with all that the viewer saw drawn, played, shown, told and shuffled", () => {
  const kinds = ["open", "open", "open", "show", "lacks", "restock", "under", "fromWithin"];
  forPlay([DISTINCT], kinds, (steps, { viewer }) => {
    for (const step of steps) {
      const possible = new Set(step.worlds.map(layOf));
      expect([...sampledLays(step, viewer, 40)].filter((lay) => !possible.has(lay))).toEqual([]);
    }
  });
});

function dealt(cards, seats, count) {
  const chance = cards.chance((step) => step);
  const initial = cards.initial(seats);
  const step = chance.play(initial, { cards: initial.stock });
  step.deal("hand", count);
  return step;
}

test("a card that was passed on stays known, and after a face-down choice is in one of two piles", () => {
  const cards = cardsOf([...DISTINCT, "f", "g", "h"]);
  const step = dealt(cards, 3, 2);
  step.move(["hand", 0], ["hand", 1], ["h"]);
  expect(cards.view(step.state, 0).hand[1]).toEqual({ size: 3, cards: ["h"] });
  expect(cards.view(step.state, 2).hand[1]).toEqual({ size: 3, cards: [] });

  step.move(["hand", 1], ["reserve", 0], ["e"]);
  const [view, random] = [cards.view(step.state, 0), seededRandom(1)];
  expect(view.hand[1].cards).toEqual([]);
  const whereabouts = range(100).map(() => {
    const { hand, reserve } = cards.sampleState(view, random);
    return hand[1].includes("h") ? "kept" : reserve[0].includes("h") ? "laid" : "elsewhere";
  });
  expect(new Set(whereabouts)).toEqual(new Set(["kept", "laid"]));
});

test("after a shuffle of two cards, a viewer who knew the top one no longer does", () => {
  const cards = cardsOf(["a", "b"]);
  const step = dealt(cards, 3, 0);
  step.show("stock", 1);
  const tops = (state) =>
    new Set(
      range(30).map((seed) => cards.sampleState(cards.view(state, 0), seededRandom(seed)).stock[1]),
    );
  expect(tops(step.state)).toEqual(new Set(["b"]));
  step.shuffle("stock");
  const shuffled = cards.chance((step) => step.end()).play(step.end().state, { cards: ["a", "b"] });
  expect(tops(shuffled.state)).toEqual(new Set(["a", "b"]));
});

test("a hand that is said to hold a card has one in every sample", () => {
  const cards = cardsOf(standardDeck);
  const step = dealt(cards, 3, 2);
  const isAce = (card) => card[0] === "A";
  step.holds(["hand", 0], isAce);
  step.move("stock", ["hand", 0], 1);
  step.move(["hand", 0], "table", ["KS"]);
  const [view, random] = [cards.view(step.state, 1), seededRandom(1)];
  expect(range(200).every(() => cards.sampleState(view, random).hand[0].some(isAce))).toBe(true);
});

const hands = (deck) =>
  defineCards({ deck, piles: { stock: "nobody" }, seatPiles: { hand: "owner" }, public: {} });

test("where one deal in 10^28 fits, it is found with a few draws for each card", () => {
  const cards = hands(standardDeck);
  const step = dealt(cards, 4, 13);
  // Seat 0 has only spades, seat 1 spades or hearts, and so on, which leaves each a single suit.
  for (const seat of range(3)) {
    step.lacks(["hand", seat], (card) => "SHDC".indexOf(suitOf(card)) > seat);
  }
  const view = cards.view(step.state, "spectator");
  for (const seed of range(20)) {
    const random = seededRandom(seed);
    let draws = 0;
    const counting = { int: (min, max) => (draws++, random.int(min, max)) };
    expect(cards.sampleState(view, counting).hand).toEqual(step.state.hand);
    expect(draws).toBeLessThanOrEqual(8 * 52);
  }
});

test.each([
  ["clues that lie within each other", [[0, 1], [0], []], 6 * 3],
  [
    "clues that go round in a ring",
    [
      [0, 1],
      [4, 5],
      [2, 3],
    ],
    10,
  ],
])("the deals that fit %s are about equally likely", (_, lacking, deals) => {
  const cards = hands(range(6));
  const step = dealt(cards, 3, 2);
  lacking.forEach((faces, seat) => step.lacks(["hand", seat], (card) => faces.includes(card)));
  const [view, random] = [cards.view(step.state, "spectator"), seededRandom(1)];
  const counts = new Map();
  for (let draw = 0; draw < 6000; draw++) {
    const deal = cards.sampleState(view, random).hand.join(" ");
    counts.set(deal, (counts.get(deal) ?? 0) + 1);
  }
  expect(counts.size).toBe(deals);
  const even = 6000 / counts.size;
  for (const count of counts.values()) expect(Math.abs(count - even)).toBeLessThan(4 * even ** 0.5);
});
