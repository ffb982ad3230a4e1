import { berthChances, checkSamples, squareChances } from "../inference/berth-chances.js";
import { readClues } from "../inference/clues.js";
import { scaleSamples } from "../inference/effort.js";
import { best, botThatAims, type BattleshipBot } from "./bot.js";
import { endgameShots } from "./endgame.js";
import { patternValues } from "./pattern.js";

/** Ships that may touch hardly constrain each other, so a few layouts say as much as many. */
const USUAL_SAMPLES = { none: 1000, corners: 1000, any: 150 };

/** The endgame's time grows far faster than its layouts, so more `samples` never raise this. */
const MAX_ENDGAME_LAYOUTS = 1000;

/** Settings for {@link createExpert}. */
export interface ExpertOptions {
  /**
   * How many layouts to draw for each shot, from 1 to 100,000. Time grows about in
   * proportion, or less: more than the default does not enlarge the search of the last few layouts.
   *
   * @defaultValue 1,000, or 150 where ships may touch anywhere; fewer in proportion for more than ten ships or a hundred squares
   */
  readonly samples?: number | undefined;
}

/**
 * The expert, with an effort of your choice. Effort is a count and never a time, so the same view and
 * the same random numbers give the same shot on any machine.
 *
 * @throws A `RangeError` if `samples` is out of range.
 * @example
 * ```ts
 * import { createBattleship, playBots, seededRandom, startMatch } from "battleship-rules";
 * import { bots, createExpert } from "battleship-rules/bots";
 *
 * const hasty = createExpert({ samples: 50 });
 * const match = startMatch(createBattleship(), { seed: 1 });
 * console.log(playBots(match, [hasty, bots.hunter], seededRandom(2)).turn);
 * ```
 */
export function createExpert({ samples }: ExpertOptions = {}): BattleshipBot {
  if (samples !== undefined) checkSamples(samples);
  return botThatAims((view, owner, random) => {
    const clues = readClues(view, owner);
    const { touching } = view.rules;
    const effort = samples ?? scaleSamples(USUAL_SAMPLES[touching], view.rules);
    const layouts = Math.min(effort, scaleSamples(MAX_ENDGAME_LAYOUTS, view.rules));
    const endgame = touching === "any" ? undefined : endgameShots(clues, layouts);
    if (endgame) return endgame;

    // Where ships keep apart, each sinking clears the water around it, and a pattern gains nothing.
    const appraise = touching === "any" ? patternValues : squareChances;
    const values = appraise(clues, berthChances(clues, effort, random));
    const unfired = [...clues.results.keys()].filter((square) => !clues.results[square]);
    return best(unfired, (square) => values[square]);
  });
}
