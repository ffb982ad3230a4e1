import {
  createBattleship,
  eventsSince,
  formatView,
  playBots,
  seededRandom,
  startMatch,
  viewOf,
} from "battleship-rules";
import { bots } from "battleship-rules/bots";
import { battleship as rulebook } from "battleship-rules/rulebook";
import { abridge } from "./abridge.js";

export function battleship(seed: number): string[] {
  const game = createBattleship();
  const match = playBots(
    startMatch(game, { seed }),
    [bots.hunter, bots.random],
    seededRandom(seed),
  );
  const narration = { setup: game.setup, names: ["Seat 0", "Seat 1"] };
  return [
    "A hunting bot in seat 0 plays one that fires at random.",
    "",
    ...abridge(rulebook.narrate(eventsSince(match, 0, "spectator"), narration), "shots"),
    "",
    ...formatView(viewOf(match, "spectator")).split("\n"),
    "   (# ship, x hit, * sunk, o miss)",
  ];
}
