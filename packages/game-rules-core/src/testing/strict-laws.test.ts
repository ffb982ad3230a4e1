import { describe, expect, test } from "vitest";
import { createRace, redrawCharm } from "../../test/race.js";
import { ok, play, refuse, startMatch, stateOf, unwrap } from "../index.js";
import { deepFreeze, range, sample } from "../kit/index.js";
import { checkViewer } from "../contract/turn.js";
import { gameLaws } from "./index.js";

const lax = createRace();
const race = {
  ...lax,
  view(state, viewer) {
    checkViewer(viewer, 2);
    return { ...lax.view(state, viewer), seat: state.seat };
  },
};
const sampleState = ({ squares, seat, charm }, random) => ({
  squares,
  seat,
  awaits: null,
  charm: charm ?? random.int(1, 6),
});

/** The message of each law that fails, by name. */
function failures(game, options) {
  const found = {};
  for (const { name, check } of gameLaws({ game, redraw: redrawCharm, runs: 5, ...options })) {
    try {
      check();
    } catch (error) {
      found[name] = error.message;
    }
  }
  return found;
}

/** A game of one outcome. Without `listed`, they are too many to list. */
function oneDraw(draw, isPossible, listed) {
  const isWhole = (value) =>
    Array.isArray(value) ? value.every(isWhole) : Number.isInteger(value);
  const parseAction = (input) =>
    Array.isArray(input?.drawn) && isWhole(input.drawn)
      ? ok({ drawn: [...input.drawn] })
      : refuse("malformed-action", "No.", { field: "drawn" });
  return {
    ...race,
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
const open = { redraw: "none" };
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
  test("a sound game and its sampleState", () => {
    expect(failures(race, { strict: true, sampleState, runs: 20 })).toEqual({});
  });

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
    expect(failures(game, { ...open, strict: true })).toEqual({});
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
])("%s fails one law, and only if strict", (_, law, complaint, game) => {
  expect(failures(game, open)).toEqual({});
  expect(failures(game, { ...open, strict: true })).toEqual({
    [law]: expect.stringMatching(complaint),
  });
});

test("Math.random in sampleChance is named by every law that it breaks", () => {
  const game = { ...die, sampleChance: () => ({ drawn: [1 + Math.floor(6 * Math.random())] }) };
  const found = failures(game, { ...open, strict: true });
  expect(found).toHaveProperty(["chance draws from its Random alone"]);
  for (const message of Object.values(found)) expect(message).toMatch(/not from Math\.random/);
});

test.each([
  [/other things in view/, (view, random) => ({ ...sampleState(view, random), squares: [0, 0] })],
  [/other seats in turn/, (view, random) => ({ ...sampleState(view, random), awaits: "die" })],
  [/Math\.random/, (view, random) => ({ ...sampleState(view, random), noise: Math.random() })],
  [/mutates the view/, (view, random) => sampleState(Object.assign(view, { charm: 1 }), random)],
])("a wrong sampleState fails with %s", (complaint, sampleState) => {
  expect(failures(race, { sampleState })).toEqual({
    "sampled states agree with the view": expect.stringMatching(complaint),
  });
});

describe("one law fails, and says why, for a game that", () => {
  const inPlace = (target) => (state, actor, action) => {
    const result = race.apply(state, actor, action);
    if (!result.ok) return result;
    return ok({ ...result.value, state: Object.assign(target ?? state, result.value.state) });
  };
  const fresh = () => structuredClone(race.initial);
  const [own, mutated] = [fresh(), /apply mutates game\.initial/];
  test.each([
    ["plays in place", mutated, { initial: fresh(), apply: inPlace() }],
    ["does so on a frozen state", mutated, { initial: deepFreeze(fresh()), apply: inPlace() }],
    [
      "keeps its position in initial",
      /mutates game\.initial/,
      { initial: own, apply: inPlace(own) },
    ],
    [
      "hides a secret by deleting it",
      /viewEvent mutates its input/,
      { viewEvent: (event, viewer) => (viewer === 0 || delete event.face) && event },
    ],
  ])("%s", (_, complaint, changes) => {
    expect(failures({ ...race, ...changes }, { strict: true, sampleState })).toEqual({
      "inputs are never mutated": expect.stringMatching(complaint),
    });
  });

  test("plays in place, without strict too", () => {
    expect(failures({ ...race, initial: fresh(), apply: inPlace() })).toEqual({
      "inputs are never mutated": expect.stringMatching(mutated),
    });
  });

  test("leaves a harmless mark on initial, but only if strict", () => {
    const apply = (state, actor, action) =>
      race.apply(Object.assign(state, { marked: true }), actor, action);
    const turn = (state) => race.turn(Object.assign(state, { marked: true }));
    const game = { ...race, initial: fresh(), apply, turn };
    expect(failures(game)).toEqual({});
    expect(Object.keys(failures(game, { strict: true }))).toEqual(["inputs are never mutated"]);
  });
});

test("a secret in one field of one public event is caught", () => {
  const apply = (state, actor, action) => {
    const result = race.apply(state, actor, action);
    if (!result.ok || action.face !== 6 || action.type !== "die") return result;
    const events = result.value.events.map((event) => ({ ...event, lucky: state.charm > 3 }));
    return ok({ ...result.value, events });
  };
  expect(failures({ ...race, apply }, { runs: 20 })).toEqual({
    "secrets are kept": expect.stringMatching(/shows in the events[^]*redrawn history is/),
  });
});

test("a redraw that tells an illegal history is blamed for it", () => {
  const redraw = ({ history }) => [...history, { actor: 9, action: { type: "step" } }];
  expect(failures(race, { redraw })["secrets are kept"]).toMatch(/redraw .* cannot be played/);
});

test("the actions that a failure prints lead to the position at fault", () => {
  const isAtFault = ({ squares }) => squares[0] > 4 && squares[0] < 9;
  const view = (state, viewer) => (isAtFault(state) ? NaN : race.view(state, viewer));
  const game = { ...race, view };
  const [, printed] = /"manual"\):\n(.*)/.exec(failures(game)["everything survives JSON"]);
  let match = startMatch(game, "manual");
  for (const { actor, action } of JSON.parse(printed)) match = unwrap(play(match, actor, action));
  expect(isAtFault(stateOf(match))).toBe(true);
});
