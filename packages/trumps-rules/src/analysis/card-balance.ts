import { beatenByEach } from "../strength.js";
import type { Theme } from "../theme.js";
import { signOf } from "../values.js";

/** How one card fares against each of the others. A tie is not a win. */
export interface CardBalance {
  /** Its index in the theme. */
  readonly card: number;
  /** What it shows. */
  readonly name: string;
  /** By category: how many other cards it beats. */
  readonly beats: readonly number[];
  /** The category in which it beats the most cards, the first of them if there are several. */
  readonly bestCategory: number;
  /** The share of the other cards that it beats in its best category, from 0 to 1. */
  readonly strength: number;
  /** The same share over all categories, which counts when another player chooses. */
  readonly averageStrength: number;
}

export function cardBalances(theme: Theme): CardBalance[] {
  const { cards, categories } = theme;
  const others = cards.length - 1;
  return beatenByEach(theme).map((beats, card) => {
    const { name } = cards[card];
    const most = Math.max(...beats);
    const total = beats.reduce((sum, count) => sum + count);
    return {
      card,
      name,
      beats,
      bestCategory: beats.indexOf(most),
      strength: most / others,
      averageStrength: total / (others * categories.length),
    };
  });
}

/** The cards that no other card beats in any category or, with `way` -1, that beat no other. */
export function unbeaten({ cards, categories }: Theme, way: 1 | -1 = 1): number[] {
  const signs = categories.map((category) => way * signOf(category));
  const best = signs.map((sign, index) =>
    Math.max(...cards.map(({ values }) => sign * values[index])),
  );
  return cards.flatMap(({ values }, card) =>
    signs.every((sign, index) => sign * values[index] === best[index]) ? [card] : [],
  );
}
