import type { Narration, Rulebook } from "game-rules-core";
import type { BattleshipGame } from "../battleship.js";
import type { BattleshipEvent } from "../events.js";
import type { BattleshipRules } from "../rules.js";
import { formatSquare } from "../square.js";
import { opponentOf } from "../state.js";
import { english, type BattleshipPhrases } from "./phrases.js";

/**
 * The rulebook's narration alone, for a page that tells a game which is played elsewhere. It bundles
 * none of the rules.
 *
 * @example
 * ```ts
 * import { rulesets } from "battleship-rules";
 * import { words } from "battleship-rules/rulebook";
 *
 * const narration = { setup: rulesets.standard, names: ["Ann", "Bo"] };
 * console.log(words.narrate([{ type: "tossed", first: 1 }], narration));
 * ```
 */
export const words: Pick<Rulebook<BattleshipGame, BattleshipPhrases>, "phrases" | "narrate"> = {
  phrases: english,
  narrate,
};

export function narrate(
  events: readonly BattleshipEvent[],
  { names, phrases }: Narration<BattleshipRules, BattleshipPhrases>,
): string[] {
  const wording = { ...english, ...phrases };
  return events.map((event) => tell(event, names, wording)).filter(Boolean);
}

function tell(
  event: BattleshipEvent,
  names: readonly string[],
  phrases: Required<BattleshipPhrases>,
): string {
  switch (event.type) {
    case "deployed":
      return phrases.deployed(names[event.seat], event.ship);
    case "tossed":
      return phrases.tossed(names[event.first]);
    case "fired": {
      const { shot } = event;
      const about = [
        names[shot.seat],
        formatSquare(shot.at),
        names[opponentOf(shot.seat)],
      ] as const;
      if (shot.result !== "sunk") return phrases[shot.result](...about);
      return shot.ship.name ? phrases.sunk(...about, shot.ship) : phrases.sunkAnonymously(...about);
    }
    default:
      return phrases[event.type](names[event.seat]);
  }
}
