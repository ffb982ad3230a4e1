import type { Theme } from "./theme.js";
import { signOf } from "./values.js";

const BEST_CATEGORIES = /* @__PURE__ */ Symbol();

/** By card, then by category: how many cards of the theme it beats. */
export function beatenByEach({ cards, categories }: Theme): number[][] {
  const columns = categories.map((category, index) => {
    const strengths = cards.map(({ values }) => signOf(category) * values[index]);
    const weaker = new Map<number, number>();
    Float64Array.from(strengths)
      .sort()
      .forEach((strength, place) => {
        if (!weaker.has(strength)) weaker.set(strength, place);
      });
    return strengths.map((strength) => weaker.get(strength) ?? 0);
  });
  return cards.map((_, card) => columns.map((column) => column[card]));
}

/** The same for a single card, which needs no sorting. */
function beatenBy({ cards, categories }: Theme, card: number): number[] {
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
  const known = theme[BEST_CATEGORIES];
  if (!known) return indexOfMost(beatenBy(theme, card));
  if (known.length === 0) known.push(...beatenByEach(theme).map(indexOfMost));
  return known[card];
}

const indexOfMost = (counts: readonly number[]) => counts.indexOf(Math.max(...counts));
