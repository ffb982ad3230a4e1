import { isSeat } from "../contract/turn.js";
import { same } from "./assertions.js";
import { toJson } from "./json.js";
import type { Playout } from "./playout.js";

export function randomPlayEnds({ game, history, states }: Playout): void {
  const turn = game.turn(states.at(-1));
  if (turn.kind !== "over") throw new Error(`The game goes on after ${history.length} actions.`);
  if (!turn.winners.every((seat) => isSeat(seat, game.seats))) {
    throw new Error(`The winners, ${toJson(turn.winners)}, are not all seats.`);
  }
  if (turn.scores) same("The number of seats, and of scores", game.seats, turn.scores.length);
}
