// Run in an empty project, on the packages as installed from the registry.
import { createBattleship } from "battleship-rules";
import { bots } from "battleship-rules/bots";
import { playBots, seededRandom, startMatch } from "game-rules-core";
import "game-rules-rooms/host";
import { createGhostDoor } from "ghost-door";
import { createGoose } from "goose-rules";
import { Terminal } from "nullables/node";
import { createTrumps, defaultComputer } from "trumps-rules";
import { animals } from "trumps-rules/themes";

const terminal = Terminal.create();
for (const [game, bot] of [
  [createGoose({ players: ["Ann", "Bo"] }), () => ({ type: "roll" })],
  [createBattleship(), bots.hunter],
  [createTrumps({ theme: animals }), defaultComputer],
  [createGhostDoor(), () => ({ type: "open", door: 1 })],
]) {
  const { turn } = playBots(startMatch(game, { seed: 1 }), [bot, bot], seededRandom(1));
  terminal.writeLine(`${game.name}: ${turn.kind}`);
}
