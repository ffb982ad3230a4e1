// An author's whole program, with no cast. types.test.ts makes slips in it, and never runs it.
import {
  defineGame,
  play,
  refuse,
  startMatch,
  unwrap,
  viewOf,
  type AskingBot,
  type Rulebook,
  type Ruling,
} from "game-rules-core";
import { randomBot, searchBot, type SampleState } from "game-rules-core/bots";
import { attempt, checkRecord, oneOf, wholeNumber, wholeNumbers } from "game-rules-core/kit";
import { gameLaws, type Redraw } from "game-rules-core/testing";

interface State {
  readonly phase: "roll" | "bet" | "over";
  readonly dice: readonly number[];
  readonly bets: readonly (number | null)[];
}

const SEATS = [0, 1];
const initial: State = { phase: "roll", dice: [], bets: [null, null] };

function resign(state: State, seat: number): Ruling<State, { type: "resigned"; seat: number }> {
  return { state, events: [{ type: "resigned", seat }] };
}

const game = defineGame({
  name: "bets",
  setup: {},
  seats: 2,
  initial,
  turn({ phase, dice, bets }) {
    if (phase === "roll") return { kind: "chance" };
    if (phase === "bet") return { kind: "players", seats: SEATS.filter((seat) => !bets[seat]) };
    return { kind: "over", winners: SEATS.filter((seat) => dice[seat] > 3), reason: "shown" };
  },
  actions: { bet: { stake: oneOf([1, 2]) }, say: { number: wholeNumber }, resign: {} },
  anytime: ["resign"],
  legalActions: ({ bets }) => bets.map(() => ({ type: "bet", stake: 1 })),
  play(state, action, seat) {
    if (action.type === "resign") return resign(state, seat);
    if (action.type !== "bet") return refuse("not-now", "Bet first.");
    const bets = state.bets.with(seat, action.stake);
    if (bets.includes(null)) return { state: { ...state, bets }, events: [{ type: "bet", seat }] };
    return {
      state: { ...state, bets, phase: "over" },
      events: SEATS.map((seat) => ({ type: "shown", seat, dice: state.dice })),
    };
  },
  chance: {
    actions: { roll: { dice: wholeNumbers(2) } },
    outcomes: () => [1, 6].map((face) => ({ action: { type: "roll", dice: [face, 7 - face] } })),
    play: (state, { dice }) => ({
      state: { ...state, dice, phase: "bet" },
      events: dice.map((face, seat) => ({ type: "rolled", seat, face })),
    }),
  },
  view: ({ phase, dice, bets }, viewer) => ({
    phase,
    bets,
    dice: dice.map((die, owner) => (owner === viewer ? die : null)),
  }),
  viewEvent: (event, viewer) =>
    event.type === "rolled" && event.seat !== viewer ? undefined : event,
});

type Bets = typeof game;

const sampleState: SampleState<Bets> = (view, random) => ({
  ...view,
  dice: view.dice.map((die) => die ?? random.int(1, 6)),
});

const redraw: Redraw<Bets> = ({ history }) =>
  history.filter(({ action }) => action.type !== "resign");

export const laws = gameLaws({ game, redraw, sampleState, unlisted: [{ type: "resign" }] });

const bold: AskingBot<Bets> = ({ dice }, _, { seat }) => ({
  type: "bet",
  stake: dice[seat] === 6 ? 2 : 1,
});

const english = {
  bet: (name: string) => `${name} bets.`,
  rolled: (name: string, face: number) => `${name} rolls ${face}.`,
  shown: (name: string, dice: readonly number[]) => `${name} sees ${dice.join(" and ")}.`,
};

export const rulebook: Rulebook<Bets, typeof english> = {
  name: "bets",
  parseSetup: (input) => attempt(() => checkRecord(input, "", [])),
  create: () => game,
  seats: { min: 2, max: 2 },
  setupFor: () => attempt(() => ({})),
  bots: { bold, random: randomBot, search: searchBot(game, { sampleState }) },
  defaultBot: "search",
  phrases: english,
  narrate: (events, { names }) =>
    events.map((event) => {
      const name = names[event.seat];
      if (event.type === "rolled") return english.rolled(name, event.face);
      return event.type === "shown" ? english.shown(name, event.dice) : english.bet(name);
    }),
};

const match = unwrap(play(startMatch(game, { seed: 1 }), 0, { type: "bet", stake: 2 }));
export const known: number = viewOf(match, 0).dice.length;
