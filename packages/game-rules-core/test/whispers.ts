// A small game with hidden steps. Two players act at once: each may note a number in secret as often
// as they like, and is then done. A note has a private event, a mumble has none, and a wave is seen
// only in the view.
import { defineGame, loadMatch, ok } from "../src/index.js";
import { wholeNumber } from "../src/kit/index.js";

export const whispers = defineGame({
  name: "whispers",
  setup: null,
  seats: 2,
  initial: { notes: [0, 0], waves: 0, waiting: [0, 1] },
  turn: ({ waiting }) =>
    waiting.length > 0
      ? { kind: "players", seats: waiting }
      : { kind: "over", winners: [], reason: "done" },
  actions: { note: { number: wholeNumber }, mumble: {}, wave: {}, done: {} },
  legalActions: () => [
    { type: "note", number: 1 },
    { type: "mumble" },
    { type: "wave" },
    { type: "done" },
  ],
  play(state, { type, number = 7 }, seat) {
    const waiting = state.waiting.filter((other) => other !== seat);
    if (type === "done") return { state: { ...state, waiting }, events: [{ type, seat }] };
    if (type === "wave") return { state: { ...state, waves: state.waves + 1 }, events: [] };
    const events = type === "note" ? [{ type, seat, number }] : [];
    return { state: { ...state, notes: state.notes.with(seat, number) }, events };
  },
  view: ({ notes, waves }, viewer) => ({ note: notes[viewer] ?? null, waves }),
  viewEvent: (event, viewer) =>
    event.type === "done" || event.seat === viewer ? event : undefined,
});

export const loadWhispers = (saved) =>
  loadMatch(saved, { name: "whispers", parseSetup: ok, create: () => whispers });
