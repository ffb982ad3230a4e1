// How cards fare against each other, one against one.
import { specialOf, type Ranking } from "./super-trump.js";
import type { Special } from "./theme.js";
import { signOf } from "./values.js";

const BEST_CATEGORIES = /* @__PURE__ */ Symbol();

/** Whether a card wins by its mark, whatever the values. */
const trumps = (one: Special | undefined, other: Special | undefined) =>
  one === "super" ? other === undefined : one === "ace" && other === "super";

export function beats(setup: Ranking, one: number, other: number, category: number): boolean {
  const mark = specialOf(setup, one);
  const otherMark = specialOf(setup, other);
  if ((mark === "super") !== (otherMark === "super")) return trumps(mark, otherMark);
  const { cards, categories } = setup.theme;
  const lead = cards[one].values[category] - cards[other].values[category];
  return signOf(categories[category]) * lead > 0;
}

/** By card, then by category: how many cards of the theme it beats. */
export function beatenByEach(setup: Ranking): number[][] {
  const { cards, categories } = setup.theme;
  const marks = cards.map((_, card) => specialOf(setup, card));
  const columns = categories.map((category, index) => {
    const strengths = cards.map(({ values }) => signOf(category) * values[index]);
    // Values count among the super cards and among the rest, but not between the two.
    const supers = countWeaker(strengths.filter((_, card) => marks[card] === "super"));
    const rest = countWeaker(strengths.filter((_, card) => marks[card] !== "super"));
    return strengths.map((own, card) => (marks[card] === "super" ? supers : rest).get(own) ?? 0);
  });
  return marks.map((mark, card) => {
    const trumped = mark ? marks.filter((other) => trumps(mark, other)).length : 0;
    return columns.map((column) => column[card] + trumped);
  });
}

function countWeaker(strengths: readonly number[]): Map<number, number> {
  const weaker = new Map<number, number>();
  Float64Array.from(strengths)
    .sort()
    .forEach((strength, place) => {
      if (!weaker.has(strength)) weaker.set(strength, place);
    });
  return weaker;
}

/** The same for a single card, which needs no sorting. */
function beatenBy(setup: Ranking, card: number): number[] {
  const { cards, categories } = setup.theme;
  return categories.map(
    (_, category) => cards.filter((_, other) => beats(setup, card, other, category)).length,
  );
}

/**
 * Gives a set-up, which is about to be frozen, a place to keep each card's best category. A bot has
 * nowhere else, since a view is all that it gets. JSON and copies leave it out.
 */
export const rememberBestCategories = <Setup extends Ranking>(setup: Setup) =>
  Object.defineProperty(setup, BEST_CATEGORIES, { value: [] });

/** The category in which a card beats the most others, the first of them if there are several. */
export function bestCategory(
  setup: Ranking & { readonly [BEST_CATEGORIES]?: number[] },
  card: number,
): number {
  const known = setup[BEST_CATEGORIES];
  if (!known) return indexOfMost(beatenBy(setup, card));
  if (known.length === 0) known.push(...beatenByEach(setup).map(indexOfMost));
  return known[card];
}

const indexOfMost = (counts: readonly number[]) => counts.indexOf(Math.max(...counts));
