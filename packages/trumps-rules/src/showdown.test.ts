import { describe, expect, test } from "vitest";
import {
  createTrumps,
  defaultComputer,
  play,
  rulesets,
  startMatch,
  stateOf,
  unwrap,
  viewOf,
} from "./index.js";
import { cardsOf, pileOf } from "./pile.js";
import { faceUp } from "./state.js";

const { duel, table } = rulesets;
const CHOOSE = { type: "choose", category: 0 };
const RESIGN = { type: "resign" };
const STOP = { type: "stop" };

/** A game of one category, dealt so that each seat holds the given values. */
function dealt(rules, piles, better = "higher") {
  const values = piles[0].flatMap((_, depth) => piles.flatMap((pile) => pile[depth] ?? []));
  const cards = values.map((value, index) => ({ name: `Card ${index}`, values: [value] }));
  const theme = { name: "Numbers", categories: [{ name: "Size", better }], cards };
  const match = startMatch(createTrumps({ theme, rules, players: piles.length }), "manual");
  return unwrap(play(match, "chance", { type: "deal", order: [...values.keys()] }));
}

function after(match, rounds = 1) {
  for (; rounds > 0; rounds--) match = unwrap(play(match, match.turn.seats[0], CHOOSE));
  const values = (cards) =>
    cards.map((card) => match.game.setup.theme.cards[faceUp(card)].values[0]);
  const { piles, pot } = stateOf(match);
  return { ...viewOf(match, 0), match, piles: piles.map(cardsOf).map(values), pot: values(pot) };
}

describe("a duel", () => {
  test("the better card takes both, its own first, scores twice the difference, and chooses next", () => {
    expect(
      after(
        dealt(duel, [
          [7, 1],
          [4, 2],
        ]),
      ),
    ).toMatchObject({ piles: [[1, 7, 4], [2]], scores: [6, 0], turn: { seats: [0] } });
    expect(
      after(
        dealt(duel, [
          [4, 1],
          [7, 2],
        ]),
      ),
    ).toMatchObject({ piles: [[1], [2, 7, 4]], scores: [0, 6], turn: { seats: [1] } });
  });

  test("lower can be better, and decimals score exactly", () => {
    expect(
      after(
        dealt(
          duel,
          [
            [1.8, 1],
            [1.86, 2],
          ],
          "lower",
        ),
      ).scores,
    ).toEqual([0.12, 0]);
  });

  test.each([
    [[1.86, 0.333333333333333], [1.4, 2], 1, 0.92],
    [[0.3, 0.15, 1 / 3], [0.25, 0.05, 2], 2, 0.3],
    [[3e-12, 1], [1e-12, 2], 1, 4e-12],
    [[1e15, 0.001], [-1e15, 2], 1, 4e15],
    [[1, 1], [0.333333333333333, 2], 1, 1.333333333333334],
  ])(
    "%j against %j scores as on paper, whatever else the theme holds",
    (own, other, rounds, score) => {
      expect(after(dealt(duel, [own, other]), rounds).scores[0]).toBe(score);
    },
  );

  test.each([
    ["opponent", 0],
    [1, 1],
    [0, 0],
    ["pot", null],
  ])("when seat 1 chooses a tie, with tie: %j it goes to %j", (tie, winner) => {
    const { lastShowdown } = after(
      dealt({ tie }, [
        [1, 5, 2],
        [9, 5, 3],
      ]),
      2,
    );
    expect(lastShowdown).toMatchObject({ chooser: 1, tied: true, winner, points: 0 });
  });

  test("nobody sees the other card's name", () => {
    const match = dealt(duel, [[1], [2]]);
    for (const seat of [0, 1]) expect(viewOf(match, seat).glimpses).toEqual([null, null]);
  });

  test("with a glimpse, that seat alone sees the other card's name", () => {
    const match = dealt({ ...duel, glimpse: [0] }, [[1], [2]]);
    expect(viewOf(match, 0)).toMatchObject({
      card: 0,
      glimpses: [null, "Card 1"],
      piles: [[null], [null]],
    });
    expect(viewOf(match, 1)).toMatchObject({ card: 1, glimpses: [null, null] });
    expect(viewOf(match, "spectator")).toMatchObject({ card: null, glimpses: [null, null] });
  });

  test("whoever holds every card wins", () => {
    const turn = { kind: "over", winners: [1], reason: "last-with-cards", scores: [0, 2] };
    expect(after(dealt(duel, [[1], [2]])).turn).toEqual(turn);
  });

  test("play that cycles for ever ends after maxRounds: the most cards win, or it is a draw", () => {
    const cycle = (rules) =>
      dealt(rules, [
        [1, 2, 3, 4, 9],
        [5, 6, 10, 7, 8],
      ]);
    expect(after(cycle(duel), 1000).turn.reason).toBe("round-limit");
    expect(after(cycle({ maxRounds: 1 })).turn.winners).toEqual([1]);
    expect(
      after(
        dealt({ maxRounds: 2 }, [
          [9, 1],
          [2, 8],
        ]),
        2,
      ).turn.winners,
    ).toEqual([]);
  });
});

