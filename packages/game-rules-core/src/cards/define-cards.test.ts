import { describe, expect, test } from "vitest";
import { cardsOf } from "../../test/card-play.js";
import { defineGame } from "../define/define-game.js";
import { range } from "../kit/lists.js";
import { refuse } from "../contract/result.js";
import { gameLaws } from "../testing/index.js";
import { defineCards } from "./index.js";

const layout = { deck: [1, 2], piles: { stock: "nobody" }, seatPiles: {}, public: {} };

test.each([
  [{ deck: [] }, "deck must be a list of 1 to 1000"],
  [{ deck: [1, null] }, "deck[1] must be a card"],
  [{ piles: {} }, "piles.stock is missing"],
  [{ piles: { stock: "nobody", kitty: "owner" } }, 'piles.kitty must be "all" or'],
  [{ seatPiles: { hand: "own" } }, "seatPiles.hand must be"],
  [{ seatPiles: undefined }, "seatPiles is missing"],
  [{ seatPiles: { stock: "all" } }, 'The name "stock" is taken.'],
  [{ public: { known: 0 } }, 'The name "known" is taken.'],
])("a layout with %j is refused", (fault, message) => {
  expect(() => defineCards({ ...layout, ...fault })).toThrow(message);
});

test("a stock that everybody sees, such as a market, is not shuffled, and is taken from by name", () => {
  const cards = defineCards({ ...layout, piles: { stock: "all" }, seatPiles: { hand: "owner" } });
  const step = cards.step(cards.initial(2));
  step.move("stock", ["hand", 0], [1]);
  const view = cards.view(step.end().state, 1);
  expect(view).toMatchObject({ shuffling: null, stock: [2], hand: [{ cards: [1] }, { size: 0 }] });
});

test("a hint to one seat narrows what it knows of each position, and nobody else hears of it", () => {
  const cards = defineCards({
    deck: [1, 2, 3],
    piles: { stock: "nobody" },
    seatPiles: { hand: "others" },
  });
  const dealing = cards.chance((step) => (step.move("stock", ["hand", 0], 2), step.end()));
  const step = cards.step(dealing.play(cards.initial(2), { cards: [1, 2, 3] }).state);
  step.hint(["hand", 0], (card) => card === 3, 0);
  const { state, events } = step.end();
  expect(cards.view(state, 0).hand[0].maybe).toEqual([[1, 2], [3]]);
  const heard = [0, 1, "spectator"].map((viewer) => cards.viewEvent(events[0], viewer)?.type);
  expect(heard).toEqual(["cards-hinted", undefined, undefined]);
});

test("a field that the layout does not name is kept by a step, and left out of views", () => {
  const cards = defineCards({ ...layout, public: { bid: 0 } });
  const { state } = cards.step({ ...cards.initial(2), secret: "x" }).end({ bid: 3 });
  expect(state.secret).toBe("x");
  expect(cards.view(state, 0)).toMatchObject({ bid: 3 });
  expect(cards.view(state, 0)).not.toHaveProperty("secret");
});

