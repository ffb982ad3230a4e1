// Small games, and a table that runs them on the test's own thread.
import { defineGame, defineRulebook, ok, refuse } from "game-rules-core";
import { defineCards } from "game-rules-core/cards";
import { oneOf } from "game-rules-core/kit";
import { Clock } from "nullables";
import { findRules } from "../src/rules/load.js";
import { createReferee } from "../src/rules/referee.js";
import { Table } from "../src/table/table.js";

export const nimWith = ({ sticks = 7, takes = [1, 2], onPlay = () => {} } = {}) =>
  defineGame({
    name: "nim",
    setup: null,
    seats: 2,
    initial: { sticks, seat: 0 },
    turn: ({ sticks, seat }) =>
      sticks > 0
        ? { kind: "players", seats: [seat] }
        : { kind: "over", winners: [1 - seat], reason: "last-stick" },
    actions: { take: { count: oneOf([1, 2, 3]) } },
    legalActions: ({ sticks }) => takes.slice(0, sticks).map((count) => ({ type: "take", count })),
    play(state, { count }, seat) {
      onPlay(state);
      if (!takes.includes(count)) return refuse("too-many", "That is too many.");
      const next = { sticks: state.sticks - count, seat: 1 - seat };
      return { state: next, events: [{ seat, took: count }] };
    },
    view: "public",
  });

export const take = (count) => ({ type: "take", count });

const cards = defineCards({
  deck: ["2C", "3C", "4H", "5H", "QS", "KS"],
  piles: { stock: "nobody", table: "all" },
  seatPiles: { hand: "owner" },
  public: { seat: 0 },
  phases: { deal: {}, lay: {} },
});
const deal = cards.phase("deal", {
  next(step) {
    step.deal("hand");
    step.go("lay");
  },
});
const lay = cards.phase("lay", {
  seats: ({ seat }) => [seat],
  legalActions: ({ hand }, seat) => hand[seat].map((card) => ({ type: "lay", card })),
  play(step, { card }, seat) {
    step.move(["hand", seat], "table", [card]);
    step.set({ seat: (seat + 1) % step.state.hand.length });
    if (step.state.table.length === 4) step.finish({ winners: [seat], reason: "fourth-card" });
  },
});

/** Each in turn lays a card from a secret hand, until four are down. */
export const laying = defineRulebook({
  game: ({ players }) =>
    defineGame({
      name: "laying",
      setup: { players },
      ...cards.rules({ seats: players, phases: [deal, lay] }),
    }),
  seats: { min: 2, max: 3 },
  bots: { first: (_view, _random, turn) => turn.legalActions()[0] },
});

/** What a file with these exports would give. Answers pass through JSON, as they do between threads. */
export function threadsOf(exports) {
  const referee = createReferee(findRules(exports, "game.mts"), (error) => error.message, Boolean);
  const thread = {
    call: async (name, ...args) => JSON.parse(JSON.stringify(await referee[name](...args))),
    close() {},
  };
  return ok({ rules: thread, bots: thread });
}

export const openTable = (exports, seating = {}, clock = Clock.createNull()) =>
  Table.open(threadsOf(exports).value, clock, () => ({
    players: [null, null],
    seed: 1,
    chanceByHand: false,
    ...seating,
  }));
