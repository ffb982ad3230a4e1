import { sample } from "../kit/lists.js";
import { isSeat } from "../turn.js";
import { accepted, same, toJson } from "./assertions.js";
import type { Playout } from "./playout.js";

export function randomPlayEnds({ game, history, states }: Playout): void {
  const turn = game.turn(states.at(-1));
  if (turn.kind !== "over") throw new Error(`The game goes on after ${history.length} actions.`);
  if (!turn.winners.every((seat) => isSeat(seat, game.seats))) {
    throw new Error(`The winners, ${toJson(turn.winners)}, are not all seats.`);
  }
  if (turn.scores) same("The number of seats, and of scores", game.seats, turn.scores.length);
}

export function probabilitiesSumToOne({ game, history, states, inspected, random }: Playout): void {
  for (const index of inspected) {
    const state = states[index];
    const outcomes = game.chanceOutcomes(state);
    if (game.turn(state).kind !== "chance") {
      same("The outcomes listed when it is not chance's turn", [], outcomes);
      continue;
    }
    if (outcomes === undefined) continue;

    const total = outcomes.reduce((sum, { probability }) => sum + probability, 0);
    if (!(Math.abs(total - 1) < 1e-9) || outcomes.some(({ probability }) => probability <= 0)) {
      throw new Error(`The probabilities must be positive and sum to 1; they sum to ${total}.`);
    }
    for (const { action } of sample(outcomes, 100, random)) {
      accepted(game, state, { actor: "chance", action });
    }
    const drawn = toJson(history.at(index)?.action);
    if (drawn && !outcomes.some(({ action }) => toJson(action) === drawn)) {
      throw new Error(`sampleChance drew ${drawn}, which chanceOutcomes does not list.`);
    }
  }
}
