import { describe, expect, test } from "vitest";
import * as z from "zod";
import { stored } from "../../test/moves.js";
import {
  defineGame,
  eventsSince,
  loadMatch,
  ok,
  play,
  refuse,
  seededRandom,
  startMatch,
  undo,
  unwrap,
} from "../index.js";
import { oneOf, wholeNumber, wholeNumbers } from "../kit/index.js";

const coin = (heads, tails) => ({
  actions: { flip: { side: oneOf(["heads", "tails", "edge"]) } },
  outcomes: () => [
    { action: { type: "flip", side: "heads" }, weight: heads },
    { action: { type: "flip", side: "tails" }, weight: tails },
  ],
  play: (state, flip) => ({ state: { ...state, calling: true }, events: [flip] }),
});

const parts = {
  name: "calls",
  setup: {},
  seats: 2,
  initial: { calling: true, left: null },
  turn({ calling, left }) {
    if (left !== null) return { kind: "over", winners: [1 - left], reason: "resignation" };
    return calling ? { kind: "players", seats: [0] } : { kind: "chance" };
  },
  actions: { call: { stake: wholeNumber }, resign: {} },
  anytime: ["resign"],
  legalActions: () => [{ type: "call", stake: 1 }],
  play(state, { type, stake }, seat) {
    if (type === "resign") return { state: { ...state, left: seat }, events: [] };
    if (stake < 1) return refuse("no-stake", "Stake something.");
    return { state: { ...state, calling: false }, events: Array(stake).fill({ type: "chip" }) };
  },
  chance: coin(3, 1),
  view: "public",
};

const game = defineGame(parts);
const [CALL, HEADS, RESIGN] = [
  { type: "call", stake: 1 },
  { type: "flip", side: "heads" },
  { type: "resign" },
];
const calling = game.initial;
const flipping = unwrap(game.apply(calling, 0, CALL)).state;
const over = unwrap(game.apply(calling, 0, RESIGN)).state;

test.each([
  [over, 5, { type: "call" }, "malformed-action"],
  [over, 5, CALL, "unknown-actor"],
  [over, 0, RESIGN, "game-over"],
  [calling, 1, { ...CALL, stake: 0 }, "not-your-turn"],
  [calling, 0, { ...CALL, stake: 0 }, "no-stake"],
  [calling, 0, HEADS, "wrong-actor"],
  [flipping, 0, HEADS, "not-your-turn"],
  [flipping, "chance", CALL, "wrong-actor"],
  [flipping, "chance", RESIGN, "wrong-actor"],
  [calling, "chance", RESIGN, "wrong-actor"],
  [flipping, "chance", { ...HEADS, side: "edge" }, "malformed-action"],
  [flipping, "chance", HEADS, undefined],
  [calling, 1, RESIGN, undefined],
  [flipping, 1, RESIGN, undefined],
])("the checks come in one order: case %#", (state, actor, action, code) => {
  expect(game.apply(state, actor, action).error?.code).toBe(code);
});

test("only a seat in turn has actions, and only chance's turn has outcomes", () => {
  expect([0, 1].map((seat) => game.legalActions(calling, seat))).toEqual([[CALL], []]);
  expect(game.chanceOutcomes(calling)).toEqual([]);
});

test.each([
  [3, 1],
  [0.75, 0.25],
])("weights of %d and %d are listed and drawn as such", (...weights) => {
  const { chanceOutcomes, sampleChance } = defineGame({ ...parts, chance: coin(...weights) });
  expect(chanceOutcomes(flipping).map(({ probability }) => probability)).toEqual([0.75, 0.25]);
  const random = seededRandom(1);
  const sides = Array.from({ length: 10_000 }, () => sampleChance(flipping, random).side);
  expect(sides.filter((side) => side === "heads").length / 10_000).toBeCloseTo(0.75, 1.5);
});

test("chance's parts may call each other as methods", () => {
  const chance = {
    ...parts.chance,
    sample(state) {
      return this.outcomes(state)[0].action;
    },
    play(state) {
      return parts.chance.play(state, this.sample(state));
    },
  };
  const start = startMatch(defineGame({ ...parts, chance }), { seed: 1 });
  expect(eventsSince(unwrap(play(start, 0, CALL)), 0, 0).at(-1)).toEqual(HEADS);
});

test("nothing is shown unless the definition says so, and to nobody who does not exist", () => {
  expect(() => defineGame({ ...parts, view: undefined })).toThrow(/needs view/);
  expect(() => defineGame({ ...parts, view: () => null })).toThrow(/needs view and viewEvent/);
  expect(() => game.view(calling, 2)).toThrow(/viewer must be/);
});

test("an action cannot be both the players' and chance's", () => {
  expect(() => defineGame({ ...parts, actions: { flip: {} } })).toThrow(
    /"flip" is an action of both/,
  );
});

test.each([
  ["a maker that is not called", wholeNumbers],
  ["another", oneOf],
  ["a guard that is called", wholeNumber(2)],
  ["nothing", undefined],
])("%s is refused as a guard, by the field's name", (_, stake) => {
  expect(() => defineGame({ ...parts, actions: { call: { stake } } })).toThrow(
    /^call\.stake must be a guard/,
  );
  const chance = { ...parts.chance, actions: { flip: { side: stake } } };
  expect(() => defineGame({ ...parts, chance })).toThrow(/^flip\.side must be a guard/);
});

