import { formatNumber } from "drawings/trumps";
import { viewOf, type Category, type Showdown, type Theme } from "trumps-rules";
import { COMPUTER, levels, PLAYER } from "./choices.js";
import { showdownOnTable, type Duel } from "./duel.js";

/** The players' names, by seat. */
export type Names = readonly [string, string];

export interface Telling {
  readonly headline: string;
  readonly detail: string;
}

/** At most six or seven characters, for where there is little room: 12.375, 38.4M. */
export function formatScore(score: number): string {
  const notation = score < 1e5 ? "standard" : score < 1e15 ? "compact" : "scientific";
  return (Math.round(score * 1e4) / 1e4).toLocaleString("en", {
    notation,
    maximumSignificantDigits: notation === "standard" ? 5 : 3,
    useGrouping: "min2",
  });
}

export const formatValue = (value: number, { unit }: Category) =>
  formatNumber(value) + (unit ? `\u00a0${unit}` : "");

export const counted = (count: number, noun: string) =>
  `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

export const namesOf = (name: string, { level }: Duel): Names => [name, levels[level].robot];

export function tellShowdown(showdown: Showdown, theme: Theme, names: Names): Telling {
  const { cards, chooser, tied, winner } = showdown;
  const category = theme.categories[showdown.category];
  const values = cards.map(
    ({ seat, value }) => `${names[seat]} has ${formatValue(value, category)}`,
  );
  const lowest = category.better === "lower" ? " (lowest wins)" : "";
  const taker = names[winner ?? chooser];
  return {
    headline: tied ? `A tie goes to ${taker}!` : `${taker} wins the cards!`,
    detail: `${category.name}${lowest}: ${values.join(", ")}.`,
  };
}

/** What is happening now. */
export function tell(duel: Duel, names: Names): Telling {
  const { setup, turn, card, glimpses, pileSizes } = viewOf(duel.match, PLAYER);
  const showdown = showdownOnTable(duel);
  if (showdown) return tellShowdown(showdown, setup.theme, names);

  if (turn.kind === "over") {
    const winner = turn.winners.at(0);
    if (winner === undefined) {
      return { headline: "It’s a draw!", detail: "You both have the same number of cards." };
    }
    const cards =
      turn.reason === "round-limit" ? `the most cards: ${pileSizes[winner]}` : "every card";
    const holder = winner === PLAYER ? "You have" : `Good try, ${names[PLAYER]}! The robot has`;
    return { headline: `${names[winner]} wins!`, detail: `${holder} ${cards}.` };
  }

  const cards = `${setup.theme.cards[card ?? 0].name} against ${glimpses[COMPUTER]}.`;
  return duel.phase === "choosing"
    ? { headline: `Your turn, ${names[PLAYER]}!`, detail: `${cards} Pick your best number.` }
    : { headline: `${names[COMPUTER]} is choosing…`, detail: cards };
}
