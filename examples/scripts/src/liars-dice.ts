// Liar's Dice, a new game with secrets, in liars-dice/. It passes the laws, the search bot
// plays it, and its rulebook is all that a room needs to run it.
import { eventsSince, playBots, seededRandom, simulate, startMatch, unwrap } from "game-rules-core";
import { randomBot } from "game-rules-core/bots";
import { gameLaws } from "game-rules-core/testing";
import { liarsDice } from "./liars-dice/rulebook.js";

const names = ["Ann", "Bo"];
const setup = unwrap(liarsDice.setupFor(names, { dice: 3 }));
const game = liarsDice.create(setup);

for (const law of gameLaws({ game, runs: 5 })) {
  law.check(); // It throws if the law is broken.
  console.log(`✓ ${law.name}`);
}

const { easy, standard } = liarsDice.bots;
const match = playBots(startMatch(game, { seed: 1 }), [standard, standard], seededRandom(1));
console.log("\nOne game between search bots, as Ann sees it:");
console.log(liarsDice.narrate(eventsSince(match, 0, 0), { setup, names }).join("\n"));

const { games, wins } = simulate(game, [easy, randomBot], { games: 40, rotateSeats: true });
console.log(`\nThe easy search bot beats the random one in ${wins[0].count} of ${games} games.`);
