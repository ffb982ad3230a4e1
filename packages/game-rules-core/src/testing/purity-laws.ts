import type { Game, Move } from "../contract/game.js";
import { range } from "../kit/lists.js";
import { seededRandom } from "../contract/random.js";
import { accepted, plainJson, same, viewersOf } from "./assertions.js";
import { checkRepeatable } from "./chance-laws.js";
import { throughJson, toJson } from "./json.js";
import { inspect, type Playout } from "./playout.js";

/** All that a game has to say about a state, and about the move that follows it. */
export function answers(game: Game, state: unknown, move: Move | undefined) {
  const turn = game.turn(state);
  return {
    turn,
    views: viewersOf(game).map((viewer) => game.view(state, viewer)),
    legalActions: range(game.seats).map((seat) => game.legalActions(state, seat)),
    outcome: turn.kind === "chance" ? game.sampleChance(state, seededRandom(0)) : null,
    next: move ? game.apply(state, move.actor, move.action) : null,
    refusal: move ? game.apply(state, game.seats, move.action) : null,
  };
}

export function everythingSurvivesJson(playout: Playout): void {
  const { game, history, events } = playout;
  plainJson(game.setup, "setup");
  plainJson(history, "history");
  plainJson(events, "events");
  inspect(playout, (state, index) => {
    const move = history.at(index);
    const direct = answers(game, state, move);
    plainJson(state, "state");
    plainJson(direct, "answers");
    const copied = answers(game, throughJson(state), move);
    // Outcomes that differ are more likely the fault of Math.random than of JSON.
    if (toJson(direct.outcome) !== toJson(copied.outcome)) checkRepeatable(game, state);
    same("A state, and its copy through JSON", direct, copied);
  });
}

export function replayGivesTheSameGame({ game, history, states, events }: Playout): void {
  let [state] = states;
  const replayed = history.flatMap((move) => {
    const transition = accepted(game, state, move);
    state = transition.state;
    return transition.events;
  });
  same("The last state, as played and as replayed", states.at(-1), state);
  same("The events, as played and as replayed", events, replayed);
}
