import type { TrumpsAction } from "../actions.js";
import { specialOf } from "../super-trump.js";
import type { Special } from "../theme.js";
import { signOf } from "../values.js";
import type { TrumpsView } from "../view.js";

/** What the other players may show next. */
interface Rivals {
  /** The top cards that have been shown before. */
  readonly known: readonly number[];
  /** How many other top cards there are. */
  readonly unknown: number;
  /** The cards that those are drawn from, each as likely as the next. */
  readonly unseen: readonly number[];
}

export function expert(view: TrumpsView): TrumpsAction {
  if (view.card === null) throw new RangeError("This viewer has no card to choose a category for.");
  const { cards, categories } = view.setup.theme;
  const own = cards[view.card].values;
  const rivals = rivalsOf(view);
  const likely = rivals.unknown > 0 ? [...rivals.known, ...rivals.unseen] : rivals.known;
  const tie = worthOfTie(view);
  const markOf = (card: number) => specialOf(view.setup, card);
  const mark = markOf(view.card);
  // Between a super card and any other, no points are at stake.
  const scored = likely.filter((card) => (markOf(card) === "super") === (mark === "super"));

  const options = categories.map((kind, category) => {
    const lead = (card: number) => signOf(kind) * (own[category] - cards[card].values[category]);
    const wins = chanceToLead(rivals, mark, markOf, (card) => lead(card) > 0);
    const ties = chanceToLead(rivals, mark, markOf, (card) => lead(card) >= 0) - wins;
    const margin = scored.reduce((sum, card) => sum + lead(card), 0);
    return { category, worth: wins + tie * ties, margin };
  });
  // Between equal chances, the margin wins more points or gives fewer away.
  options.sort((a, b) => b.worth - a.worth || b.margin - a.margin);
  return { type: "choose", category: options[0].category };
}

function rivalsOf({ viewer, card, piles, pot, setup }: TrumpsView): Rivals {
  const tops = piles.flatMap((pile, seat) => (seat === viewer ? [] : pile.slice(0, 1)));
  const known = tops.filter((top) => top !== null);
  const seen = new Set([card, ...pot, ...piles.flat()]);
  const unseen = [...setup.theme.cards.keys()].filter((other) => !seen.has(other));
  return { known, unknown: tops.length - known.length, unseen };
}

/** The chance that a card with this mark competes, and `leads` every other card that does. */
function chanceToLead(
  rivals: Rivals,
  mark: Special | undefined,
  markOf: (card: number) => Special | undefined,
  leads: (card: number) => boolean,
): number {
  const all = (holds: (card: number) => boolean) => chanceThatAll(rivals, holds);
  if (mark === "super")
    return all((card) => !markOf(card) || (markOf(card) === mark && leads(card)));
  const withoutSuper = all((card) => markOf(card) !== "super" && leads(card));
  if (mark !== "ace") return withoutSuper;
  // With a super card among the rivals, an ace need only lead the other aces.
  const leadsAces = (card: number) => markOf(card) !== "ace" || leads(card);
  const withSuper = all(leadsAces) - all((card) => markOf(card) !== "super" && leadsAces(card));
  return withoutSuper + withSuper;
}

function chanceThatAll({ known, unknown, unseen }: Rivals, holds: (card: number) => boolean) {
  if (!known.every(holds)) return 0;
  const good = unseen.filter(holds).length;
  let chance = 1;
  for (let drawn = 0; drawn < unknown; drawn++) chance *= (good - drawn) / (unseen.length - drawn);
  return chance;
}

/** As a share of a win. A pot is counted as anybody's. */
function worthOfTie({ viewer, pileSizes, setup: { rules } }: TrumpsView): number {
  if (rules.tie === "pot") return 1 / pileSizes.filter((size) => size > 0).length;
  return rules.tie === viewer ? 1 : 0;
}
