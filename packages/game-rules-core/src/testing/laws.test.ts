import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRace, redrawCharm } from "../../test/race.js";
import { ok, refuse } from "../index.js";
import { gameLaws } from "./index.js";

const race = createRace();
const laws = (changes, options) =>
  gameLaws({ game: { ...race, ...changes }, redraw: redrawCharm, maxActions: 200, ...options });

describe("a sound game obeys", () => {
  const game = fc.integer({ min: 1, max: 30 }).map((goal) => createRace({ goal }));
  for (const law of gameLaws({ game, redraw: redrawCharm })) test(law.name, law.check);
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
const rollOnly = { choose: () => ({ type: "roll" }) };
let counter = 0;

const broken = [
  [
    "every listed action is accepted",
    /was refused/,
    alsoListing(() => [{ type: "fly" }]),
    rollOnly,
  ],
  ["every listed action is accepted", /is in turn/, { legalActions: () => [{ type: "roll" }] }],
  ["random play ends", /names no seat/, { turn: () => ({ kind: "players", seats: [] }) }],
  [
    "an action that is not listed is refused",
    /was accepted/,
    { legalActions: (state, seat) => race.legalActions(state, seat).slice(state.squares[0] % 2) },
  ],
  [
    "wrong actors are refused",
    /was accepted/,
    {
      apply: (state, actor, action) =>
        race.apply(state, actor === "chance" ? actor : state.seat, action),
    },
  ],
  [
    "wrong actors are refused",
    /was accepted/,
    { apply: (state, actor, action) => race.apply(state, state.awaits ? "chance" : actor, action) },
  ],
  [
    "malformed actions are refused",
    /null/,
    { apply: (state, actor, action) => race.apply(state, actor, { type: action.type, ...action }) },
  ],
  [
    "malformed actions are refused",
    /was accepted/,
    {
      apply: (state, actor, action) =>
        race.apply(state, actor, { ...action, face: Math.floor(action?.face) }),
    },
  ],
  [
    "inputs are never mutated",
    /before and after/,
    { view: (state, viewer) => race.view(Object.assign(state, { looked: true }), viewer) },
  ],
  [
    "everything survives JSON",
    /not plain JSON/,
    after(({ state }) => ({ state: { ...state, seen: new Set() } })),
  ],
  ["everything survives JSON", /not plain JSON/, { view: () => ({ average: NaN }) }],
  ["replay gives the same game", /as replayed/, after(() => ({ events: [{ id: counter++ }] }))],
  [
    "random play ends",
    /goes on after 200/,
    after(({ state }) => ({ state: { ...state, squares: [0, 0] } })),
  ],
  [
    "chance's probabilities sum to 1",
    /they sum to/,
    { chanceOutcomes: (state) => race.chanceOutcomes(state).slice(1) },
  ],
  [
    "chance's probabilities sum to 1",
    /does not list/,
    {
      chanceOutcomes: (state) =>
        race
          .chanceOutcomes(state)
          .slice(1)
          .map((one) => ({ ...one, probability: 0.2 })),
    },
  ],
  ["secrets are kept", /shows in the view/, { view: (state) => state }],
  ["secrets are kept", /shows in the events/, { viewEvent: (event) => event }],
  [
    "secrets are kept",
    /shows in the legal actions/,
    alsoListing(({ charm }) => Array(charm).fill({ type: "roll" })),
  ],
  [
    "secrets are kept",
    /shows in the refusals/,
    {
      apply(state, actor, action) {
        const result = race.apply(state, actor, action);
        return result.ok ? result : refuse("no", "No.", { hint: state.charm });
      },
    },
  ],
  ["secrets are kept", /went untested/, {}, { redraw: ({ history }) => history }],
  ["secrets are kept", /hides events/, {}, { redraw: "none" }],
];

describe("a broken game fails", () => {
  test.each(broken)("%s: %s", (name, complaint, changes, options) => {
    const { check } = laws(changes, options).find((law) => law.name === name);
    expect(check).toThrow(complaint);
    if (!complaint.test("went untested")) expect(check).toThrow(/play these actions.*\n\[/);
  });

  test("every law, in one of these tests", () => {
    expect(new Set(broken.map(([name]) => name))).toEqual(new Set(laws().map(({ name }) => name)));
  });

  test("with its seed and set-up in the report", () => {
    const { check } = laws({ view: (state) => state }, { seed: 77 }).at(-1);
    expect(check).toThrow(/seed: 77[^]*race with {"goal":12}/);
  });
});
