import type { Game, Move, Seat } from "../game.js";
import { pick, range, sample } from "../kit/lists.js";
import type { Random } from "../random.js";
import { accepted } from "./assertions.js";
import type { LawOptions } from "./options.js";

/** How many positions of one game the costlier laws look at, besides its first and last. */
const INSPECTED = 12;

/** One game of random play. `states[n]` is the state after `n` actions. */
export interface Playout {
  readonly game: Game;
  readonly options: LawOptions<Game>;
  readonly random: Random;
  readonly history: readonly Move[];
  readonly states: readonly unknown[];
  readonly events: readonly unknown[];
  /** Indexes into `states`. */
  readonly inspected: readonly number[];
}

export function playAtRandom(game: Game, options: LawOptions<Game>, random: Random): Playout {
  const { maxActions = 10_000, choose = chooseAnyAction } = options;
  const history: Move[] = [];
  const states = [game.initial];
  const events: unknown[] = [];

  for (let state = game.initial; history.length < maxActions;) {
    const turn = game.turn(state);
    if (turn.kind === "over") break;
    const actor = turn.kind === "chance" ? "chance" : pick(turn.seats, random);
    const action =
      actor === "chance" ? game.sampleChance(state, random) : choose(game, state, actor, random);
    const transition = accepted(game, state, { actor, action });
    state = transition.state;
    history.push({ actor, action });
    states.push(state);
    events.push(...transition.events);
  }

  // Openings differ most from the rest of a game, so they are always among the positions inspected.
  const positions = range(states.length);
  const chosen = [
    ...positions.slice(0, 3),
    ...sample(positions, INSPECTED, random),
    history.length,
  ];
  return { game, options, random, history, states, events, inspected: [...new Set(chosen)] };
}

function chooseAnyAction(game: Game, state: unknown, seat: Seat, random: Random): unknown {
  const actions = game.legalActions(state, seat);
  if (actions.length === 0) throw new Error(`Seat ${seat} is in turn, but has no legal action.`);
  return pick(actions, random);
}

/** Actions that are listed somewhere in a playout, and so are worth trying everywhere else. */
export function probes({ game, states, inspected, random }: Playout): unknown[] {
  return inspected.flatMap((index) =>
    range(game.seats).flatMap((seat) => sample(game.legalActions(states[index], seat), 4, random)),
  );
}
