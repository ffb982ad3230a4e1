import type { TrumpsEnding } from "../events.js";
import type { Category, Special } from "../theme.js";

/** One card of a showdown, in words. */
export interface ToldCard {
  /** Whose it was. */
  readonly player: string;
  /** The card's name. */
  readonly card: string;
  /** Its value, as {@link TrumpsPhrases.value} puts it. */
  readonly value: string;
  /** Its mark, if a Super Trump is in the showdown. */
  readonly special?: Special | undefined;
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
  /** The best value takes the cards, and `fromPot` more. With `special`, only cards of that kind competed. */
  took(player: string, points: number, fromPot: number, special?: Special): string;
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
  won(player: string, reason?: TrumpsEnding): string;
  /** The game is over, and has none. The draw is between `players`: any others have lost. */
  drawn(reason?: TrumpsEnding, players?: readonly string[]): string;
}

/** Never rounded, since two values that differ must not look like a tie. Years stay as they are. */
const inDigits = (number: number) =>
  String(number).replace(/(?<=^-?)\d{5,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));

const inMoney = (amount: number, sign: string) =>
  (amount < 0 ? "-" : "") + sign + inDigits(Math.abs(amount)).replace(/\.\d$/, "$&0");

const counted = (count: number, noun: string) =>
  `${inDigits(count)} ${noun}${count === 1 ? "" : "s"}`;

const listed = (names: readonly string[]) => `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;

const SPECIALS = { super: "Super Trump", ace: "ace" };

const ENDINGS: Record<TrumpsEnding, string> = {
  "last-with-cards": "Nobody else has any cards",
  resignation: "Nobody else is left in the game",
  "no-cards-left": "The tie leaves nobody with a card",
  "round-limit": "That was the last round, so the most cards win",
  agreement: "All who are still in agree to stop, so the most cards win",
};

export const english: TrumpsPhrases = {
  tossed: (player) => `${player} wins the toss, and chooses first.`,
  dealt: (hands) =>
    `The cards are dealt: ${hands.map(({ player, cards }) => `${cards} to ${player}`).join(", ")}.`,
  value(value, { unit = "" }) {
    if (/^[A-Z]{0,2}\p{Sc}$/u.test(unit)) return inMoney(value, unit);
    return inDigits(value) + (unit ? ` ${unit}` : "");
  },
  compared(chooser, { name, better }, cards) {
    const shown = cards.map(
      ({ player, card, value, special }) =>
        `${player} has ${value} (${card}${special ? `, ${SPECIALS[special]}` : ""})`,
    );
    return `${chooser} picks ${name}${better === "lower" ? ", lowest wins" : ""}: ${shown.join(", ")}.`;
  },
  took(player, points, fromPot, special) {
    const pot = fromPot > 0 ? ` and the pot of ${fromPot},` : "";
    const why =
      special &&
      { super: "A Super Trump beats all but an ace", ace: "An ace beats a Super Trump" }[special];
    const score = special && points === 0 ? "nothing" : counted(points, "point");
    return `${why ? `${why}: ` : ""}${player} takes the cards${pot} and scores ${score}.`;
  },
  tookTie: (player) => `It is a tie, so ${player} takes the cards.`,
  potted: () => "It is a tie, so the cards go to the pot.",
  out: (player) => `${player} is out of cards.`,
  resigned: (player) => `${player} resigns.`,
  offeredToStop: (player) => `${player} is willing to stop here, the most cards winning.`,
  won: (player, reason) => `${reason ? `${ENDINGS[reason]}. ` : ""}${player} wins.`,
  drawn(reason, players = []) {
    if (!reason) return "It is a draw.";
    if (players.length === 0) return `${ENDINGS[reason]}. Nobody wins.`;
    return `${ENDINGS[reason]}. ${listed(players)} share a draw.`;
  },
};
