import { expect, test } from "vitest";
import { failures } from "../../test/law-failures.js";
import { defineGame } from "../index.js";
import { oneOf } from "../kit/index.js";

const AMOUNTS = [1, 2, 3];

/** A secret coin is tossed, and then both seats make a sealed bid. */
const auction = (changes) =>
  defineGame({
    name: "auction",
    setup: null,
    seats: 2,
    initial: { coin: null, bids: [null, null] },
    turn({ coin, bids }) {
      if (coin === null) return { kind: "chance" };
      const seats = [0, 1].filter((seat) => bids[seat] === null);
      return seats.length > 0
        ? { kind: "players", seats }
        : { kind: "over", winners: [], reason: "sold" };
    },
    actions: { bid: { amount: oneOf(AMOUNTS) } },
    legalActions: () => AMOUNTS.map((amount) => ({ type: "bid", amount })),
    play: (state, { amount }, seat) => ({
      state: { ...state, bids: state.bids.with(seat, amount) },
      events: [{ seat, amount }],
    }),
    chance: {
      actions: { toss: { side: oneOf([0, 1]) } },
      outcomes: () => [0, 1].map((side) => ({ action: { type: "toss", side } })),
      play: (state, { side }) => ({ state: { ...state, coin: side }, events: [] }),
    },
    view: ({ bids }, viewer) => ({ bid: bids[viewer] ?? null }),
    viewEvent: (event, viewer) => (event.seat === viewer ? event : { ...event, amount: null }),
    ...changes,
  });

const redrawing = (...types) => ({
  redraw: ({ history, viewer, random }) =>
    history.map(({ actor, action }) => {
      if (actor === viewer || !types.includes(action.type)) return { actor, action };
      const field =
        action.type === "bid" ? { amount: random.int(1, 3) } : { side: random.int(0, 1) };
      return { actor, action: { ...action, ...field } };
    }),
});
const failing = (complaint) => ({ "secrets are kept": expect.stringContaining(complaint) });

test("a redraw that changes every secret passes", () => {
  expect(failures(auction(), redrawing("toss", "bid"))).toEqual({});
});

test.each([
  ["is kept", {}],
  ["leaks in the events", { viewEvent: (event) => event }],
  ["leaks in the view", { view: ({ bids }) => ({ bids }) }],
])("a sealed bid that redraw never changes is reported, when it %s", (_, changes) => {
  expect(failures(auction(changes), redrawing("toss"))).toEqual(
    failing('redraw never changes the amount of a "bid" action'),
  );
});

test("so is a secret of chance's that nobody sees", () => {
  expect(failures(auction(), redrawing("bid"))).toEqual(failing('the side of a "toss" action'));
});

test.each([{}, { redraw: "none" }])("a game with a secret fails with %o", (options) => {
  const game = auction({ viewEvent: (event) => event });
  expect(failures(game, options)).toEqual(failing("so it needs a redraw"));
});

test("a redraw that changes nothing fails, even where no secret is found", () => {
  const open = auction({ view: (state) => state, viewEvent: (event) => event });
  expect(failures(open)).toEqual({});
  expect(failures(open, redrawing())).toEqual(failing("secrecy went untested"));
});
