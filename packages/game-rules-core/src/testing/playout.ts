import type { Game, Move, Seat } from "../contract/game.js";
import { pick, range, sample } from "../kit/lists.js";
import { seededRandom, type Random } from "../contract/random.js";
import { accepted } from "./assertions.js";
import { after } from "./failure.js";
import { copy } from "./json.js";
import type { LawOptions } from "./options.js";

/** How many positions of one game the costlier laws look at, besides its first and last. */
const INSPECTED = 12;

/** All that decides one game of random play. */
export interface Trial {
  readonly game: Game;
  /** `game.initial` as it was before any law ran. */
  readonly initial: unknown;
  readonly options: LawOptions<Game>;
  readonly seed: number;
}

/** One game of random play. `states[n]` is the state after `n` actions. */
export interface Playout extends Trial {
  readonly random: Random;
  readonly history: readonly Move[];
  readonly states: readonly unknown[];
  readonly events: readonly unknown[];
  /** Indexes into `states`. */
  readonly inspected: readonly number[];
}

export function playAtRandom(trial: Trial): Playout {
  const { game, options } = trial;
  const random = seededRandom(trial.seed);
  const { maxActions = 10_000, choose = chooseAnyAction } = options;
  const history: Move[] = [];
  // A copy, so that a game that mutates its states spoils no other trial.
  const states = [copy(trial.initial)];
  const events: unknown[] = [];

  after(history, () => {
    for (let state = states[0]; history.length < maxActions;) {
      const turn = game.turn(state);
      if (turn.kind === "over") break;
      if (turn.kind === "players" && turn.seats.length === 0) {
        throw new Error("It is the players' turn, but turn names no seat.");
      }
      const actor = turn.kind === "chance" ? "chance" : pick(turn.seats, random);
      const action =
        actor === "chance" ? game.sampleChance(state, random) : choose(game, state, actor, random);
      const transition = accepted(game, state, { actor, action });
      state = transition.state;
      history.push({ actor, action });
      states.push(state);
      events.push(...transition.events);
    }
  });

  // Openings differ most from the rest of a game, so they are always among the positions inspected.
  const positions = range(states.length);
  const chosen = [
    ...positions.slice(0, 3),
    ...sample(positions, INSPECTED, random),
    history.length,
  ];
  return { ...trial, random, history, states, events, inspected: [...new Set(chosen)] };
}

/** Checks some positions. A failure tells the actions that lead to its own. */
export function inspect(
  { history, states, inspected }: Playout,
  check: (state: unknown, index: number) => void,
  positions = inspected,
): void {
  for (const index of positions) after(history.slice(0, index), () => check(states[index], index));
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
