import type { TrumpsSetup } from "../setup.js";
import { beatenByEach, beats } from "../strength.js";

/** How one card fares against each of the others, under the game's rules. A tie is not a win. */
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

export function cardBalances(setup: TrumpsSetup): CardBalance[] {
  const { cards, categories } = setup.theme;
  const others = cards.length - 1;
  return beatenByEach(setup).map((beats, card) => {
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

/** The cards that no other card beats in any category. */
export function unbeaten(setup: TrumpsSetup): number[] {
  const cards = [...setup.theme.cards.keys()];
  const losesTo = (card: number, other: number) =>
    setup.theme.categories.some((_, category) => beats(setup, other, card, category));
  return cards.filter((card) => !cards.some((other) => losesTo(card, other)));
}
