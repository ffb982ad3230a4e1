import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createLawfulRace, errorsOf, failures, sampleState } from "../../test/law-failures.js";
import { ok, play, refuse, startMatch, stateOf, unwrap } from "../index.js";
import { deepFreeze } from "../kit/index.js";
import { gameLaws } from "./index.js";

const race = createLawfulRace();
const anyRace = fc.integer({ min: 1, max: 30 }).map((goal) => createLawfulRace({ goal }));

describe("a sound game obeys", () => {
  for (const law of gameLaws({ game: anyRace })) test(law.name, law.check);
});

/** Changes what an accepted action leads to. */
const after = (change) => ({
  apply(state, actor, action) {
    const result = race.apply(state, actor, action);
    return result.ok ? ok({ ...result.value, ...change(result.value, state) }) : result;
  },
});
const alsoListing = (extra) => ({
  legalActions: (state, seat) =>
    race.legalActions(state, seat).flatMap((action) => [action, ...extra(state)]),
});
const alsoShowing = (extra) => ({
  view: (state, viewer) => ({ ...race.view(state, viewer), extra: extra(state) }),
});
const inPlace = (target) =>
  after(({ state }, old) => ({ state: Object.assign(target ?? old, state) }));
const sampling = (change) => ({
  sampleState: (view, random) => ({ ...sampleState(view, random), ...change(view) }),
});
const endless = after(({ state }) => ({ state: { ...state, squares: [0, 0] } }));
const own = structuredClone(race.initial);
let counter = 0;

function slip(state) {
  return state.squares[0] > 1 ? state.missing.field : 0;
}

const broken = {
  "inputs are never mutated": [
    [/apply mutates game\.initial/, inPlace()],
    [/apply mutates game\.initial/, { ...inPlace(), initial: deepFreeze(structuredClone(own)) }],
    [/mutates/, { ...inPlace(own), initial: own }],
    [/view mutates game\.initial, at \.looked/, alsoShowing((state) => (state.looked = true))],
    [
      /viewEvent mutates its input/,
      { viewEvent: (event, to) => (to === 0 || delete event.face) && event },
    ],
  ],
  "the rules never throw": [
    [/threw TypeError/, alsoShowing(slip)],
    [/threw TypeError/, { turn: (state) => slip(state) || race.turn(state) }],
    [/threw TypeError/, after((_, state) => slip(state))],
  ],
  "replay gives the same game": [
    [/differ when replayed, at .*\.id/, after(() => ({ events: [{ id: counter++ }] }))],
    [/answers differ when replayed, at \.view\[0\]\.extra/, alsoShowing(Math.random)],
  ],
  "everything survives JSON": [
    [/not plain JSON/, after(({ state }) => ({ state: { ...state, seen: new Set() } }))],
    [/view\[0\]\.extra is not plain JSON/, alsoShowing(() => NaN)],
  ],
  "every listed action is accepted": [
    [/{"type":"fly"} by seat 0 was refused/, alsoListing(() => [{ type: "fly" }])],
    [/not in turn, but has actions/, { legalActions: () => [{ type: "roll" }, { type: "step" }] }],
    [/in turn, but has no legal action/, { legalActions: () => [] }],
    [/names no seat/, { turn: () => ({ kind: "players", seats: [] }), chanceOutcomes: () => [] }],
  ],
  "wrong actors are refused": [
    [
      /was accepted/,
      {
        apply: (state, actor, action) =>
          race.apply(state, actor === "chance" ? actor : state.seat, action),
      },
    ],
    [
      /was accepted/,
      {
        apply: (state, actor, action) => race.apply(state, state.awaits ? "chance" : actor, action),
      },
    ],
  ],
  "an action that is not listed is refused": [
    [
      /though it is not listed/,
      { legalActions: (state, seat) => race.legalActions(state, seat).slice(state.squares[0] % 2) },
    ],
  ],
  "malformed actions are refused": [
    [
      /Given null by .*, apply threw TypeError/,
      {
        apply: (state, actor, action) => race.apply(state, actor, { type: action.type, ...action }),
      },
    ],
    [
      /though it is malformed/,
      {
        apply: (state, actor, action) =>
          race.apply(state, actor, { ...action, face: Math.floor(action?.face) }),
      },
    ],
    [/parseAction accepted/, { parseAction: ok }],
  ],
  "random play ends": [
    [/goes on after 200/, endless],
    [
      /a score for each seat/,
      { playsFor: "score", turn: (state) => (({ scores: _, ...rest }) => rest)(race.turn(state)) },
    ],
  ],
  "chance's probabilities sum to 1": [
    [/they sum to/, { chanceOutcomes: (state) => race.chanceOutcomes(state).slice(1) }],
    [
      /does not list/,
      {
        chanceOutcomes: (state) =>
          race
            .chanceOutcomes(state)
            .slice(1)
            .map((one) => ({ ...one, probability: 0.2 })),
      },
    ],
    [/by "chance" was refused/, { sampleChance: ({ awaits }) => ({ type: awaits, face: 7 }) }],
  ],
  "sampled states agree with the view": [
    [/other things in view/, sampling(() => ({ squares: [0, 0] }))],
    [/other seats in turn/, sampling(() => ({ awaits: "die" }))],
    [/Math\.random/, sampling(() => ({ noise: Math.random() }))],
    [/mutates the view/, sampling((view) => Object.assign(view, { charm: 1 }))],
  ],
  "secrets are kept": [
    [/shows in the view, at \.extra/, alsoShowing(({ charm }) => charm)],
    [/shows in the events/, { viewEvent: (event) => event }],
    [
      /shows in the events, at .*\.lucky/,
      after(({ events }, { charm }) => ({
        events: events.map((event) => (event.by === 6 ? { ...event, lucky: charm > 3 } : event)),
      })),
    ],
    [/shows in the legal actions/, alsoListing(({ charm }) => Array(charm).fill({ type: "roll" }))],
    [
      /shows in the refusals/,
      {
        apply(state, actor, action) {
          const result = race.apply(state, actor, action);
          return result.ok ? result : refuse("no", "No.", { hint: state.charm });
        },
      },
    ],
    [
      /redraw gave a history that cannot be played/,
      { redraw: ({ history }) => [...history, { actor: 9, action: { type: "step" } }] },
    ],
  ],
};

