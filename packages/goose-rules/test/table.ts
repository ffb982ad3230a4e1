import {
  createGoose,
  eventsSince,
  narrate,
  play,
  startMatch,
  unwrap,
  viewOf,
} from "../src/index.js";

export const names = ["pippo", "pluto", "paperino", "minni"];

/** A match from the given squares, whose dice are thrown by hand. */
export function startFrom(board, positions, options = {}) {
  const players = names.slice(0, positions.length);
  return startMatch(
    createGoose({ players, board, positions, minPlayers: 1, ...options }),
    "manual",
  );
}

export function throwIn(match, ...throws) {
  for (const dice of throws) {
    const outcome = { type: "dice", dice };
    match = unwrap(play(match, match.turn.seats[0], { type: "roll" }, { outcome }));
  }
  return match;
}

/** A match's view, with all that has happened. */
export function told(match) {
  const events = eventsSince(match, 0, "spectator");
  return { ...viewOf(match, "spectator"), events, text: narrate(events, names) };
}

/** Plays the throws in turn from the given squares, and tells what came of them. */
export const throwsFrom = (board, positions, ...throws) =>
  told(throwIn(startFrom(board, positions), ...throws));
