import fc from "fast-check";
import type { Game } from "../contract/game.js";
import { breachAfter, type Breach } from "./failure.js";
import { copy } from "./json.js";
import type { LawOptions } from "./options.js";
import { playAtRandom, type Playout, type Trial } from "./playout.js";

export const DEFAULT_RUNS = 20;

/** Shrinking stops after this many games, or this many actions in all. */
const [SHRINK_GAMES, SHRINK_ACTIONS] = [100, 2000];

/** Throws if one game of random play breaks a law. */
export type Check = (playout: Playout) => void;

export interface Finding {
  readonly breach: Breach;
  readonly game: Game;
}

/** Makes a function that tries a check on random games. Every check meets the same games. */
export function breachFinder(options: LawOptions<Game>, seed: number) {
  const { game, runs = DEFAULT_RUNS } = options;
  const games = "apply" in game ? fc.constant(game) : game;
  const initials = new WeakMap<Game, unknown>();

  return (check: Check): Finding | undefined => {
    let found: { trial: Trial; breach: Breach } | undefined;
    let isEndless = false;
    const property = fc.property(games, fc.noShrink(fc.noBias(fc.integer())), (game, seed) => {
      // One endless game already fails a law, and more of them would only take long.
      if (isEndless && !found) return true;
      if (!initials.has(game)) initials.set(game, copy(game.initial));
      const trial = { game, initial: initials.get(game), options, seed };
      const playout = playAtRandom(trial);
      isEndless ||= playout.isEndless;
      const breach = breachIn(playout, check);
      if (breach) found = { trial, breach };
      return !breach;
    });
    // fast-check shrinks a generated set-up, so the last trial that fails has the simplest one.
    const details = fc.check(property, { seed, numRuns: runs });
    if (found) return { game: found.trial.game, breach: shrink(found.trial, found.breach, check) };
    if (details.failed) throw new Error(fc.defaultReportMessage(details));
    return undefined;
  };
}

function breachIn(playout: Playout, check: Check): Breach | undefined {
  try {
    check(playout);
    return undefined;
  } catch (error) {
    return breachAfter(playout.history, error);
  }
}

/**
 * Looks for a breach with a shorter history. Taking an action out of a history seldom leaves a legal
 * one. So it alternates between inspecting the same game at earlier positions and playing a new, shorter game.
 */
function shrink(trial: Trial, breach: Breach, check: Check): Breach {
  const lengthOf = ({ history }: Breach) => history?.length ?? 0;
  for (let games = 1, actions = 0; games <= SHRINK_GAMES && actions < SHRINK_ACTIONS; games++) {
    const length = lengthOf(breach);
    if (length === 0) break;
    const seed = games % 2 === 1 ? trial.seed : trial.seed + games;
    const other = { ...trial, seed, length, inspection: games };
    const found = breachIn(playAtRandom(other), check);
    if (found && lengthOf(found) < length) [trial, breach] = [other, found];
    actions += length;
  }
  return breach;
}
