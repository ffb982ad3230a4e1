import fc from "fast-check";
import {
  play,
  playBot,
  seededRandom,
  simulate,
  startMatch,
  stateOf,
  unwrap,
  viewOf,
} from "game-rules-core";
import { randomBot } from "game-rules-core/bots";
import { pick, range } from "game-rules-core/kit";
import { expect, test } from "vitest";
import { after, lawsOf, RESIGN, stacked, tampered, told, tryMove } from "../../test/card-games.js";
import { ruleOfThumb } from "./bot.js";
import { cards, createCrazyEights, fitting } from "./game.js";
import { crazyEights } from "./rulebook.js";

const anyGame = fc.integer({ min: 2, max: 5 }).map((players) => createCrazyEights({ players }));
const choose = (game, state, seat, random) =>
  random.int(1, 100) === 1 ? RESIGN : pick(game.legalActions(state, seat), random);
for (const law of lawsOf(anyGame, { choose })) test(law.name, law.check);

const game = createCrazyEights();
const withField = (field) => ({
  view: (state, viewer) => ({ ...cards.view(state, viewer), extra: field(state) }),
});

test.each([
  ["the next card of the stock", "view", withField(({ stock }) => stock.at(-1) ?? null)],
  [
    "how many eights each holds",
    "view",
    withField(({ hand }) => hand.map((held) => held.filter((card) => card[0] === "8").length)),
  ],
  [
    "a drawn card in an event of the game's own",
    "events",
    tampered(game, ({ state, events }, { type }) => ({
      state,
      events: type === "draw" ? [...events, { type: "drew", cards: events[0].cards }] : events,
    })),
  ],
  [
    "the order of a new stock",
    "events",
    tampered(game, ({ state, events }, action) => ({
      state,
      events: action.type === "shuffle" && state.restocks > 0 ? [...events, action] : events,
    })),
  ],
])("the secrecy law catches %s", (_, part, leak) => {
  const { check } = lawsOf({ ...game, ...leak }, { runs: 20 }).at(-1);
  expect(check).toThrow(`a secret shows in the ${part}`);
});

const DRAW = { type: "draw" };
const put = (card) => ({ type: "play", card });
const wild = (card, suit) => ({ type: "wild", card, suit });
const dealt = stacked(game, "2C 3C 4C 5C 8C 9D KH", "2S 3S 4S 5S 6S 7S AS", "9C", "JD", "QH");

test.each([put("KH"), put("AC"), put("8C"), wild("2C", "H"), DRAW])(
  "on the nine of clubs, %j is refused",
  (action) => expect(tryMove(dealt, action).error.code).toBe("illegal-action"),
);

test("an eight names the suit, and whoever cannot follow draws in secret until they can", () => {
  const match = after(dealt, [wild("8C", "H"), DRAW, DRAW]);
  expect(tryMove(match, DRAW).error.code).toBe("illegal-action");
  expect(told(crazyEights, after(match, [put("QH")]), 0)).toEqual([
    "Ann is dealt 2♣ 3♣ 4♣ 5♣ 8♣ 9♦ K♥.",
    "9♣ is turned up.",
    "Ann plays 8♣.",
    "Ann calls for hearts.",
    "Bo draws a card.",
    "Bo draws a card.",
    "Bo plays Q♥.",
  ]);
});

test("the first to go out wins, and the others show what they are left with", () => {
  const start = stacked(game, "2C 3C 4C 5C 6C 7C 9C", "TC JC QC KC AC 7S 8D", "2D");
  const moves = "2C TC 3C JC 4C QC 5C KC 6C AC 7C".split(" ").map(put);
  const end = after(start, [...moves, wild("8D", "C"), put("9C")]);
  expect(end.turn).toEqual({ kind: "over", winners: [0], reason: "went-out", scores: [0, -7] });
  expect(told(crazyEights, end, 0).at(-1)).toBe("Bo is left with 7♠.");
});

test("whoever resigns is passed over", () => {
  const three = startMatch(createCrazyEights({ players: 3 }), { seed: 1 });
  const two = unwrap(play(three, 0, RESIGN));
  expect(two.turn.seats).toEqual([1]);
  expect(play(two, 0, RESIGN).error.code).toBe("already-out");
  expect(unwrap(play(two, 1, RESIGN)).turn).toMatchObject({ winners: [2], reason: "resigned" });
});

test("samples agree with what draws have told and with each new stock, until it runs out", () => {
  const random = seededRandom(1);
  const ends = range(40).map((seed) => {
    let match = startMatch(createCrazyEights({ players: 3 }), { seed });
    let restocked = null;
    while (match.turn.kind === "players") {
      const [before, [seat]] = [stateOf(match), match.turn.seats];
      match = unwrap(playBot(match, seat, randomBot, random));
      const now = stateOf(match);
      if (now.restocks > before.restocks) restocked = before.discards.slice(0, -1);
      const guess = cards.sampleState(viewOf(match, 0), random);
      if (restocked) expect(guess.stock.filter((card) => !restocked.includes(card))).toEqual([]);
      if (now.hand[seat].length <= before.hand[seat].length) continue;
      // Only the card just drawn can be one to play.
      const fits = fitting(now.discards.at(-1), now.suit);
      expect(guess.hand[seat].filter(fits).length).toBeLessThanOrEqual(1);
    }
    return `${match.turn.reason} after ${stateOf(match).restocks}`;
  });
  expect(ends).toEqual(expect.arrayContaining(["went-out after 1", "blocked after 2"]));
});

test("the rule of thumb beats random play", () => {
  const { wins } = simulate(game, [ruleOfThumb, randomBot], { games: 400, rotateSeats: true });
  expect(wins[0].rate - 2 * wins[0].error).toBeGreaterThan(0.5);
});
