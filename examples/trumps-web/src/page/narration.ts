import { formatNumber, formatValue } from "drawings/trumps";
import { viewOf, type TrumpsEvent } from "trumps-rules";
import { words, type TrumpsPhrases } from "trumps-rules/rulebook";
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

export const counted = (count: number, noun: string) =>
  `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

export const namesOf = (name: string, { level }: Duel): Names => [name, levels[level].robot];

/** Shorter than the rulebook's own, for a young reader who has the cards in front of them. */
const phrases: Partial<TrumpsPhrases> = {
  value: (value, { unit }) => formatValue(value, unit).join("\u00a0").trim(),
  compared(_, { name, better }, cards) {
    const values = cards.map(({ player, value }) => `${player} has ${value}`);
    return `${name}${better === "lower" ? " (lowest wins)" : ""}: ${values.join(", ")}.`;
  },
  took: (player, _points, _fromPot, special) =>
    special
      ? `${player} wins with ${special === "super" ? "a Super Trump" : "an ace"}!`
      : `${player} wins the cards!`,
  tookTie: (player) => `A tie goes to ${player}!`,
  won: (player) => `${player} wins!`,
  drawn: () => "It’s a draw!",
};

/** What is happening now. */
export function tell(duel: Duel, names: Names): Telling {
  const { setup, turn, card, glimpses, pileSizes } = viewOf(duel.match, PLAYER);
  const narrate = (event: TrumpsEvent) => words.narrate([event], { setup, names, phrases });
  const showdown = showdownOnTable(duel);
  if (showdown) {
    const [detail, headline] = narrate(showdown);
    return { headline, detail };
  }

  if (turn.kind === "over") {
    const seat = turn.winners.at(0);
    const [headline] = narrate(seat === undefined ? { type: "drawn" } : { type: "won", seat });
    if (seat === undefined) return { headline, detail: "You both have the same number of cards." };
    const cards = pileSizes.includes(0) ? "every card" : `the most cards: ${pileSizes[seat]}`;
    const holder = seat === PLAYER ? "You have" : `Good try, ${names[PLAYER]}! The robot has`;
    return { headline, detail: `${holder} ${cards}.` };
  }

  const cards = `${setup.theme.cards[card ?? 0].name} against ${glimpses[COMPUTER]}.`;
  return duel.phase === "choosing"
    ? { headline: `Your turn, ${names[PLAYER]}!`, detail: `${cards} Pick your best number.` }
    : { headline: `${names[COMPUTER]} is choosing…`, detail: cards };
}
