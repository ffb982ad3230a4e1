// In a showdown with a super card, only the aces compete or, if there are none, only the super cards.
import type { TrumpsRules } from "./rules.js";
import type { Special, Theme } from "./theme.js";

/** The part of a set-up that decides which card beats which. */
export interface Ranking {
  readonly theme: Theme;
  readonly rules: TrumpsRules;
}

/** A card's mark, if the rules heed it. */
export const specialOf = ({ theme, rules }: Ranking, card: number) =>
  rules.superTrump ? theme.cards[card].special : undefined;

/** The kind that alone competes among cards with these marks, or `undefined` if all do. */
export function competingKind(marks: readonly (Special | undefined)[]): Special | undefined {
  if (!marks.includes("super")) return undefined;
  return marks.includes("ace") ? "ace" : "super";
}
