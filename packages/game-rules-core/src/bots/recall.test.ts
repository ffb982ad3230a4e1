import { expect, test } from "vitest";
import { defineGame } from "../index.js";
import { range } from "../kit/index.js";
import { recall } from "./recall.js";

/** Anybody may add one to a public count, or to a secret one. */
const game = defineGame({
  name: "counts",
  setup: null,
  seats: 2,
  initial: { open: 0, secret: 0 },
  turn: () => ({ kind: "players", seats: [0, 1] }),
  legalActions: () => [{ type: "open" }, { type: "secret" }],
  play: (state, { type }) => ({ state: { ...state, [type]: state[type] + 1 }, events: [] }),
  view: ({ open }) => open,
  viewEvent: "public",
});
const move = (actor, type) => ({ actor, action: { type } });

test("a seat recalls its own actions and the views that changed, and nothing of a hidden move", () => {
  const moves = [move(0, "secret"), move(1, "secret"), move(1, "open"), move(0, "open")];
  expect(recall(game, game.initial, moves, 0)).toEqual([
    { view: 0, action: { type: "secret" } },
    { view: 0 },
    { view: 1, action: { type: "open" } },
  ]);
});

test("it recalls the last twelve", () => {
  const moves = range(20).map(() => move(1, "open"));
  expect(recall(game, game.initial, moves, 0).map(({ view }) => view)).toEqual(range(20).slice(8));
});
