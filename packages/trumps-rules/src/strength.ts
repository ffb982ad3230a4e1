import type { Theme } from "./theme.js";
import { signOf } from "./values.js";

const BEST_CATEGORY = /* @__PURE__ */ Symbol.for("trumps-rules.bestCategory");

type RememberingTheme = Theme & { readonly [BEST_CATEGORY]?: (card: number) => number };

/** By category: how many cards of the theme this one beats. */
export function countBeaten({ cards, categories }: Theme, card: number): number[] {
  return categories.map((category, index) => {
    const sign = signOf(category);
    const own = sign * cards[card].values[index];
    let count = 0;
    for (const { values } of cards) if (own > sign * values[index]) count++;
    return count;
  });
}

export const indexOfMost = (counts: readonly number[]) => counts.indexOf(Math.max(...counts));

/**
 * Lets a set-up's theme, which is about to be frozen, work out each card's best category only once. A
 * bot has nowhere else to keep that, since a view is all it gets. JSON and copies leave the key out.
 */
export function rememberBestCategories(theme: Theme): Theme {
  const known: number[] = [];
  const value = (card: number) => (known[card] ??= indexOfMost(countBeaten(theme, card)));
  return Object.defineProperty(theme, BEST_CATEGORY, { value });
}

/** The category in which a card beats the most others, the first of them if there are several. */
export const bestCategory = (theme: RememberingTheme, card: number) =>
  theme[BEST_CATEGORY]?.(card) ?? indexOfMost(countBeaten(theme, card));
