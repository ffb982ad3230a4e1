import type { Game, Move } from "../game.js";
import { range } from "../kit/lists.js";
import { seededRandom } from "../random.js";
import { accepted, plainJson, same, throughJson, viewersOf } from "./assertions.js";
import type { Playout } from "./playout.js";

/** All that a game has to say about a state, and about the move that follows it. */
function answers(game: Game, state: unknown, move: Move | undefined) {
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

export function inputsAreNeverMutated({ game, history, states, inspected }: Playout): void {
  for (const index of inspected) {
    const original = { state: states[index], move: history.at(index) };
    const copy = throughJson(original);
    answers(game, copy.state, copy.move);
    same("A state and an action, before and after use", original, copy);
  }
}

export function everythingSurvivesJson(playout: Playout): void {
  const { game, history, states, events, inspected } = playout;
  plainJson(game.setup, "setup");
  plainJson(history, "history");
  plainJson(events, "events");
  for (const index of inspected) {
    const [state, move] = [states[index], history.at(index)];
    const direct = answers(game, state, move);
    plainJson(state, "state");
    plainJson(direct, "answers");
    same("A state, and its copy through JSON", direct, answers(game, throughJson(state), move));
  }
}

export function replayGivesTheSameGame({ game, history, states, events }: Playout): void {
  let state = game.initial;
  const replayed = history.flatMap((move) => {
    const transition = accepted(game, state, move);
    state = transition.state;
    return transition.events;
  });
  same("The last state, as played and as replayed", states.at(-1), state);
  same("The events, as played and as replayed", events, replayed);
}
