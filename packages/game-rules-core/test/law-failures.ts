import { checkViewer } from "../src/contract/turn.js";
import { gameLaws } from "../src/testing/index.js";
import { createRace, redrawCharm } from "./race.js";

/** The race, with a view that refuses strangers and tells enough for `sampleState`. */
export function createLawfulRace(setup) {
  const lax = createRace(setup);
  const view = (state, viewer) =>
    checkViewer(viewer, 2) ?? { ...lax.view(state, viewer), seat: state.seat };
  return { ...lax, view, redraw: redrawCharm, sampleState };
}

export const sampleState = ({ squares, seat, charm }, random) => ({
  squares,
  seat,
  awaits: null,
  charm: charm ?? random.int(1, 6),
});

/** The error of each law that fails, by name. */
export function errorsOf(game, options) {
  const found = {};
  for (const { name, check } of gameLaws({ game, runs: 5, ...options })) {
    try {
      check();
    } catch (error) {
      found[name] = error;
    }
  }
  return found;
}

/** The first line of each of those errors. */
export const failures = (game, options) =>
  Object.fromEntries(
    Object.entries(errorsOf(game, options)).map(([name, { message }]) => [
      name,
      message.split("\n")[0],
    ]),
  );
