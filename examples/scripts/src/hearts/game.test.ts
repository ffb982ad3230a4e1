import { readFileSync } from "node:fs";
import {
  eventsSince,
  legalActionsOf,
  play,
  playBot,
  playBots,
  seededRandom,
  simulate,
  startMatch,
  stateOf,
  unwrap,
  viewOf,
} from "game-rules-core";
import { randomBot } from "game-rules-core/bots";
import { RANKS, suitOf } from "game-rules-core/cards";
import { range } from "game-rules-core/kit";
import { expect, test } from "vitest";
import { after, lawsOf, RESIGN, stacked, tampered, told, tryMove } from "../../test/card-games.js";
import { heartsBot, ruleOfThumb } from "./bot.js";
import { cards, createHearts } from "./game.js";
import { hearts } from "./rulebook.js";

// The goal takes at least two hands to reach.
for (const law of lawsOf(createHearts({ goal: 27 }), { runs: 2 })) test(law.name, law.check);

const oneHand = createHearts({ goal: 1 });
const holder = ({ hand }, card) => hand.findIndex((held) => held.includes(card));

test.each([
  ["every hand in the view", "view", { view: (state) => state }],
  [
    "who holds the queen of spades",
    "view",
    { view: (state, viewer) => ({ ...cards.view(state, viewer), queen: holder(state, "QS") }) },
  ],
  [
    "the cards that others pass",
    "events",
    { viewEvent: (e, viewer) => (e.to?.pile === "passed" ? e : cards.viewEvent(e, viewer)) },
  ],
  [
    "a void that play has not told",
    "view",
    tampered(oneHand, ({ state, events }) => {
      const step = cards.step(state);
      const isClub = (card) => suitOf(card) === "C";
      if (!state.hand[1].some(isClub)) step.lacks(["hand", 1], isClub);
      return { state: step.end().state, events };
    }),
  ],
  [
    "a refusal that says who has the card",
    "refusals",
    {
      apply(state, actor, action) {
        const result = oneHand.apply(state, actor, action);
        if (result.error?.code !== "illegal-action") return result;
        return { ok: false, error: { ...result.error, holder: holder(state, action.card) } };
      },
    },
  ],
])("the secrecy law catches %s", (_, part, leak) => {
  const { check } = lawsOf({ ...oneHand, ...leak }, { runs: 20 }).at(-1);
  expect(check).toThrow(`a secret shows in the ${part}`);
});

test("the rules fit in two screenfuls", () => {
  const source = readFileSync(new URL("game.ts", import.meta.url), "utf8");
  expect(source.trimEnd().split("\n").length).toBeLessThanOrEqual(150);
});

const suit = (suit) => RANKS.map((rank) => rank + suit).join(" ");
const each = (type, text) => text.split(" ").map((card) => ({ type, card }));
const dealt = stacked(createHearts(), ...["C", "D", "H", "S"].map(suit));
// Ann then has clubs from the five and 2S 3S QS; Bo diamonds and 2C 3C 4C; Cy hearts and 2D 3D 4D.
const passed = after(dealt, each("pass", "2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S QS"));

test("all pass at once, and what a player passed on stays known to them alone", () => {
  expect(dealt.turn.seats).toEqual([0, 1, 2, 3]);
  expect(viewOf(passed, 0).hand[1].cards.toSorted()).toEqual(["2C", "3C", "4C"]);
  expect(viewOf(passed, 2).hand[1]).toEqual({ size: 13, cards: ["2C"] });
  expect(told(hearts, passed, 0).slice(-4)).toEqual([
    "Ann passes 2♣ 3♣ 4♣ to Bo.",
    "Bo passes three cards to Cy.",
    "Cy passes three cards to Di.",
    "Di passes 2♠ 3♠ Q♠ to Ann.",
  ]);
});

test.each([
  ["", "3C", "the two of clubs leads"],
  ["", "AS", "it is not in the hand"],
  ["2C", "AH", "the first trick takes no points"],
  ["2C 2D 4S", "QS", "one must follow suit"],
  ["2C 2D 4S 5C 2S 5D 3D AS", "2H", "hearts are not yet broken"],
])("after %j, %s is refused: %s", (before, card) => {
  const match = before ? after(passed, each("play", before)) : passed;
  expect(tryMove(match, { type: "play", card }).error.code).toBe("illegal-action");
});

test("a heart may be led once one has been played", () => {
  const match = after(passed, each("play", "2C 2D 4S 5C 2S 5D AH AS"));
  expect(legalActionsOf(match, 3)).toContainEqual({ type: "play", card: "2H" });
  expect(told(hearts, match, 0).at(-1)).toBe("Di takes the trick, and 1 point.");
});

