// "Secrets", a game for testing rooms. All at once, the players note a number in secret as often as they
// like, and are then ready. Then they take turns to throw a die, and the first to reach the goal wins.
import { defineGame, ok, refuse } from "game-rules-core";
import {
  attempt,
  checkInteger,
  checkPlayers,
  checkRecord,
  range,
  wholeNumber,
} from "game-rules-core/kit";

export const [READY, ROLL, RESIGN] = [{ type: "ready" }, { type: "roll" }, { type: "resign" }];
export const note = (number) => ({ type: "note", number });

function turn({ waiting, totals, seat, rolling, out, goal }) {
  const playing = range(totals.length).filter((other) => !out.includes(other));
  const winners = playing.length === 1 ? playing : playing.filter((other) => totals[other] >= goal);
  if (winners.length > 0) return { kind: "over", winners, reason: "won" };
  if (waiting.length > 0) return { kind: "players", seats: waiting };
  if (rolling) return { kind: "chance" };
  return { kind: "players", seats: [playing.find((other) => other >= seat) ?? playing[0]] };
}

function play(state, action, seat) {
  const { type } = action;
  const waiting = state.waiting.filter((other) => other !== seat);
  const events = [{ ...action, seat }];
  if (type === "resign") {
    if (state.out.includes(seat)) return refuse("already-out", "You are out.");
    return { state: { ...state, waiting, out: [...state.out, seat] }, events };
  }
  if ((type === "roll") === state.waiting.length > 0) return refuse("wrong-phase", "Not now.");
  if (type === "roll") return { state: { ...state, seat, rolling: true }, events };
  if (type === "ready") return { state: { ...state, waiting }, events };
  return { state: { ...state, notes: state.notes.with(seat, action.number) }, events };
}

function create(setup) {
  const { players, goal } = setup;
  const zeros = range(players).map(() => 0);
  return defineGame({
    name: "secrets",
    setup,
    seats: players,
    initial: {
      waiting: range(players),
      notes: zeros,
      totals: zeros,
      seat: 0,
      rolling: false,
      out: [],
      goal,
    },
    turn,
    actions: { note: { number: wholeNumber }, ready: {}, roll: {}, resign: {} },
    anytime: ["resign"],
    legalActions: ({ waiting }) => (waiting.length > 0 ? [READY] : [ROLL]),
    play,
    chance: {
      actions: { die: { face: wholeNumber } },
      outcomes: () => range(6).map((index) => ({ action: { type: "die", face: index + 1 } })),
      play({ seat, totals, ...rest }, die) {
        const state = {
          ...rest,
          totals: totals.with(seat, totals[seat] + die.face),
          seat: seat + 1,
          rolling: false,
        };
        return { state, events: [die] };
      },
    },
    view: ({ notes, totals, waiting }, viewer) => ({
      setup,
      note: notes[viewer] ?? null,
      totals,
      begun: waiting.length === 0,
    }),
    viewEvent: (event, viewer) =>
      event.type === "note" && event.seat !== viewer ? undefined : event,
  });
}

const seats = { min: 2, max: 4 };

export const secrets = {
  name: "secrets",
  parseSetup: ok,
  create,
  seats,
  setupFor: (names, options = {}) =>
    attempt(() => ({
      players: checkPlayers(names, seats).length,
      goal: checkInteger(checkRecord(options, "", ["goal"]).goal ?? 12, "goal", 1, 1e6),
    })),
  bots: { plain: ({ begun }) => (begun ? ROLL : READY) },
  defaultBot: "plain",
  phrases: {},
  narrate: (events) => events.map(({ type }) => type),
};

/** The same game, in which any part throws whenever `isBroken(part, viewer)` says so. */
export function throwing(isBroken) {
  const guard = (owner, part) => [
    part,
    (...args) => {
      if (isBroken(part, args[1])) throw new Error("A secret.");
      return owner[part](...args);
    },
  ];
  const guarded = (owner, ...parts) => ({
    ...owner,
    ...Object.fromEntries(parts.map((part) => guard(owner, part))),
  });
  return {
    ...guarded(secrets, "setupFor"),
    create: (setup) => guarded(create(setup), "apply", "view", "viewEvent", "legalActions"),
  };
}
