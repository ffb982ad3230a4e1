import type { EventOf, Rulebook } from "game-rules-core";
import { attempt, checkPlayers, checkRecord } from "game-rules-core/kit";
import { listCards } from "../cards/words.js";
import { heartsBot, ruleOfThumb } from "./bot.js";
import { costOf, createHearts, type HeartsGame } from "./game.js";

const seats = { min: 4, max: 4 };
const checkSetup = (input: unknown) => createHearts(checkRecord(input, "", ["goal"])).setup;

const english = {
  dealt: (player: string, cards: string) => `${player} is dealt ${cards}.`,
  chose: (player: string, card: string) => `${player} sets ${card} aside.`,
  passed: (player: string, cards: string, to: string) =>
    `${player} passes ${cards || "three cards"} to ${to}.`,
  played: (player: string, card: string) => `${player} plays ${card}.`,
  took: (player: string, points: number) =>
    `${player} takes the trick${points > 0 ? `, and ${points} point${points > 1 ? "s" : ""}` : ""}.`,
  shotTheMoon: (player: string) => `${player} shoots the moon!`,
  scored: (players: readonly string[], points: readonly number[]) =>
    `Points: ${players.map((player, seat) => `${player} ${points[seat]}`).join(", ")}.`,
  resigned: (player: string) => `${player} resigns.`,
};

function tell(event: EventOf<HeartsGame>, names: readonly string[], say: typeof english): string[] {
  if (event.type === "resigned") return [say.resigned(names[event.seat])];
  if (event.type === "scored") {
    const moon = event.moon === null ? [] : [say.shotTheMoon(names[event.moon])];
    return [...moon, say.scored(names, event.points)];
  }
  if (event.type !== "cards-moved") return [];

  const { from, to } = event;
  const seen = event.cards.filter((card) => card !== null);
  const cards = listCards(seen);
  if (from.pile === "hand" && to.pile === "trick") return [say.played(names[from.seat], cards)];
  if (to.pile === "taken") return [say.took(names[to.seat], costOf(seen))];
  if (from.pile === "passed" && to.pile === "hand") {
    return [say.passed(names[from.seat], cards, names[to.seat])];
  }
  if (!cards || to.seat === null) return [];
  return [(to.pile === "hand" ? say.dealt : say.chose)(names[to.seat], cards)];
}

/** The one option of `setupFor` is `goal`, the points that end the game. */
export const hearts: Rulebook<HeartsGame, typeof english> = {
  name: "hearts",
  parseSetup: (input) => attempt(() => checkSetup(input)),
  create: createHearts,
  seats,
  setupFor: (names, options = {}) =>
    attempt(() => {
      checkPlayers(names, seats);
      return checkSetup(options);
    }),
  bots: { easy: ruleOfThumb, standard: heartsBot({ iterations: 300 }) },
  defaultBot: "standard",
  phrases: english,
  narrate: (events, { names, phrases }) =>
    events.flatMap((event) => tell(event, names, { ...english, ...phrases })),
};
