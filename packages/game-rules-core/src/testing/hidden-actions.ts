// Finds out what a game treats as secret, so that a `redraw` that never changes it can be reported.
// An action is hidden from a viewer if they could not tell it from another that was possible, by
// their view or else by their events. One of the two is enough, since the other may be the leak.
import type { Game, Move, Transition, Viewer } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import { isRecord } from "../kit/guards.js";
import { range, sample } from "../kit/lists.js";
import { eventsSeen, viewersOf } from "./assertions.js";
import type { Playout } from "./playout.js";

/** How many other actions are tried in the place of a real one. */
const ALTERNATIVES = 4;

/** One field of one type of action, which the game hides. */
export interface Secret {
  /** Such as `the amount of a "bid" action`. */
  readonly name: string;
  /** The position just after such an action. */
  readonly index: number;
  readonly hiddenFrom: readonly Viewer[];
  /** The secret's value in each move of a history. */
  readonly valuesIn: (history: readonly Move[]) => unknown[];
}

const fieldsOf = (action: unknown) => (isRecord(action) ? action : { value: action });

/** Looks at the first action of each type, and at one more. */
export function secretsIn(playout: Playout): Secret[] {
  const { history, random } = playout;
  const indexes = range(history.length);
  const oneOfEachType = (order: number[]) =>
    new Map(order.map((index) => [fieldsOf(history[index].action).type, index])).values();
  const chosen = [[...indexes].reverse(), sample(indexes, indexes.length, random)].flatMap(
    (order) => [...oneOfEachType(order)],
  );
  return [...new Set(chosen)].flatMap((index) => secretsOfMove(playout, index));
}

function secretsOfMove({ game, history, states, events, random }: Playout, index: number) {
  const [{ actor, action }, state] = [history[index], states[index]];
  const real = { state: states[index + 1], events: events[index] };
  const views = viewersOf(game).map((viewer) => game.view(real.state, viewer));
  const alternatives =
    actor === "chance"
      ? range(ALTERNATIVES).map(() => game.sampleChance(state, random))
      : sample(game.legalActions(state, actor), ALTERNATIVES, random);
  const fields = fieldsOf(action);
  const { type } = fields;

  const secrets = new Map<string, Secret>();
  for (const alternative of alternatives) {
    const result = game.apply(state, actor, alternative);
    if (!result.ok) continue;
    const hiddenFrom = unaware(game, real, views, result.value).filter((one) => one !== actor);
    const others = fieldsOf(alternative);
    const differing = Object.keys(fields).filter((key) => !sameJson(fields[key], others[key]));
    for (const field of hiddenFrom.length === 0
      ? []
      : others.type === type
        ? differing
        : ["type"]) {
      const name = `the ${field} of ${typeof type === "string" ? `a "${type}"` : "an"} action`;
      const valuesIn = (moves: readonly Move[]) =>
        moves.map(({ action }) => fieldsOf(action)).map((it) => it.type === type && it[field]);
      secrets.set(field, { name, index: index + 1, hiddenFrom, valuesIn });
    }
  }
  return [...secrets.values()];
}

type Result = Transition<unknown, unknown>;

/** The viewers from whom the game hides which of two things happened. */
function unaware(game: Game, real: Result, views: readonly unknown[], other: Result): Viewer[] {
  if (sameJson(real.state, other.state)) return [];
  if (!sameJson(game.turn(real.state), game.turn(other.state))) return [];
  const viewers = viewersOf(game);
  const sameViews = viewers.map((viewer, at) =>
    sameJson(views[at], game.view(other.state, viewer)),
  );
  const eventsDiffer = !sameJson(real.events, other.events);
  return viewers.filter((viewer, at) => {
    const seen = ({ events }: Result) => eventsSeen(game, events, viewer);
    // A view that is the same for everybody may only be leaving a public fact to the events.
    if (sameViews[at] && sameViews.includes(false)) return true;
    return (sameViews[at] || eventsDiffer) && sameJson(seen(real), seen(other));
  });
}