test.each([(value) => value, (value) => wholeNumber(value, "stake")])(
  "a guard may ignore its field's name: case %#",
  (stake) => {
    const { parseAction } = defineGame({ ...parts, actions: { call: { stake } } });
    expect(parseAction(CALL).value).toEqual(CALL);
  },
);

describe.each([
  ["guards", { stake: wholeNumber }],
  ["a zod schema", z.object({ stake: z.int(), note: z.string().optional() })],
])("a form of %s", (_, call) => {
  const { parseAction } = defineGame({ ...parts, actions: { call } });

  test("gives a clean copy", () => {
    const parsed = parseAction({ ...CALL, stake: -0, note: undefined, smuggled: 1 });
    expect(parsed.value).toStrictEqual({ type: "call", stake: 0 });
  });

  test.each([
    [null, ""],
    [{ type: "toString" }, "type"],
    [{ ...CALL, stake: "1" }, "stake"],
  ])("refuses %j, naming %j", (input, field) =>
    expect(parseAction(input).error).toMatchObject({ code: "malformed-action", field }),
  );
});

test("a schema's complaint is safe to print, and an asynchronous schema is named", () => {
  const withSchema = (validate) =>
    defineGame({ ...parts, actions: { call: { "~standard": { validate } } } });
  const issues = [{ message: "got \u001b[2J", path: [{ key: "bids" }, 0] }];
  expect(withSchema(() => ({ issues })).parseAction(CALL).error.message).toBe(
    "bids[0]: got \\u001b[2J",
  );
  expect(() => withSchema(async () => ({})).parseAction(CALL)).toThrow(/asynchronous/);
});

test("a schema's value is kept as JSON would keep it", () => {
  const call = z.object({ at: z.coerce.date(), bids: z.array(z.looseObject({})) });
  const { parseAction } = defineGame({ ...parts, actions: { call } });
  const { value } = parseAction({ type: "call", at: 0, bids: [{ low: -0, high: undefined }] });
  expect(value).toStrictEqual({ type: "call", at: "1970-01-01T00:00:00.000Z", bids: [{ low: 0 }] });
});

describe("a match trusts only what the game itself gave", () => {
  test("a move is parsed once, and a seeded outcome is listed once and never parsed", () => {
    const calls = [];
    const noting =
      (name, own) =>
      (...args) => (calls.push(name), own(...args));
    const { actions, outcomes } = parts.chance;
    const noted = defineGame({
      ...parts,
      actions: { call: { stake: noting("stake", wholeNumber) } },
      chance: {
        ...parts.chance,
        actions: { flip: { side: noting("side", actions.flip.side) } },
        outcomes: noting("outcomes", outcomes),
      },
    });
    calls.length = 0;
    unwrap(play(startMatch(noted, { seed: 1 }), 0, CALL));
    expect(calls).toEqual(["stake", "outcomes"]);
  });

  test("an impossible outcome is refused, however it comes", () => {
    const outcome = { ...HEADS, side: "edge" };
    const start = startMatch(game, "manual");
    expect(play(start, 0, CALL, { outcome }).error.code).toBe("malformed-action");
    expect(play(unwrap(play(start, 0, CALL)), "chance", outcome).error.code).toBe(
      "malformed-action",
    );
  });

  test("a copy of a game plays by its own apply, which checks what its own parser lets by", () => {
    const closed = { ...game, apply: () => refuse("closed", "Come back later.") };
    expect(play(startMatch(closed, "manual"), 0, CALL).error.code).toBe("closed");
    const careless = startMatch({ ...game, parseAction: ok }, "manual");
    expect(play(careless, 0, { ...CALL, stake: "1" }).error.code).toBe("malformed-action");
  });
});

test("a match does not keep a flood of events, but tells them again when asked", () => {
  let played = 0;
  const counted = defineGame({ ...parts, play: (...args) => (played++, parts.play(...args)) });
  const match = unwrap(play(startMatch(counted, "manual"), 0, { ...CALL, stake: 1000 }));
  expect(eventsSince(match, 0, 0)).toHaveLength(1000);
  expect(played).toBe(2);
});

test("an action that is now refused for doing nothing still loads, and can be undone past", () => {
  const lenient = defineGame({ ...parts, ignoredInSaves: ["no-stake"] });
  const loader = (game) => ({ name: "calls", parseSetup: ok, create: () => game });
  const actions = [0, 1].map((stake) => ({ actor: 0, action: { ...CALL, stake } }));
  const saved = { ...stored(startMatch(game, "manual")), revision: 2, actions };
  expect(loadMatch(saved, loader(game)).error.code).toBe("illegal-action");
  const match = unwrap(loadMatch(saved, loader(lenient)));
  expect(stored(match)).toEqual(saved);
  expect(play(unwrap(undo(match)), 0, actions[0].action).error.code).toBe("no-stake");
});