describe.each(Object.entries(broken))("one mistake fails only the law that %s", (name, cases) => {
  test.each(cases)("%s", (complaint, changes) => {
    expect(failures({ ...race, ...changes }, { maxActions: 200 })).toEqual({
      [name]: expect.stringMatching(complaint),
    });
  });
});

test("those mistakes cover every law but the strict ones", () => {
  const names = gameLaws({ game: race, strict: false }).map(({ name }) => name);
  expect(Object.keys(broken)).toEqual(names);
});

test("two mistakes that have nothing to do with each other fail two laws", () => {
  const game = { ...race, ...endless, viewEvent: (event) => event };
  expect(Object.keys(failures(game, { maxActions: 200 }))).toEqual([
    "random play ends",
    "secrets are kept",
  ]);
});

describe("a failure", () => {
  const errorOf = (changes, options) =>
    Object.values(errorsOf({ ...race, ...changes }, options))[0];

  test("gives the seed, and the simplest set-up that shows it", () => {
    const game = anyRace.map((one) => (one.setup.goal < 5 ? one : { ...one, parseAction: ok }));
    const [error] = Object.values(errorsOf(game, { seed: 77 }));
    expect(error.message).toContain('race with the set-up {"goal":5}, with seed: 77');
  });

  test("prints a shortest history that leads to the position at fault", () => {
    const error = errorOf(alsoShowing(({ squares }) => (squares[1] > 4 ? NaN : 0)));
    const printed = JSON.parse(error.message.split('"manual"):')[1]);
    let match = startMatch(race, "manual");
    for (const { actor, action } of printed) match = unwrap(play(match, actor, action));
    expect(stateOf(match).squares[1]).toBeGreaterThan(4);
    expect(printed.map(({ action }) => action.type)).toEqual(["charm", "step", "roll", "die"]);
  });

  test("fits a screen, though the game never ends", () => {
    const { check } = gameLaws({ game: { ...race, ...endless } }).find(
      ({ name }) => name === "random play ends",
    );
    expect(check).toThrow(/^The game goes on after 10000 actions\.\n[^]{0,700}$/);
    expect(errorOf(endless, { maxActions: 50 }).history()).toHaveLength(50);
  });

  test("keeps the stack of the author's exception", () => {
    const error = errorOf(alsoShowing(slip));
    expect(error.stack.match(/^ +at .*/m)[0]).toMatch(/at slip .*laws\.test\.ts/);
    expect(error.cause).toBeInstanceOf(TypeError);
  });
});
