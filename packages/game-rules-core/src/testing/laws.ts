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
import { randomPlayEnds } from "./ending-law.js";
import { reportOf } from "./failure.js";
import { breachFinder, type Check, type Finding } from "./find-breach.js";
import { impossibleOutcomesAreRefused } from "./impossible-outcomes-law.js";
import { inputsAreNeverMutated } from "./mutation-law.js";
import type { LawOptions } from "./options.js";
import { everythingSurvivesJson, replayGivesTheSameGame, rulesNeverThrow } from "./purity-laws.js";
import { Secrecy } from "./secrecy-law.js";
import { sampledStatesAgree, unknownViewersAreRefused } from "./view-laws.js";

/** One property that every game must have. */
export interface Law {
  /** What it demands, fit for a test's title. */
  readonly name: string;
  /**
   * Throws if the game breaks the law, unless the cause is a more basic law that it also breaks. The
   * error gives the seed and the set-up, and its `history()` gives the actions that lead to the fault.
   */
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
 * for (const law of gameLaws({ game: createGhostDoor() })) {
 *   test(law.name, law.check);
 * }
 * ```
 */
export function gameLaws<G extends Game>(lawOptions: LawOptions<G>): readonly Law[] {
  const given = lawOptions as unknown as LawOptions<Game>;
  const { seed = fc.readConfigureGlobal().seed ?? 0, strict = true } = given;
  const findBreach = breachFinder(given, seed);
  const all: Rule[] = [];

  /** @param restsOn - The laws which, if they are broken, may make this one fail through no fault of its own. */
  function rule(name: string, check: Check, restsOn: Rule[], lastly?: Rule["find"]): Rule {
    let result: [Finding | undefined] | undefined;
    const find = () => (result ??= [findBreach(check) ?? lastly?.()])[0];
    all.push({ name, find, restsOn });
    return all[all.length - 1];
  }

  const mutation = rule("inputs are never mutated", inputsAreNeverMutated, []);
  rule("the rules never throw", rulesNeverThrow, [mutation]);
  const pure = [mutation, rule("replay gives the same game", replayGivesTheSameGame, [mutation])];
  const json = rule("everything survives JSON", everythingSurvivesJson, pure);
  const listed = rule("every listed action is accepted", listedActionsAreAccepted, pure);
  const actors = rule("wrong actors are refused", wrongActorsAreRefused, pure);
  const legal = [...pure, listed, actors];
  const unlisted = rule(
    "an action that is not listed is refused",
    unlistedActionsAreRefused,
    legal,
  );
  const malformed = rule("malformed actions are refused", malformedActionsAreRefused, pure);
  rule("random play ends", randomPlayEnds, pure);
  const fair = [...pure, rule("chance's probabilities sum to 1", probabilitiesSumToOne, pure)];
  if (strict) {
    const seeded = rule("chance draws from its Random alone", chanceIsRepeatable, pure);
    const odds = rule("chance draws each outcome as often as listed", chanceDrawsAsListed, [
      ...fair,
      seeded,
    ]);
    rule("an impossible outcome is refused", impossibleOutcomesAreRefused, [
      ...fair,
      odds,
      malformed,
    ]);
    rule("parseAction gives a clean copy", parseActionCopies, [...pure, malformed]);
    rule("an unknown viewer is refused", unknownViewersAreRefused, pure);
  }

  const secrecy = new Secrecy();
  const playable = [...fair, listed, unlisted];
  const secrets = rule("secrets are kept", secrecy.check, playable, secrecy.untested);
  const games = "apply" in given.game ? [given.game] : fc.sample(given.game, { seed, numRuns: 1 });
  if (given.sampleState || games[0].sampleState) {
    rule("sampled states agree with the view", sampledStatesAgree, [...playable, json, secrets]);
  }

  const lawOf = (rule: Rule): Law => ({
    name: rule.name,
    check() {
      const found = rule.find();
      if (!found || rule.restsOn.some((other) => other.find())) return;
      // One exception reaches every law that calls the function, so only the first of them tells it.
      const earlier = all.slice(0, all.indexOf(rule));
      if (isException(found) && earlier.some((other) => isException(other.find()))) return;
      throw reportOf(found.breach, found.game, seed);
    },
  });
  return [...all.filter((rule) => rule !== secrets), secrets].map(lawOf);
}

/** A law as the suite keeps it. */
interface Rule {
  readonly name: string;
  /** Tries the law the first time that it is called, and remembers the answer. */
  readonly find: () => Finding | undefined;
  readonly restsOn: readonly Rule[];
}

const isException = (found: Finding | undefined) => found?.breach.cause !== undefined;
