import type { Seat } from "game-rules-core";
import { deepFreeze } from "game-rules-core/kit";

/** A rule set, as data. Spread one of {@link rulesets} to vary it. */
export interface TrumpsRules {
  /**
   * The seats that see the names of the other top cards. The deck is public, so a name gives away the
   * card's values: it is a help for somebody who plays the computer.
   */
  readonly glimpse: readonly Seat[];
  /**
   * Who gets the cards when the best value is shared: the chooser's opponent, a given seat, or a pot
   * for the next winner. With more than two players it must be the pot.
   */
  readonly tie: "opponent" | "pot" | Seat;
  /** Whether the cards must divide evenly among the players. */
  readonly equalShares: boolean;
  /** After this many showdowns, up to 100,000, the most cards win. Play can cycle for ever without it. */
  readonly maxRounds: number;
  /**
   * Whether a card's `special` counts. In a showdown with a super card, only the aces compete or, if
   * there are none, only the super cards. A card that competes alone wins, and scores nothing.
   *
   * @defaultValue false
   */
  readonly superTrump?: boolean;
}

/**
 * The rule sets that come with the package.
 *
 * @example
 * ```ts
 * import { createTrumps, rulesets } from "trumps-rules";
 * import { soccerPlayers } from "trumps-rules/themes";
 *
 * createTrumps({ theme: soccerPlayers, rules: { ...rulesets.table, maxRounds: 50 }, players: 4 });
 * ```
 */
export const rulesets: {
  /** Two players with equal shares. The chooser loses a tie. */
  readonly duel: TrumpsRules;
  /** Two to six players, who see only their own card. A tie goes to the pot. */
  readonly table: TrumpsRules;
} = /* @__PURE__ */ deepFreeze({
  duel: { glimpse: [], tie: "opponent", equalShares: true, maxRounds: 1000 },
  table: { glimpse: [], tie: "pot", equalShares: false, maxRounds: 1000 },
});
