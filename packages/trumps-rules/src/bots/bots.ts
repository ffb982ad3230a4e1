import type { Random } from "game-rules-core";
import type { TrumpsAction } from "../actions.js";
import { defaultComputer } from "../computer.js";
import type { TrumpsView } from "../view.js";
import { expert } from "./expert.js";

const random = ({ setup }: TrumpsView, source: Random): TrumpsAction => ({
  type: "choose",
  category: source.int(0, setup.theme.categories.length - 1),
});

/**
 * Three levels of computer player, for any theme, in a duel or round a table. None looks at the name
 * of another player's card, even where the rules give it a glimpse.
 *
 * @example
 * ```ts
 * import { createTrumps, playBots, startMatch } from "trumps-rules";
 * import { bots } from "trumps-rules/bots";
 * import { animals } from "trumps-rules/themes";
 *
 * const match = startMatch(createTrumps({ theme: animals }));
 * console.log(playBots(match, [bots.expert, bots.standard]).turn);
 * ```
 */
export const bots: {
  /** Picks any category. */
  readonly random: (view: TrumpsView, random: Random) => TrumpsAction;
  /** Picks the category in which its card beats the most cards of the theme: `defaultComputer`. */
  readonly standard: (view: TrumpsView, random: Random) => TrumpsAction;
  /** Remembers where shown cards lie, and picks the category most likely to take this showdown. */
  readonly expert: (view: TrumpsView, random: Random) => TrumpsAction;
} = /* @__PURE__ */ Object.freeze({ random, standard: defaultComputer, expert });
