import { range } from "../kit/lists.js";
import { join, type Clues } from "./clues.js";
import { indexOfCard } from "./deck.js";
import { nameOf, sees, type Memory, type Pile, type Piles, type Pool } from "./piles.js";
import { poolsAtStart } from "./pools.js";

/** How the cards lie before any shuffle. Everybody knows all of it. */
export interface Start {
  /** By the pile's index. */
  readonly cards: readonly (readonly unknown[])[];
  /** By seat, with the spectator's last. */
  readonly memories: readonly Memory[];
  readonly pools: readonly (readonly Pool[])[];
}

export function startOf(piles: Piles, seats: number): Start {
  const { deck, stock } = piles;
  const rest = [...deck.cards];
  const take = (card: unknown, pile: Pile) => {
    const at = indexOfCard(rest, card);
    if (at >= 0) return rest.splice(at, 1)[0];
    throw new RangeError(
      `The deck has too few of ${JSON.stringify(card)} to start ${nameOf(pile)} with.`,
    );
  };
  const all = piles.all(seats);
  const cards = all.map((pile) => {
    if (pile.name === stock.name) return rest;
    const given = Object.hasOwn(piles.start, pile.name) ? piles.start[pile.name] : [];
    const named = typeof given === "function" ? given(pile.seat ?? 0) : given;
    const taken = named.map((card) => take(card, pile));
    return pile.seenBy === "owner" ? deck.sorted(taken) : taken;
  });
  const clues = all.map((pile): Clues => {
    const lying = cards[pile.index];
    if (lying.length > 0 && pile.seenBy === "nobody") {
      return [{ count: lying.length, among: deck.where((face) => lying.includes(face)) }];
    }
    return join(
      [],
      lying.map((card) => deck.clueTo(card)),
      true,
    );
  });
  const viewers = [...range(seats), "spectator" as const];
  const memories = viewers.map((viewer) =>
    all.map((pile) => (sees(viewer, pile) ? [] : clues[pile.index])),
  );
  const pools = viewers.map((viewer) => poolsAtStart(deck, viewer, all, cards));
  return { cards, memories, pools };
}