describe("a step", () => {
  const cards = cardsOf(["a", "b", "c", "d", "e"]);
  const chance = cards.chance((step) => step.end());
  const initial = cards.initial(2);
  const dealing = cards.step(chance.play(initial, { cards: initial.stock }).state);
  dealing.deal("hand", 1);
  dealing.move("stock", "discards", 2);
  const { state } = dealing.end();
  const mine = ["hand", 0];

  test.each([
    ['There is no pile ["hand",2].', (step) => step.move("stock", ["hand", 2], 1)],
    ['There is no pile "hand".', (step) => step.move("stock", "hand", 1)],
    ["from 0 to 1, not 2", (step) => step.move("stock", mine, 2)],
    ['"d" is not in hand[0].', (step) => step.move(mine, "table", ["d"])],
    ['"e" is not in hand[0].', (step) => step.move(mine, "table", ["e", "e"])],
    ["hand[0] has no top", (step) => step.move(mine, "table", 1)],
    ["say how many, not which", (step) => step.move("stock", mine, ["a"])],
    ["said to lack", (step) => step.lacks(mine, (card) => card === "e")],
    ["said to hold", (step) => step.holds(mine, (card) => card === "a")],
    ["nobody sees can be shuffled", (step) => step.shuffle(mine)],
    ["stock waits for chance", (step) => [step.gather(), step.deal("hand", 1)]],
    ["This step has ended", (step) => [step.end(), step.move("stock", mine, 1)]],
  ])("throws: %s", (message, slip) => {
    expect(() => slip(cards.step(state))).toThrow(message);
  });

  test("shows the card that it uncovers", () => {
    const step = cards.step(state);
    expect(step.move("discards", mine, 1)).toEqual(["c"]);
    const { state: next, events } = step.end();
    expect(events.map((event) => cards.viewEvent(event, 1).cards)).toEqual([["c"], ["b"]]);
    expect(cards.view(next, 1).discards).toEqual({ size: 1, cards: ["b"], top: "b" });
  });

  test("hands a card over face up", () => {
    const step = cards.step(state);
    step.move(mine, ["hand", 1], ["e"], "face-up");
    const { state: next, events } = step.end();
    expect(cards.viewEvent(events[0], "spectator").cards).toEqual(["e"]);
    expect(cards.view(next, "spectator").hand[1]).toEqual({ size: 2, cards: ["e"] });
  });

  test("makes a new stock, whose shuffle must have just its cards", () => {
    const step = cards.step(state);
    step.restock("discards");
    const { state: waiting } = step.end();
    expect(waiting).toMatchObject({ discards: ["c"], shuffling: { pile: "stock" } });
    for (const order of [["a"], ["a", "a"], ["a", "c"], ["a", "b", "c"]]) {
      expect(chance.check(waiting, { type: "shuffle", cards: order }).error.code).toBe(
        "impossible-shuffle",
      );
    }
    const { state: next } = chance.play(waiting, { cards: ["b", "a"] });
    expect(next).toMatchObject({ stock: ["b", "a"], shuffling: null });
  });
});

describe("a game with cards of its own, which repeat and are passed face down", () => {
  const cards = cardsOf(range(14).map((at) => ({ animal: at % 7, spots: [at % 7] })));
  const game = defineGame({
    name: "pass-and-lay",
    setup: null,
    seats: 3,
    initial: cards.initial(3),
    turn({ shuffling, table }) {
      if (shuffling) return { kind: "chance" };
      if (table.length < 6) return { kind: "players", seats: [table.length % 3] };
      return { kind: "over", winners: [], reason: "laid" };
    },
    actions: { pass: { card: cards.card } },
    legalActions: ({ hand }, seat) => hand[seat].map((card) => ({ type: "pass", card })),
    play(state, { card }, seat) {
      if (!cards.has(state.hand[seat], card)) return refuse("not-held", "You lack that card.");
      const step = cards.step(state);
      step.move(["hand", seat], ["hand", (seat + 1) % 3], [card]);
      step.move("stock", "table", 1);
      if (seat === 2) step.shuffle("stock");
      return step.end();
    },
    chance: cards.chance((step) => {
      if (step.state.table.length === 0) step.deal("hand", 2);
      return step.end();
    }),
    view: cards.view,
    viewEvent: cards.viewEvent,
  });
  const { redraw, sampleState } = cards;
  const lawsOf = (game) => gameLaws({ game, redraw, sampleState, strict: true, runs: 3 });

  for (const law of lawsOf(game)) test(law.name, law.check);

  test("redraw changes a card that was passed between others", () => {
    const viewEvent = (event, viewer) =>
      event.from?.pile === "hand" ? event : cards.viewEvent(event, viewer);
    expect(lawsOf({ ...game, viewEvent }).at(-1).check).toThrow("a secret shows in the events");
  });
});
