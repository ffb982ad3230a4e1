import type { Theme } from "./theme.js";
import { signOf } from "./values.js";

const BEST_CATEGORIES = /* @__PURE__ */ Symbol();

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

/**
 * Gives a set-up's theme, which is about to be frozen, a place to keep each card's best category. A bot
 * has nowhere else, since a view is all that it gets. JSON and copies leave it out.
 */
export const rememberBestCategories = (theme: Theme) =>
  Object.defineProperty(theme, BEST_CATEGORIES, { value: [] });

/** The category in which a card beats the most others, the first of them if there are several. */
export function bestCategory(
  theme: Theme & { readonly [BEST_CATEGORIES]?: number[] },
  card: number,
): number {
  return ((theme[BEST_CATEGORIES] ?? [])[card] ??= indexOfMost(countBeaten(theme, card)));
}

const indexOfMost = (counts: readonly number[]) => counts.indexOf(Math.max(...counts));