test("whoever takes every point shoots the moon", () => {
  const hands = ["C", "D", "H", "S"].map((own, seat) =>
    suit(own).replace(/[234]./g, (card) => card[0] + "DHSC"[seat]),
  );
  const low = hands.map((hand) => hand.slice(0, 8)).join(" ");
  // After passing, each has one whole suit, so Ann's clubs take every trick.
  const start = after(stacked(createHearts(), ...hands), each("pass", low));
  const end = playBots(start, Array(4).fill(randomBot), seededRandom(1));
  expect(told(hearts, end, "spectator")).toContain(
    "Ann shoots the moon! Points: Ann 0, Bo 26, Cy 26, Di 26.",
  );
});

test("passes go left, right, across and nowhere, until 100 points, and the fewest win", () => {
  const start = startMatch(createHearts(), { seed: 1 });
  const end = playBots(start, Array(4).fill(ruleOfThumb), seededRandom(1));
  const events = eventsSince(end, 0, "spectator");
  const passes = events.filter(({ from }) => from?.pile === "passed" && from.seat === 0);
  expect(passes.slice(0, 4).map(({ to }) => to.seat)).toEqual([1, 3, 2, 1]);
  const totals = events.filter(({ type }) => type === "scored").map(({ points }) => points);
  expect(totals.findIndex((points) => Math.max(...points) >= 100)).toBe(totals.length - 1);
  expect(end.turn.winners).toEqual([totals.at(-1).indexOf(Math.min(...totals.at(-1)))]);
});

test("resigning ends the game, and the others' points decide it", () => {
  expect(unwrap(play(passed, 2, RESIGN)).turn).toMatchObject({ winners: [0, 1, 3] });
});

test("to the last trick, every sample keeps the passed cards, and the voids that play showed", () => {
  const random = seededRandom(1);
  for (const seed of range(5)) {
    let match = startMatch(oneHand, { seed });
    const [gave, voids] = [[], range(4).map(() => new Set())];
    while (match.turn.kind === "players") {
      const { trick, hand, phase } = stateOf(match);
      const guess = cards.sampleState(viewOf(match, 0), random);
      if (phase.name === "play") {
        const still = gave.filter((card) => hand[1].includes(card));
        expect(guess.hand[1]).toEqual(expect.arrayContaining(still));
      }
      const wrong = guess.hand.flatMap((held, at) => held.filter((c) => voids[at].has(suitOf(c))));
      expect(wrong).toEqual([]);

      const [seat] = match.turn.seats;
      match = unwrap(playBot(match, seat, randomBot, random));
      const card = hand[seat].find((card) => !stateOf(match).hand[seat].includes(card));
      if (phase.name === "pass" && seat === 0) gave.push(card);
      if (trick[0] && suitOf(card) !== suitOf(trick[0])) voids[seat].add(suitOf(trick[0]));
    }
  }
});

test("the rule of thumb beats random play", () => {
  const bots = [ruleOfThumb, randomBot, randomBot, randomBot];
  const { wins } = simulate(createHearts(), bots, { games: 20, rotateSeats: true });
  expect(wins[0].count).toBeGreaterThan(14);
});

test("the search bot takes two points to keep alive a match that it would otherwise lose", () => {
  const game = createHearts();
  const hands = ["KC 2D", "5H 3D", "4H 4D", "AC 2C"].map((hand) => hand.split(" "));
  const step = cards.step(stateOf(dealt));
  for (const [owner, hand] of step.state.hand.entries()) {
    for (const card of hand) {
      const seat = hands.findIndex((kept) => kept.includes(card));
      // The second seat has taken the other points, and will still have the fewest.
      step.move(["hand", owner], seat < 0 ? ["taken", 1] : ["hand", seat], [card], "face-up");
    }
  }
  step.go("play", { leader: 0 });
  let { state } = step.end({ points: [98, 26, 84, 51], broken: true });
  for (const [seat, [card]] of hands.slice(0, 3).entries()) {
    state = unwrap(game.apply(state, seat, { type: "play", card })).state;
  }
  const turn = { seat: 3, legalActions: () => game.legalActions(state, 3) };
  const view = game.view(state, 3);
  expect(ruleOfThumb(view, seededRandom(1), turn).card).toBe("2C");
  expect(heartsBot({ iterations: 300 })(view, seededRandom(1), turn).card).toBe("AC");
});
