import {
  loadMatch,
  ok,
  play,
  refuseOutOfTurn,
  saveMatch,
  startMatch,
  unwrap,
  type Game,
  type GameTypes,
} from "game-rules-core";

const countdown: Game<GameTypes & { setup: null; state: number; action: "tick"; outcome: "tick" }> =
  {
    name: "countdown",
    version: 1,
    setup: null,
    seats: 1,
    initial: 3,
    turn: (left) =>
      left > 0 ? { kind: "players", seats: [0] } : { kind: "over", winners: [0], reason: "zero" },
    legalActions: () => ["tick"],
    sampleChance: () => "tick",
    chanceOutcomes: () => [],
    apply: (left, actor) =>
      refuseOutOfTurn(countdown.turn(left), actor, 1) ?? ok({ state: left - 1, events: [] }),
    view: (left) => left,
    viewEvent: (event) => event,
    parseAction: () => ok("tick"),
  };

let match = startMatch(countdown, "manual");
while (match.turn.kind === "players") match = unwrap(play(match, 0, "tick"));

// @ts-expect-error The game has one action.
play(match, 0, "tock");

const loader = { name: "countdown", parseSetup: () => ok(null), create: () => countdown };
console.log(match.turn.kind, unwrap(loadMatch(saveMatch(match), loader)).revision === 3);
