// The ways to move cards that need phases, because chance acts in the middle of them.
import { describe, expect, test } from "vitest";
import {
  defineGame,
  eventsSince,
  play,
  seededRandom,
  startMatch,
  stateOf,
  unwrap,
  viewOf,
} from "../index.js";
import { pick, range } from "../kit/index.js";
import { gameLaws } from "../testing/index.js";
import { defineCards } from "./index.js";

const OWN = ["a", "b", "c", "d"];
const deck = [...OWN, ...OWN, "x", "y"];
const cards = defineCards({
  deck,
  piles: { stock: "nobody" },
  seatPiles: { library: "nobody", hand: "owner", discards: "all", forehead: "others" },
  start: { library: OWN },
  public: { moves: 0 },
  phases: { act: {} },
});
const deeds = {
  draw: (step, seat) => step.draw(["library", seat], ["hand", seat], 3, ["discards", seat]),
  discard: (step, seat) => step.move(["hand", seat], ["discards", seat]),
  steal: (step, seat) => step.takeAtRandom(["hand", 1 - seat], ["hand", seat]),
  wear: (step, seat) => step.draw("stock", ["forehead", seat], 1),
  mix: (step) => [0, 1].forEach((seat) => step.shuffle(["library", seat])),
};
const act = cards.phase("act", {
  seats: ({ moves }) => (moves < 12 ? [moves % 2] : []),
  legalActions: () => Object.keys(deeds).map((type) => ({ type })),
  play(step, { type }, seat) {
    deeds[type](step, seat);
    step.set({ moves: step.state.moves + 1 });
  },
  next: (step) => step.finish({ winners: [], reason: "done" }),
});
const game = defineGame({
  name: "deeds",
  setup: null,
  ...cards.rules({ seats: 2, phases: [act] }),
});

const after = (types, seed = 1) =>
  types.reduce(
    (match, type) => unwrap(play(match, match.turn.seats[0], { type })),
    startMatch(game, { seed }),
  );

describe("a game that does all of them", () => {
  for (const law of gameLaws({ game })) test(law.name, law.check);
});

test("no card is lost or doubled, in play or in a sample, and a sample looks the same", () => {
  const all = ({ stock, library, hand, discards, forehead }) =>
    [stock, library, hand, discards, forehead].flat(2).sort();
  for (const seed of range(100)) {
    const random = seededRandom(seed);
    const types = range(seed % 12).map(() => pick(Object.keys(deeds), random));
    const match = after(types, seed);
    for (const viewer of [0, 1, "spectator"]) {
      const guess = game.sampleState(viewOf(match, viewer), random);
      expect([all(stateOf(match)), all(guess)]).toEqual([deck.toSorted(), deck.toSorted()]);
      expect(game.view(guess, viewer)).toEqual(viewOf(match, viewer));
    }
  }
});

test("each seat starts with its own cards, in an order that it does not know", () => {
  const view = viewOf(after([]), 0);
  const guesses = range(30).map((seed) => game.sampleState(view, seededRandom(seed)).library[0]);
  expect(new Set(guesses.map((pile) => pile.toSorted().join("")))).toEqual(new Set(["abcd"]));
  expect(new Set(guesses.map((pile) => pile[3])).size).toBe(4);
});

test("a draw takes the last card, shuffles the player's own discards, and goes on", () => {
  const before = after(["draw", "wear", "discard", "wear"]);
  const match = unwrap(play(before, 0, { type: "draw" }));
  const { hand, library, discards } = stateOf(match);
  expect(hand[0]).toContain(stateOf(before).library[0][0]);
  expect([hand[0].length, library[0].length, discards[0].length]).toEqual([3, 1, 0]);
});

test("a card that is taken at random is seen by those two alone, and may be any", () => {
  const events = range(20).map((seed) => {
    const match = after(["draw", "steal"], seed);
    const [owner, thief, others] = [0, 1, "spectator"].map((v) => eventsSince(match, 0, v).at(-1));
    expect([owner.cards, others.cards]).toEqual([thief.cards, [null]]);
    return thief.cards[0];
  });
  expect(new Set(events)).toEqual(new Set(OWN));
});

test("a card that the others see is hidden from its owner and from spectators", () => {
  const match = after(["wear"]);
  const seen = [0, 1, "spectator"].map((viewer) => viewOf(match, viewer).forehead[0].cards);
  expect(seen).toEqual([[], stateOf(match).forehead[0], []]);
});

test("every sample leaves each seat just its own cards, through draws and reshuffles", () => {
  const random = seededRandom(1);
  for (const seed of range(50)) {
    const match = after(
      range(11).map(() => pick(["draw", "discard", "mix"], random)),
      seed,
    );
    const { library, hand, discards } = game.sampleState(viewOf(match, seed % 2), random);
    const owned = [0, 1].map((seat) => [library[seat], hand[seat], discards[seat]].flat().sort());
    expect(owned).toEqual([OWN, OWN]);
  }
});
