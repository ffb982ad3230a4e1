import { sameJson } from "../contract/json.js";
import type { Game, Move, Seat } from "../contract/game.js";
import { randomStream, seededRandom, type Random } from "../contract/random.js";
import { pick, range, sample } from "../kit/lists.js";
import { accepted } from "./assertions.js";
import { Breach, breachAfter } from "./failure.js";
import { copy, toJson } from "./json.js";
import type { LawOptions } from "./options.js";

/** How many positions of one game the laws look at, besides its first three and its last. */
const INSPECTED = 12;

/** How many actions are taken from one position of a game, to be tried in the others. */
const PROBES = 3;

/** All that decides one game of random play. */
export interface Trial {
  readonly game: Game;
  /** `game.initial` as it was before any law ran. */
  readonly initial: unknown;
  readonly options: LawOptions<Game>;
  readonly seed: number;
  /** Stops play early, after this many actions. */
  readonly length?: number;
  /** With another number here, the same game is inspected at other positions. */
  readonly inspection?: number;
}

/** One game of random play. `states[n]` is the state after `n` actions. */
export interface Playout extends Trial {
  readonly random: Random;
  readonly history: readonly Move[];
  readonly states: readonly unknown[];
  /** The events of each action. */
  readonly events: readonly (readonly unknown[])[];
  /** Indexes into `states`, in order. */
  readonly inspected: readonly number[];
  /** Why play could not go on. One law reports it, and the others check the game up to there. */
  readonly fault: Breach | undefined;
  /** Whether the game was still going on after `maxActions`. */
  readonly isEndless: boolean;
}

export function playAtRandom(trial: Trial): Playout {
  const { game, options, seed, inspection = 0 } = trial;
  const { maxActions = 10_000, choose = chooseAnyAction } = options;
  const luck = seededRandom(seed);
  const history: Move[] = [];
  // A copy, so that a game that mutates its states spoils no other trial.
  const states = [copy(trial.initial)];
  const events: (readonly unknown[])[] = [];
  let fault: Breach | undefined;
  let isEndless = false;

  try {
    for (let state = states[0]; ;) {
      const turn = game.turn(state);
      if (turn.kind === "over") break;
      isEndless = history.length >= maxActions;
      if (isEndless || history.length === trial.length) break;
      if (turn.kind === "players" && turn.seats.length === 0) {
        throw new Breach("It is the players' turn, but turn names no seat.");
      }
      const actor = turn.kind === "chance" ? "chance" : pick(turn.seats, luck);
      const action =
        actor === "chance" ? game.sampleChance(state, luck) : choose(game, state, actor, luck);
      const transition = accepted(game, state, { actor, action });
      state = transition.state;
      history.push({ actor, action });
      states.push(state);
      events.push(transition.events);
    }
  } catch (error) {
    fault = breachAfter(history, error);
  }

  const random = randomStream(seed, inspection + 1);
  const positions = range(states.length);
  // Openings differ most from the rest of a game, so they are always inspected.
  const chosen = [...positions.slice(0, 3), ...sample(positions, INSPECTED, random)];
  const inspected = [...new Set([...chosen, history.length])].sort((a, b) => a - b);
  return { ...trial, random, history, states, events, inspected, fault, isEndless };
}

/** Checks some positions. A breach gets the actions that lead to its own. */
export function inspect(
  { history, states, inspected }: Playout,
  check: (state: unknown, index: number) => void,
  positions = inspected,
): void {
  for (const index of positions) {
    try {
      check(states[index], index);
    } catch (error) {
      throw breachAfter(history.slice(0, index), error);
    }
  }
}

function chooseAnyAction(game: Game, state: unknown, seat: Seat, random: Random): unknown {
  const actions = game.legalActions(state, seat);
  if (actions.length === 0) throw new Breach(`Seat ${seat} is in turn, but has no legal action.`);
  return pick(actions, random);
}

/** Actions that are listed somewhere in a playout, and so are worth trying everywhere else. */
export function probes({ game, states, inspected, random }: Playout): unknown[] {
  const listed = inspected.flatMap((index) =>
    range(game.seats).flatMap((seat) =>
      sample(game.legalActions(states[index], seat), PROBES, random),
    ),
  );
  return [...new Map(listed.map((action) => [toJson(action), action])).values()];
}

const RESIGN = { type: "resign" };

/** The actions that may be accepted though they are never listed. */
export function unlistedIn({ game, options }: Playout): readonly unknown[] {
  if (options.unlisted) return options.unlisted;
  const canResign = game.apply(game.initial, 0, RESIGN).ok;
  const isListed = game.legalActions(game.initial, 0).some((action) => sameJson(action, RESIGN));
  return canResign && !isListed ? [RESIGN] : [];
}
