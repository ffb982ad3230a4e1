import { describe, expect, test } from "vitest";
import {
  defineGame,
  eventsSince,
  legalActionsOf,
  play,
  playBots,
  seededRandom,
  startMatch,
  stateOf,
  unwrap,
  viewOf,
} from "../../index.js";
import { randomBot } from "../../bots/index.js";
import { gameLaws } from "../../testing/index.js";
import { defineTable, range } from "../index.js";

const SEATS = range(3);
const layout = {
  secrets: { die: [1, 2, 3], bid: [0, 1, 2], vote: ["no", "yes"] },
  public: { ayes: 0 },
  phases: { roll: {}, bid: {}, object: { left: 2 }, vote: {} },
};
const table = defineTable(layout);
const phases = {
  roll: {
    next(step) {
      step.roll("die", 1);
      step.go("bid");
    },
  },
  bid: {
    seats: ({ bid }) => SEATS.filter((seat) => bid[seat].length === 0),
    legalActions: (_, seat) => range(seat + 1).map((amount) => ({ type: "bid", amount })),
    play: (step, { amount }, seat) => step.seal("bid", seat, amount, range(seat + 1)),
    next: (step) => step.go("object"),
  },
  object: {
    ask: () => [1, 2],
    legalActions: () => [{ type: "object" }],
    play(step) {
      const { left } = step.state.phase;
      if (left > 1) step.go("object", { left: left - 1 });
      else step.finish({ winners: [], reason: "objected" });
    },
    next(step) {
      step.reveal("bid");
      step.go("vote");
    },
  },
  vote: {
    seats: ({ vote }) => SEATS.filter((seat) => vote[seat].length === 0),
    legalActions: () => layout.secrets.vote.map((vote) => ({ type: "vote", vote })),
    play: (step, { vote }, seat) => step.seal("vote", seat, vote),
    next(step) {
      step.set({ ayes: step.tally("vote").filter((vote) => vote === "yes").length });
      step.finish({ winners: step.state.ayes > 1 ? [0] : [], reason: "voted" });
    },
  },
};
function create(changes = {}) {
  const all = Object.entries({ ...phases, ...changes }).map(([name, it]) => table.phase(name, it));
  return defineGame({ name: "table", setup: null, ...table.rules({ seats: 3, phases: all }) });
}
const game = create();

const after = (match, ...moves) =>
  moves.reduce((match, [seat, action]) => unwrap(play(match, seat, action)), match);
const [PASS, OBJECT] = [{ type: "pass" }, { type: "object" }];
const bids = SEATS.map((seat) => [seat, { type: "bid", amount: seat }]);
const start = startMatch(game, { seed: 1 });
const asked = after(start, ...bids);

describe("a game with dice, sealed bids, a reaction and a secret vote", () => {
  for (const law of gameLaws({ game })) test(law.name, law.check);
});

describe("secrets", () => {
  test.each(["die", "bid", "vote"])("a leak of a %s fails the secrecy law", (secret) => {
    const view = (state, viewer) => ({ ...game.view(state, viewer), leak: state[secret] });
    expect(gameLaws({ game: { ...game, view } }).at(-1).check).toThrow("a secret shows");
  });

  test("every sample has the viewer's own values, and for the others any that they could have", () => {
    const guesses = range(100).map((seed) =>
      game.sampleState(viewOf(asked, 2), seededRandom(seed)),
    );
    const guessed = (secret, seat) => [...new Set(guesses.map((it) => it[secret][seat][0]))].sort();
    expect(SEATS.map((seat) => guessed("bid", seat))).toEqual([[0], [0, 1], [2]]);
    expect([guessed("die", 0), guessed("die", 2)]).toEqual([[1, 2, 3], stateOf(asked).die[2]]);
  });

  test("a tally tells how many, and not who", () => {
    const voting = after(asked, [1, PASS], [2, PASS]);
    const told = (...votes) => {
      const end = after(voting, ...votes.map((vote, seat) => [seat, { type: "vote", vote }]));
      return [viewOf(end, 0), eventsSince(end, 0, 0)];
    };
    expect(told("yes", "yes", "no")).toEqual(told("yes", "no", "yes"));
    expect(told("yes", "yes", "no")[1].at(-1).values).toEqual(["no", "yes", "yes"]);
  });
});

describe("a phase that asks", () => {
  test("waits for each seat until all have passed", () => {
    expect([asked.turn.seats, legalActionsOf(asked, 2)]).toEqual([
      [1, 2],
      [PASS, OBJECT],
    ]);
    expect(after(asked, [2, PASS]).turn.seats).toEqual([1]);
    expect(viewOf(after(asked, [2, PASS], [1, PASS]), 0).phase).toEqual({ name: "vote" });
  });

  test("asks everybody again after an objection", () => {
    const again = after(asked, [2, PASS], [1, OBJECT]);
    expect([again.turn.seats, viewOf(again, 0).phase.left]).toEqual([[1, 2], 1]);
  });

  test("is open to bots", () => {
    const bots = SEATS.map(() => randomBot);
    const reasons = range(20).map((seed) => playBots(asked, bots, seededRandom(seed)).turn.reason);
    expect(new Set(reasons)).toEqual(new Set(["objected", "voted"]));
  });
});

test("an action of another phase, or one that is not listed, is illegal", () => {
  for (const action of [OBJECT, PASS, { type: "bid", amount: 1 }]) {
    expect(play(start, 0, action).error.code).toBe("illegal-action");
  }
});

test.each([
  ['no field "ays"', (step) => step.set({ ays: 1 })],
  ['no field "ays"', (step) => step.end({ ays: 1 })],
  ["die is not a public field", (step) => step.set({ die: [] })],
  ["phase must be", (step) => step.go("votes")],
  ["object.lift", (step) => step.go("object", { lift: 1 })],
  ["7 is not among the values of bid", (step) => step.seal("bid", 0, 7)],
  ["read it in the next phase", (step) => [step.roll("die", 1), step.reveal("die")]],
  ["its next must go to another", () => undefined],
])("a slip in a step is an error: %s", (message, next) => {
  expect(() => create({ roll: { next } })).toThrow(message);
});

test.each([
  ["has both seats and ask", { ...phases.object, seats: () => [0] }],
  ["needs next", { ...phases.object, next: undefined }],
  ["needs all of seats", { ...phases.object, play: undefined }],
])("a phase that %s is refused", (message, object) => {
  expect(() => create({ object })).toThrow(`The phase "object" ${message}`);
});
