import fc from "fast-check";
import {
  legalActionsOf,
  play,
  playBots,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "game-rules-core";
import { expect, test } from "vitest";
import { after, lawsOf, stacked, told } from "../../test/card-games.js";
import { cheat } from "./rulebook.js";

const anyGame = fc.integer({ min: 3, max: 6 }).map((players) => cheat.create({ players }));
for (const law of lawsOf(anyGame, { runs: 1 })) test(law.name, law.check);

const [CLAIM, PASS, CHALLENGE] = ["claim", "pass", "challenge"].map((type) => ({ type }));
const laying = (text) => [...text.split(" ").map((card) => ({ type: "lay", card })), CLAIM];
const game = cheat.create({ players: 3 });
// Ann has the three cards that are named and the highest spades, and Cy has the clubs from the three up.
const dealt = stacked(game, "2C 2D 9H");
const sizes = (match) => viewOf(match, "spectator").hand.map(({ size }) => size);

test("the whole deck is dealt, and after a claim either of the others may challenge or pass", () => {
  expect(sizes(dealt)).toEqual([18, 17, 17]);
  const claimed = after(dealt, laying("2C 2D"));
  expect(claimed.turn.seats).toEqual([1, 2]);
  expect(legalActionsOf(claimed, 2)).toEqual([PASS, CHALLENGE]);
  expect(unwrap(play(claimed, 2, PASS)).turn.seats).toEqual([1]);
});

test("a claim that nobody challenges stays face down, and the next player lays", () => {
  const match = after(dealt, [...laying("2C 9H"), PASS, PASS]);
  expect(viewOf(match, 1)).toMatchObject({ pile: { size: 2, cards: [] }, seat: 1, rank: "3" });
  expect(viewOf(match, 0).pile.cards).toEqual(["2C", "9H"]);
});

test.each([
  ["2C 2D", [16, 17, 19]],
  ["2C 9H", [18, 17, 17]],
])("whoever was wrong about %s picks them up", (laid, expected) => {
  expect(sizes(unwrap(play(after(dealt, laying(laid)), 2, CHALLENGE)))).toEqual(expected);
});

test("a challenge is narrated, and shows the cards only then", () => {
  const match = after(dealt, [...laying("9H"), CHALLENGE]);
  expect(told(cheat, match, 2).slice(-4)).toEqual([
    "Ann moves a card from their hand to their claim.",
    "Ann claims 1 × 2.",
    'Bo calls "Cheat!"',
    "Ann moves 9♥ from their claim to their hand.",
  ]);
});

test("a player who is never challenged goes out and wins", () => {
  const greedy = (_, __, { legalActions }) => legalActions().at(-1);
  const trusting = (_, __, { legalActions }) => legalActions()[0];
  const bot = (view, ...rest) => (view.phase.name === "lay" ? greedy : trusting)(view, ...rest);
  const end = playBots(startMatch(game, { seed: 1 }), [bot, bot, bot], seededRandom(1));
  expect(end.turn).toMatchObject({ winners: [0], reason: "went-out", scores: [0, -1, -1] });
});