describe("a table", () => {
  test("a shared best goes to the pot, which the next winner takes after the cards in seat order", () => {
    const tied = after(
      dealt(table, [
        [5, 1, 10],
        [5, 9, 11],
        [2, 4, 12],
      ]),
    );
    expect(tied).toMatchObject({ pot: [5, 5, 2], turn: { seats: [0] } });
    expect(after(tied.match)).toMatchObject({
      piles: [[10], [11, 9, 4, 1, 5, 5, 2], [12]],
      pot: [],
      scores: [0, 10, 0],
      lastShowdown: { fromPot: 3 },
    });
  });

  test("a tie below the best value does not matter", () => {
    expect(
      after(
        dealt(table, [
          [2, 1],
          [2, 1],
          [6, 1],
        ]),
      ).lastShowdown,
    ).toMatchObject({ tied: false, winner: 2, points: 8 });
  });

  test("if a tie empties the chooser's pile, the next seat chooses", () => {
    const { match } = after(
      dealt(table, [
        [5, 1],
        [5, 1],
        [5, 1],
      ]),
      0,
    );
    const state = { ...stateOf(match), piles: [[0], [1, 3], [2, 4, 5]].map(pileOf) };
    const next = unwrap(match.game.apply(state, 0, CHOOSE));
    expect(next.events).toContainEqual({ type: "out", seat: 0 });
    expect(match.game.turn(next.state).seats).toEqual([1]);
  });

  test("the last with cards wins, pot or no pot; if a tie leaves nobody any, it is a draw", () => {
    expect(after(dealt(table, [[5, 1], [5]]))).toMatchObject({
      pot: [5, 5],
      turn: { winners: [0] },
    });
    expect(after(dealt(table, [[5], [5]])).turn).toMatchObject({
      winners: [],
      reason: "no-cards-left",
    });
  });

  test("a player who resigns, in turn or not, puts their cards in the pot unseen", () => {
    const once = unwrap(
      play(
        dealt(table, [
          [1, 2],
          [3, 4],
          [5, 6],
        ]),
        0,
        RESIGN,
      ),
    );
    expect(viewOf(once, 1)).toMatchObject({
      pot: [null, null],
      pileSizes: [0, 2, 2],
      turn: { seats: [1] },
    });
    expect(play(once, 0, RESIGN).error.code).toBe("already-out");
    expect(unwrap(play(once, 2, RESIGN)).turn).toMatchObject({
      winners: [1],
      reason: "resignation",
    });
  });

  test("a player can resign even before the deal", () => {
    const early = unwrap(play(startMatch(dealt(table, [[1], [2], [3]]).game, "manual"), 0, RESIGN));
    const match = unwrap(play(early, "chance", { type: "deal", order: [0, 1, 2] }));
    expect(viewOf(match, 1)).toMatchObject({
      pot: [null],
      pileSizes: [0, 1, 1],
      turn: { seats: [1] },
    });
    expect(unwrap(play(early, 1, RESIGN)).turn.winners).toEqual([2]);
  });
});

describe("stopping early", () => {
  const ahead = () =>
    after(
      dealt(table, [
        [9, 1, 2],
        [3, 4, 5],
        [6, 7, 8],
      ]),
    ).match;
  const offered = (match, seats) =>
    seats.reduce((next, seat) => unwrap(play(next, seat, STOP)), match);

  test("needs every player who is still in, and then the most cards win", () => {
    const most = offered(ahead(), [0, 2]);
    expect(viewOf(most, 1)).toMatchObject({ stopOffers: [0, 2], turn: { seats: [0] } });
    expect(play(most, 0, STOP).error.code).toBe("cannot-stop");
    expect(offered(most, [1]).turn).toEqual({
      kind: "over",
      winners: [0],
      reason: "agreement",
      scores: [6, 0, 0],
    });

    const two = unwrap(play(ahead(), 0, RESIGN));
    expect(play(two, 0, STOP).error.code).toBe("already-out");
    expect(offered(two, [1, 2]).turn).toMatchObject({ winners: [], reason: "agreement" });
  });

  test("an offer does not outlast the position that it was made in", () => {
    const match = offered(ahead(), [1]);
    expect(after(match).stopOffers).toEqual([]);
    expect(viewOf(unwrap(play(match, 2, RESIGN)), 0).stopOffers).toEqual([]);
  });

  test("is not possible before the deal", () => {
    expect(play(startMatch(ahead().game, "manual"), 0, STOP).error.code).toBe("cannot-stop");
  });
});

test("a player who has run out of cards cannot resign", () => {
  const { match } = after(dealt(table, [[9, 1], [3, 4], [6]]));
  expect(play(match, 2, RESIGN).error.code).toBe("already-out");
});

test.each([[[0]], [[0, 0]], [[0, 2]], [[-1, 0]], [[0, 1, 1]]])(
  "two cards cannot be dealt as %j",
  (order) => {
    const match = startMatch(dealt(duel, [[1], [2]]).game, "manual");
    expect(play(match, "chance", { type: "deal", order }).error.code).toBe("impossible-deal");
  },
);

test.each([-1, 1])("category %i does not exist", (category) => {
  expect(play(dealt(duel, [[1], [2]]), 0, { type: "choose", category }).error.code).toBe(
    "no-such-category",
  );
});

test("the default computer picks the category that beats the most cards, not the largest number", () => {
  const categories = [{ name: "Weight" }, { name: "Lap time", better: "lower" }];
  const cards = [
    [900, 2],
    [950, 3],
    [800, 4],
    [990, 1],
  ].map((values) => ({ name: "Car", values }));
  const { setup } = createTrumps({ theme: { name: "Cars", categories, cards } });
  expect([0, 1].map((card) => defaultComputer({ setup, card }).category)).toEqual([1, 0]);
});
