import type { Category } from "../theme.js";

/** One card of a showdown, in words. */
export interface ToldCard {
  /** Whose it was. */
  readonly player: string;
  /** The card's name. */
  readonly card: string;
  /** Its value, as {@link TrumpsPhrases.value} puts it. */
  readonly value: string;
}

/**
 * The wording of a narration. A showdown takes two lines: `compared`, then `took`, `tookTie` or
 * `potted`. Any other event takes one. An empty line is left out.
 */
export interface TrumpsPhrases {
  /** Chance picks who chooses first. */
  tossed(player: string): string;
  /** The cards are dealt. */
  dealt(hands: readonly { readonly player: string; readonly cards: number }[]): string;
  /** A card's value, with its unit. */
  value(value: number, category: Category): string;
  /** A category is named, and the top cards are shown, in seat order. */
  compared(chooser: string, category: Category, cards: readonly ToldCard[]): string;
  /** The best value takes the cards, and `fromPot` more. */
  took(player: string, points: number, fromPot: number): string;
  /** The rules give a tie to this player. */
  tookTie(player: string): string;
  /** A tie sends the cards to the pot. */
  potted(): string;
  /** A player has run out of cards. */
  out(player: string): string;
  /** A player gives up. */
  resigned(player: string): string;
  /** A player would stop here, the most cards winning. */
  offeredToStop(player: string): string;
  /** The game is over, and has a winner. */
  won(player: string): string;
  /** The game is over, and has none. */
  drawn(): string;
}

/** Never rounded, since two values that differ must not look like a tie. Years stay as they are. */
const inDigits = (number: number) =>
  String(number).replace(/(?<=^-?)\d{5,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));

const counted = (count: number, noun: string) =>
  `${inDigits(count)} ${noun}${count === 1 ? "" : "s"}`;

export const english: TrumpsPhrases = {
  tossed: (player) => `${player} wins the toss, and chooses first.`,
  dealt: (hands) =>
    `The cards are dealt: ${hands.map(({ player, cards }) => `${cards} to ${player}`).join(", ")}.`,
  value: (value, { unit }) => inDigits(value) + (unit ? ` ${unit}` : ""),
  compared(chooser, { name, better }, cards) {
    const shown = cards.map(({ player, card, value }) => `${player} has ${value} (${card})`);
    return `${chooser} picks ${name}${better === "lower" ? ", lowest wins" : ""}: ${shown.join(", ")}.`;
  },
  took(player, points, fromPot) {
    const pot = fromPot > 0 ? ` and the pot of ${fromPot},` : "";
    return `${player} takes the cards${pot} and scores ${counted(points, "point")}.`;
  },
  tookTie: (player) => `It is a tie, so ${player} takes the cards.`,
  potted: () => "It is a tie, so the cards go to the pot.",
  out: (player) => `${player} is out of cards.`,
  resigned: (player) => `${player} resigns.`,
  offeredToStop: (player) => `${player} is willing to stop here, the most cards winning.`,
  won: (player) => `${player} wins.`,
  drawn: () => "It is a draw.",
};
