import type { Game, Move, Viewer } from "../contract/game.js";
import { accepted, difference, same, viewersOf } from "./assertions.js";
import { copy, toJson } from "./json.js";
import type { Redraw } from "./options.js";
import { inspect, probes, type Playout } from "./playout.js";

/** All that a viewer can learn from a history, by looking and by trying actions that get refused. */
function knowledge(
  { game, initial }: Playout,
  history: readonly Move[],
  viewer: Viewer,
  tried: readonly unknown[],
) {
  let state = copy(initial);
  const events = history.flatMap((move) => {
    const transition = accepted(game, state, move);
    state = transition.state;
    return transition.events;
  });
  const seats = viewer === "spectator" ? [] : [viewer];
  return {
    turn: game.turn(state),
    view: game.view(state, viewer),
    events: events.map((event) => game.viewEvent(event, viewer)).filter((e) => e !== undefined),
    "legal actions": seats.map((seat) => game.legalActions(state, seat)),
    refusals: seats.flatMap((seat) =>
      tried
        .map((action) => game.apply(state, seat, action))
        .map((tried) => tried.ok || tried.error),
    ),
  };
}

const told = (history: readonly Move[]) => `\nThe redrawn history is:\n${toJson(history)}`;

/** Returns whether any redraw differed from the truth, without which the law proves nothing. */
export function secretsAreKept(playout: Playout, redraw: Redraw<Game>): boolean {
  const { game, options, random } = playout;
  const tried = [...probes(playout), ...(options.unlisted ?? [])];
  let redrawn = false;

  inspect(playout, (_, index) => {
    const history = playout.history.slice(0, index);
    for (const viewer of viewersOf(game)) {
      const other = redraw({ game, history, viewer, random });
      if (toJson(other) === toJson(history)) continue;
      redrawn = true;
      const truth = knowledge(playout, history, viewer, tried);
      let fiction: typeof truth;
      try {
        fiction = knowledge(playout, other, viewer, tried);
      } catch (cause) {
        const complaint = `redraw told viewer ${viewer} a history that cannot be played`;
        throw new Error(`${complaint}: ${String(cause)}${told(other)}`, { cause });
      }
      for (const part of Object.keys(truth) as (keyof typeof truth)[]) {
        const leak = difference(truth[part], fiction[part]);
        if (!leak) continue;
        const what = `After ${index} actions, a secret shows in the ${part} of viewer ${viewer}`;
        throw new Error(`${what}:${leak}${told(other)}`);
      }
    }
  });
  return redrawn;
}

export function nothingIsHidden({ game, events }: Playout): void {
  for (const viewer of viewersOf(game)) {
    const seen = events.map((event) => game.viewEvent(event, viewer));
    same(`A game without secrets hides events from viewer ${viewer}`, events, seen);
  }
}
