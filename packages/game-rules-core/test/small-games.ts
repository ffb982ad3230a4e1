// Games whose best play is known, one for each thing that a search has to cope with.
import { defineGame } from "../src/index.js";
import { oneOf, range } from "../src/kit/index.js";

const to = (seat) => ({ kind: "players", seats: [seat] });
const over = (winners, scores) => ({
  kind: "over",
  winners,
  reason: "end",
  ...(scores && { scores }),
});
const next = (state) => ({ state, events: [] });
const picks = (values) => values.map((value) => ({ type: "pick", value }));
const small = (definition) =>
  defineGame({
    name: "small",
    setup: null,
    seats: 2,
    actions: { pick: { value: (value) => value } },
    view: "public",
    ...definition,
  });
const die = (sides, play) => ({
  actions: { die: { face: oneOf(range(sides)) } },
  outcomes: () => range(sides).map((face) => ({ action: { type: "die", face } })),
  play: (state, { face }) => next(play(state, face)),
});

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  [...line].map(Number),
);

export const noughtsAndCrosses = small({
  initial: { cells: Array(9).fill(null), seat: 0 },
  turn({ cells, seat }) {
    if (LINES.some((line) => line.every((cell) => cells[cell] === 1 - seat)))
      return over([1 - seat]);
    return cells.includes(null) ? to(seat) : over([]);
  },
  legalActions: ({ cells }) => picks(range(9).filter((cell) => cells[cell] === null)),
  play: ({ cells }, { value }, seat) => next({ cells: cells.with(value, seat), seat: 1 - seat }),
});

/** One player and no winner: take `sure` points, or a die of 0, 1000, ... 5000. */
export const gamble = (sure) =>
  small({
    seats: 1,
    initial: { score: null, rolling: false },
    turn: ({ score, rolling }) =>
      rolling ? { kind: "chance" } : score === null ? to(0) : over([], [score]),
    legalActions: () => picks(["sure", "die"]),
    play: (_, { value }) => next({ score: sure, rolling: value === "die" }),
    chance: die(6, (_, face) => ({ score: 1000 * face, rolling: false })),
  });

/**
 * Take a 3 in 4 chance, or wait and call a hidden coin. A search that lets its later self see the
 * coin thinks that waiting always wins. With `peek`, waiting does show the coin.
 */
export const hiddenCoin = (peek) =>
  small({
    seats: 1,
    initial: { coin: 0, step: "choose", won: false },
    turn: ({ step, won }) =>
      step === "end" ? over(won ? [0] : []) : step === "roll" ? { kind: "chance" } : to(0),
    legalActions: ({ step }) => picks(step === "choose" ? ["roll", "call"] : [0, 1]),
    play: (state, { value }) =>
      next(
        state.step === "choose"
          ? { ...state, step: value }
          : { ...state, step: "end", won: value === state.coin },
      ),
    chance: die(4, (state, face) => ({ ...state, step: "end", won: face > 0 })),
    view: ({ step, coin }) => ({ step, coin: peek && step === "call" ? coin : null }),
    viewEvent: "public",
  });

/**
 * Both pick at once. Seat 0 can pass for a 1 in 4 chance, or hide behind one of three doors and win
 * unless seat 1 picks it. Hiding is hopeless only if seat 1 is thought to see it.
 */
export const hideAndSeek = small({
  initial: { picked: [null, null], luck: null },
  turn({ picked: [hider, seeker], luck }) {
    const seats = [0, 1].filter((seat) => [hider, seeker][seat] === null);
    if (seats.length > 0) return { kind: "players", seats };
    if (hider !== "pass") return over([hider === seeker ? 1 : 0]);
    return luck === null ? { kind: "chance" } : over([luck === 0 ? 0 : 1]);
  },
  legalActions: (_, seat) => picks(seat === 0 ? ["pass", 0, 1, 2] : [0, 1, 2]),
  play: (state, { value }, seat) => next({ ...state, picked: state.picked.with(seat, value) }),
  chance: die(4, (state, luck) => ({ ...state, luck })),
  view: ({ picked }, viewer) => ({ viewer, done: picked.map((pick) => pick !== null) }),
  viewEvent: "public",
});

/** Seat 0 hands the choice of winner to seat 1, who may pick 0 or 1, or to seat 2, who may pick 0 with 2, or 1. */
export const kingmakers = small({
  seats: 3,
  initial: { seat: 0, winners: null },
  turn: ({ seat, winners }) => (winners ? over(winners) : to(seat)),
  legalActions: ({ seat }) =>
    picks(
      [
        [1, 2],
        [[0], [1]],
        [[0, 2], [1]],
      ][seat],
    ),
  play: (_, { value }, seat) =>
    next(seat === 0 ? { seat: value, winners: null } : { seat, winners: value }),
});

/** A player may dither for ever, or end the game either way. */
export const dither = small({
  seats: 1,
  initial: { result: "wait" },
  turn: ({ result }) => (result === "wait" ? to(0) : over([], [result])),
  legalActions: () => picks(["wait", -5, -1]),
  play: (_, { value }) => next({ result: value }),
});

/**
 * Seat 0 picks one of some roads, by its index, and the game walks it for `length` more actions.
 * It ends with the road's `winners` and `scores`, or with `lucky` as the winners one time in `odds`.
 */
export const roads = (list, seats = 2) =>
  small({
    seats,
    initial: { road: null, walked: 0, luck: null },
    turn({ road, walked, luck }) {
      if (road === null) return to(0);
      const { length = 0, winners = [], scores, lucky, odds } = list[road];
      if (walked < length) return to(0);
      if (lucky && luck === null) return { kind: "chance" };
      return over(lucky && luck % odds === 0 ? lucky : winners, scores);
    },
    legalActions: ({ road }) => picks(road === null ? range(list.length) : [road]),
    play: (state, { value }) =>
      next({ ...state, road: value, walked: state.road === null ? 0 : state.walked + 1 }),
    chance: die(60, (state, luck) => ({ ...state, luck })),
  });
