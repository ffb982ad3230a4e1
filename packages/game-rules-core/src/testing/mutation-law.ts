import type { Game } from "../contract/game.js";
import { sample } from "../kit/lists.js";
import { difference, viewersOf } from "./assertions.js";
import { after, LawFailure } from "./failure.js";
import { copy, toJson } from "./json.js";
import { inspect, playAtRandom, type Playout, type Trial } from "./playout.js";
import { answers, replayGivesTheSameGame } from "./purity-laws.js";

const FUNCTIONS = [
  "turn",
  "legalActions",
  "sampleChance",
  "chanceOutcomes",
  "apply",
  "view",
  "viewEvent",
] as const;

class MutationError extends Error {}

function unchanged(complaint: string, before: unknown, now: unknown): void {
  const change = difference(before, now);
  if (change) throw new MutationError(`${complaint}. Here it is, before and after:${change}`);
}

/** The same game, but each function is handed copies, and throws if it changes them. */
function watched({ game, initial }: Trial): Game {
  const watch =
    (name: (typeof FUNCTIONS)[number]) =>
    (...inputs: unknown[]): unknown => {
      const copies = copy(inputs);
      const answer: unknown = Reflect.apply(game[name].bind(game), undefined, copies);
      unchanged(`${name} mutates game.initial`, initial, game.initial);
      inputs.forEach((input, index) => {
        const what = toJson(input) === toJson(initial) ? "game.initial" : "its input";
        unchanged(`${name} mutates ${what}`, input, copies[index]);
      });
      return answer;
    };
  const members = Object.fromEntries(FUNCTIONS.map((name) => [name, watch(name)]));
  return { ...game, seats: game.seats, setup: game.setup, ...members };
}

export function inputsAreNeverMutated(playout: Playout): void {
  const { options, history, states, events, random } = playout;
  const game = watched(playout);
  unchanged("Play mutates game.initial", playout.initial, playout.game.initial);
  if (toJson(states[0]) !== toJson(playout.initial)) {
    // Without `strict`, a note left on a state, such as a cache, passes if it makes no difference.
    if (options.strict) unchanged("Play mutates game.initial", playout.initial, states[0]);
    replayGivesTheSameGame(playout);
  }
  inspect(playout, (state, index) => {
    answers(game, state, history.at(index));
    if (options.strict) game.chanceOutcomes(state);
  });
  for (const event of options.strict ? sample(events, 30, random) : []) {
    for (const viewer of viewersOf(game)) game.viewEvent(event, viewer);
  }
}

/**
 * The first mutation in a trial that breaks the law above. Watching every call is slow, so it is
 * left until something has gone wrong.
 */
export function findMutation(trial: Trial): LawFailure | undefined {
  const failureOf = (game: Game): unknown => {
    try {
      const playout = playAtRandom({ ...trial, game });
      return after(playout.history, () => inputsAreNeverMutated(playout));
    } catch (failure) {
      return failure;
    }
  };
  if (!failureOf(trial.game)) return undefined;
  const failure = failureOf(watched(trial));
  const isMutation = failure instanceof LawFailure && failure.cause instanceof MutationError;
  return isMutation ? failure : undefined;
}
