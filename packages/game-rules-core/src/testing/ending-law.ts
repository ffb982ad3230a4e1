import { isSeat } from "../contract/turn.js";
import { Breach } from "./failure.js";
import { show } from "./json.js";
import type { Playout } from "./playout.js";

export function randomPlayEnds({ game, history, states, isEndless }: Playout): void {
  if (isEndless) {
    throw new Breach(
      `The game goes on after ${history.length} actions.\n` +
        "Give it a limit. If only random play is this slow, set choose or maxActions.",
    );
  }
  const turn = game.turn(states.at(-1));
  if (turn.kind !== "over") return;
  if (!turn.winners.every((seat) => isSeat(seat, game.seats))) {
    throw new Breach(`The winners, ${show(turn.winners)}, are not all seats.`);
  }
  if ((turn.scores ?? game.playsFor === "score") && turn.scores?.length !== game.seats) {
    throw new Breach(`There must be a score for each seat, but scores is ${show(turn.scores)}.`);
  }
}
