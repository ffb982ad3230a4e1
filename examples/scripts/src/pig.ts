// Pig, a new game written with defineGame in pig/game.ts.
// It gets property tests, matches, saving and simulation for nothing.
import {
  loadMatch,
  playBots,
  saveMatch,
  seededRandom,
  simulate,
  startMatch,
  unwrap,
  viewOf,
  type AskingBot,
} from "game-rules-core";
import { gameLaws } from "game-rules-core/testing";
import { createPig, pig, type PigGame } from "./pig/game.js";

const game = createPig();

for (const law of gameLaws({ game, runs: 5 })) {
  law.check(); // It throws if the law is broken.
  console.log(`✓ ${law.name}`);
}

function holdAt(enough: number): AskingBot<PigGame> {
  return ({ atStake, scores, seat }) => ({
    type: atStake >= Math.min(enough, game.setup.goal - scores[seat]) ? "hold" : "roll",
  });
}

const match = playBots(startMatch(game, { seed: 1 }), [holdAt(20), holdAt(10)], seededRandom(1));
const loaded = unwrap(loadMatch(JSON.parse(JSON.stringify(saveMatch(match))), pig));
console.log(`\nOne game, saved and loaded, ends ${viewOf(loaded, 0).scores.join(" to ")}.\n`);

for (const enough of [5, 10, 20, 30, 50]) {
  const { wins } = simulate(game, [holdAt(enough), holdAt(20)], { games: 1000, rotateSeats: true });
  const [rate, error] = [wins[0].rate, wins[0].error].map((share) => (100 * share).toFixed(1));
  console.log(`Holding at ${enough} beats holding at 20 in ${rate}% ± ${error}% of games.`);
}
