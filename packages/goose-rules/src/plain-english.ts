import type { SpecialSquare } from "./events.js";
import type { Phrases } from "./phrases.js";

/** "1, 2 and 3". */
function listed(numbers: readonly number[], conjunction: string): string {
  return numbers.join(", ").replace(/, (?=\d+$)/, ` ${conjunction} `);
}

/** Good up to 20, which is more than can play. */
const ordinal = (place: number) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

/** As it is called in the middle of a sentence. A jump may have no name. */
function nameOf({ kind, name }: SpecialSquare): string | undefined {
  if (kind === "goose") return "a goose";
  return kind === "inn" ? "the inn" : name?.replace(/^(The|An?) /, (word) => word.toLowerCase());
}

/**
 * Phrases in plain English, for any board. A jump whose name has "ladder" in it is climbed, and one with
 * "snake" or "chute" is slid down.
 *
 * @example
 * ```ts
 * import { boards, createGoose, eventsSince, narrate, plainEnglish, play, startMatch, unwrap } from "goose-rules";
 *
 * const players = ["Ann", "Bo"];
 * const start = startMatch(createGoose({ players, board: boards.snakesAndLadders }), "manual");
 * const match = unwrap(play(start, 0, { type: "roll" }, { outcome: { type: "dice", dice: [4] } }));
 * console.log(narrate(eventsSince(match, 0, "spectator"), players, plainEnglish));
 * // Ann rolls 4. Ann moves from 0 to 4, a ladder. Ann climbs up to 14.
 * ```
 */
export const plainEnglish: Readonly<Required<Phrases>> = /* @__PURE__ */ Object.freeze<
  Required<Phrases>
>({
  square(number, special) {
    const name = special && nameOf(special);
    return name ? `${number}, ${name}` : `${number}`;
  },
  rolled: (player, dice) => `${player} rolls ${listed(dice, "and")}.`,
  moved: ({ player, from, to }) => `${player} moves from ${from} to ${to}.`,
  movedAgain: ({ player, to }) => `${player} moves as far again, to ${to}.`,
  bounced: ({ player, to }) => `That is too far, so ${player} bounces back to ${to}.`,
  jumped({ player, to }, { name = "", backwards } = { name: "", backwards: false }) {
    if (backwards)
      return `${player} ${/snake|chute/i.test(name) ? "slides down" : "goes back"} to ${to}.`;
    return `${player} ${/ladder/i.test(name) ? "climbs up" : "jumps"} to ${to}.`;
  },
  pranked: ({ player, from, to }) => `${player} was on ${from}, and is sent to ${to}.`,
  blocked: ({ player, from, to }, by) =>
    `${by} is already on ${from}, so ${player} returns to ${to}.`,
  overshot: (player, at) => `That would pass the goal, so ${player} stays on ${at}.`,
  skipped: (player, cause) =>
    cause.kind === "inn"
      ? `${player} misses a turn for the inn.`
      : `${player} is held in ${nameOf(cause)}, and misses a turn.`,
  won: (player) => `${player} wins!`,
  drawn: () => "Nobody can reach the goal. It is a draw.",
  opened: ({ player, to }, dice) =>
    `From the start, a throw of ${listed(dice, "and")} is special: ${player} leaps straight to ${to}.`,
  waited: (player, needs) => `${player} needs a throw of ${listed(needs, "or")} to start.`,
  throwsAgain: (player) => `${player} throws again.`,
  tossed: (player) => `${player} wins the toss, and goes first.`,
  resigned: (player) => `${player} leaves the game.`,
  placed: (player, place, cause) =>
    `${player} ${cause === "stuck" ? "cannot reach the goal, and " : ""}comes ${ordinal(place)}.`,
  alreadyFinished: (player) => `${player} has already finished.`,
  notYourTurn: (player, mover) => `It is ${mover}'s turn${player ? `, not ${player}'s` : ""}.`,
  notPlaying: (player) => `${player} has left the game.`,
  gameOver: (winner) => `The game is over: ${winner ?? "nobody"} has won.`,
});
