import { describe, expect, test } from "vitest";
import { failures } from "../../test/law-failures.js";
import { checkViewer } from "../contract/turn.js";
import { ok, refuse } from "../index.js";
import { range, sample } from "../kit/index.js";

/** A game of one outcome. Without `listed`, they are too many to list. */
function oneDraw(draw, isPossible, listed) {
  const isWhole = (value) =>
    Array.isArray(value) ? value.every(isWhole) : Number.isInteger(value);
  const parseAction = (input) =>
    Array.isArray(input?.drawn) && isWhole(input.drawn)
      ? ok({ drawn: [...input.drawn] })
      : refuse("malformed-action", "No.", { field: "drawn" });
  return {
    name: "one-draw",
    setup: null,
    viewEvent: (event) => event,
    seats: 1,
    initial: { done: false },
    turn: ({ done }) => (done ? { kind: "over", winners: [], reason: "done" } : { kind: "chance" }),
    legalActions: () => [],
    sampleChance: (_, random) => ({ drawn: draw(random) }),
    chanceOutcomes: ({ done }) =>
      done ? [] : listed?.map(([drawn, probability]) => ({ action: { drawn }, probability })),
    parseAction,
    apply: ({ done }, actor, action) =>
      !done && actor === "chance" && parseAction(action).ok && isPossible(action.drawn)
        ? ok({ state: { done: true }, events: [] })
        : refuse("no", "No."),
    view: (state, viewer) => checkViewer(viewer, 1) ?? state,
  };
}
const dice = (count, sides) => (random) => range(count).map(() => random.int(1, sides));
const within = (count, low, high) => (drawn) =>
  drawn.length === count && drawn.every((one) => one >= low && one <= high);
const throws = (count) =>
  count ? throws(count - 1).flatMap((rest) => range(6).map((face) => [face + 1, ...rest])) : [[]];
const evenly = (all) => all.map((drawn) => [drawn, 1 / all.length]);
const toss = (heads) => [
  [[1], heads],
  [[2], 1 - heads],
];
const shuffle = (random) => sample(range(20), 20, random);
const isShuffle = (drawn) => within(20, 0, 19)(drawn) && new Set(drawn).size === 20;

describe("the strict laws pass", () => {
  const oneIn = (odds) => (random) => [random.int(1, odds) === 1 ? 1 : 2];
  const sum = (random) => [dice(10, 6)(random).reduce((a, b) => a + b)];
  const sorted = (random) => dice(2, 2)(random).sort();
  test.each([
    ["four dice", oneDraw(dice(4, 6), within(4, 1, 6), evenly(throws(4)))],
    ["a long shot", oneDraw(oneIn(5000), within(1, 1, 2), toss(1 / 5000))],
    ["a long shot, unlisted", oneDraw(oneIn(1e9), within(1, 1, 2))],
    ["ten dice, unlisted", oneDraw(dice(10, 6), within(10, 1, 6))],
    ["their sum, unlisted", oneDraw(sum, within(1, 10, 60))],
    ["a shuffle", oneDraw(shuffle, isShuffle)],
    [
      "a throw that is listed in one order, and accepted in any",
      oneDraw(sorted, within(2, 1, 2), [
        [[1, 1], 0.25],
        [[1, 2], 0.5],
        [[2, 2], 0.25],
      ]),
    ],
  ])("%s", (_, game) => {
    expect(failures(game)).toEqual({});
  });
});

const AS_LISTED = "chance draws each outcome as often as listed";
const IMPOSSIBLE = "an impossible outcome is refused";
const COPY = "parseAction gives a clean copy";
const die = oneDraw(dice(1, 6), within(1, 1, 6), evenly(throws(1)));
const parsing = (change) => ({
  ...die,
  parseAction: (input) => (die.parseAction(input).ok ? ok(change(input)) : die.parseAction(input)),
});

test.each([
  [
    "Math.random in sampleChance",
    "chance draws from its Random alone",
    /not from Math\.random/,
    { ...die, sampleChance: () => ({ drawn: [1 + Math.floor(6 * Math.random())] }) },
  ],
  [
    "a die with no six",
    AS_LISTED,
    /drew .*6.* 0 times/,
    oneDraw(dice(1, 5), within(1, 1, 6), evenly(throws(1))),
  ],
  [
    "four dice with no six",
    AS_LISTED,
    /as outcome.drawn/,
    oneDraw(dice(4, 5), within(4, 1, 6), evenly(throws(4))),
  ],
  [
    "ten unlisted dice with no six",
    IMPOSSIBLE,
    /6.* never drew/,
    oneDraw(dice(10, 5), within(10, 1, 6)),
  ],
  [
    "a fair toss listed as 0.9 and 0.1",
    AS_LISTED,
    /about 2700/,
    oneDraw(dice(1, 2), within(1, 1, 2), toss(0.9)),
  ],
  [
    "a fair toss listed as 0.6 and 0.4",
    AS_LISTED,
    /about 1800/,
    oneDraw(dice(1, 2), within(1, 1, 2), toss(0.6)),
  ],
  [
    "a seven accepted",
    IMPOSSIBLE,
    /\[7\]/,
    oneDraw(dice(1, 6), within(1, 1, 7), evenly(throws(1))),
  ],
  ["a card dealt twice", IMPOSSIBLE, /was accepted/, oneDraw(shuffle, within(20, 0, 19))],
  ["a parseAction that returns its input", COPY, /returns its input,/, parsing((input) => input)],
  ["a shallow copy", COPY, /its input\.drawn/, parsing(({ drawn }) => ({ drawn }))],
  ["a copy with unknown keys", COPY, /keeps a key/, parsing(structuredClone)],
  [
    "a view for anybody",
    "an unknown viewer is refused",
    /"chance"/,
    { ...die, view: (state) => state },
  ],
])("%s fails one law, unless strict is turned off", (_, law, complaint, game) => {
  expect(failures(game, { strict: false })).toEqual({});
  expect(failures(game)).toEqual({
    [law]: expect.stringMatching(complaint),
  });
});
