import fc from "fast-check";
import type { Game } from "../contract/game.js";
import {
  listedActionsAreAccepted,
  malformedActionsAreRefused,
  parseActionCopies,
  unlistedActionsAreRefused,
  wrongActorsAreRefused,
} from "./action-laws.js";
import { chanceDrawsAsListed, chanceIsRepeatable, probabilitiesSumToOne } from "./chance-laws.js";
import { randomPlayEnds } from "./course-laws.js";
import { after } from "./failure.js";
import { impossibleOutcomesAreRefused } from "./impossible-outcomes-law.js";
import { copy } from "./json.js";
import { findMutation, inputsAreNeverMutated } from "./mutation-law.js";
import type { LawOptions } from "./options.js";
import { playAtRandom, type Playout } from "./playout.js";
import { everythingSurvivesJson, replayGivesTheSameGame } from "./purity-laws.js";
import { nothingIsHidden, secretsAreKept } from "./secrecy-law.js";
import { sampledStatesAgree, unknownViewersAreRefused } from "./view-laws.js";

/** One property that every game must have. */
export interface Law {
  /** What it demands, fit for a test's title. */
  readonly name: string;
  /** Throws if the game breaks the law, with the seed, the set-up and the actions that show it. */
  readonly check: () => void;
}

/**
 * The property tests of a game, to hand to any test runner.
 *
 * @example
 * ```ts
 * import { test } from "node:test";
 * import { gameLaws } from "game-rules-core/testing";
 * import { createGhostDoor } from "ghost-door";
 *
 * for (const law of gameLaws({ game: createGhostDoor(), redraw: "none", strict: true })) {
 *   test(law.name, law.check);
 * }
 * ```
 */
export function gameLaws<G extends Game>(lawOptions: LawOptions<G>): readonly Law[] {
  const options = lawOptions as unknown as LawOptions<Game>;
  const { redraw, sampleState, strict } = options;
  const forRandomPlay = randomPlay(options);
  const law = (name: string, holds: Check): Law => ({
    name,
    check: () => void forRandomPlay(holds),
  });

  function checkSecrecy(): void {
    if (redraw === "none") return void forRandomPlay(nothingIsHidden);
    let redrawn = false;
    const judged = forRandomPlay((playout) => {
      redrawn = secretsAreKept(playout, redraw) || redrawn;
    });
    if (judged && !redrawn) {
      throw new Error("redraw never changed a history, so secrecy went untested.");
    }
  }

  const strictLaws = [
    law("chance draws from its Random alone", chanceIsRepeatable),
    law("chance draws each outcome as often as listed", chanceDrawsAsListed),
    law("an impossible outcome is refused", impossibleOutcomesAreRefused),
    law("parseAction gives a clean copy", parseActionCopies),
    law("an unknown viewer is refused", unknownViewersAreRefused),
  ];
  return [
    law("every listed action is accepted", listedActionsAreAccepted),
    law("an action that is not listed is refused", unlistedActionsAreRefused),
    law("wrong actors are refused", wrongActorsAreRefused),
    law("malformed actions are refused", malformedActionsAreRefused),
    law("inputs are never mutated", inputsAreNeverMutated),
    law("everything survives JSON", everythingSurvivesJson),
    law("replay gives the same game", replayGivesTheSameGame),
    law("random play ends", randomPlayEnds),
    law("chance's probabilities sum to 1", probabilitiesSumToOne),
    ...(strict ? strictLaws : []),
    ...(sampleState
      ? [law("sampled states agree with the view", sampledStatesAgree(sampleState))]
      : []),
    { name: "secrets are kept", check: checkSecrecy },
  ];
}

type Check = (playout: Playout) => void;

/**
 * Makes a function that tries a check on random games, and returns whether it could judge them all.
 * It cannot where a mutation has spoilt the states, and leaves that to the law on mutation, which
 * plays the same games.
 */
function randomPlay(options: LawOptions<Game>): (holds: Check) => boolean {
  const initials = new WeakMap<Game, unknown>();
  return (holds) => {
    const { game, runs = 20, seed = fc.readConfigureGlobal().seed ?? 0 } = options;
    const games = ("apply" in game ? fc.constant(game) : game).map((game) => ({
      game,
      [fc.toStringMethod]: () => `${game.name} with ${JSON.stringify(game.setup)}`,
    }));
    let judged = true;
    const property = fc.property(games, fc.noShrink(fc.noBias(fc.integer())), ({ game }, seed) => {
      if (!initials.has(game)) initials.set(game, copy(game.initial));
      const trial = { game, initial: initials.get(game), options, seed };
      try {
        const playout = playAtRandom(trial);
        after(playout.history, () => holds(playout));
      } catch (failure) {
        const mutation = findMutation(trial);
        if (!mutation || holds === inputsAreNeverMutated) throw mutation ?? failure;
        judged = false;
      }
    });
    fc.assert(property, { seed, numRuns: runs, includeErrorInReport: true });
    return judged;
  };
}
