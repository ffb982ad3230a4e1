import { unwrap } from "../src/index.js";

/** What can follow a state without anyone resigning, by the public contract alone. */
export function successors(game, state) {
  const turn = game.turn(state);
  if (turn.kind === "over") return [];
  const [actor, steps] =
    turn.kind === "players"
      ? [turn.seats[0], [{ action: { type: "roll" }, probability: 1 }]]
      : ["chance", game.chanceOutcomes(state)];
  return steps.map(({ action, probability }) => ({
    probability,
    state: unwrap(game.apply(state, actor, action)).state,
  }));
}

/** Every state that a game can reach, by resigning too, each with the keys of its successors. */
export function everyState(game) {
  const found = new Map();
  const add = (state) => {
    const key = JSON.stringify(state);
    if (!found.has(key)) found.set(key, { state });
    return key;
  };
  add(game.initial);
  for (const node of found.values()) {
    node.next = successors(game, node.state).map(({ state, probability }) => [
      add(state),
      probability,
    ]);
    for (let seat = 0; seat < game.seats; seat++) {
      const resigned = game.apply(node.state, seat, { type: "resign" });
      if (resigned.ok) add(resigned.value.state);
    }
  }
  return found;
}
