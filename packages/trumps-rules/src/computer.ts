import type { TrumpsAction } from "./actions.js";
import { bestCategory } from "./strength.js";
import type { TrumpsView } from "./view.js";

/**
 * The default computer player. It picks the category in which its card beats the most cards of
 * the theme, the first of them if there are several. `trumps-rules/bots` has other levels.
 *
 * @throws If the viewer has no card to play.
 * @example
 * ```ts
 * import { createTrumps, defaultComputer, playBots, startMatch } from "trumps-rules";
 * import { soccerPlayers } from "trumps-rules/themes";
 *
 * const match = startMatch(createTrumps({ theme: soccerPlayers }));
 * console.log(playBots(match, [defaultComputer, defaultComputer]).turn);
 * ```
 */
export function defaultComputer({ card, setup }: TrumpsView): TrumpsAction {
  if (card === null) throw new RangeError("This viewer has no card to choose a category for.");
  return { type: "choose", category: bestCategory(setup, card) };
}
