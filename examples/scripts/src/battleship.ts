// A whole game of Battleship. Seat 0 is played here, move by move; seat 1 is a bot.
import {
  createBattleship,
  eventsSince,
  formatView,
  play,
  playBots,
  randomFleet,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "battleship-rules";
import { bots } from "battleship-rules/bots";
import { battleship } from "battleship-rules/rulebook";

const names = ["You", "They"];
const random = seededRandom(1);
const opponent = [undefined, bots.hunter];
const game = createBattleship();

let match = startMatch(game, { seed: 1 });
const ships = unwrap(randomFleet(game.setup, random));
match = playBots(unwrap(play(match, 0, { type: "deploy", ships })), opponent, random);

// Both fleets are on the sea, and a view holds only the viewer's own.
console.log(`${formatView(viewOf(match, 0))}\n`);

while (match.turn.kind === "players") {
  // A person would type a square, which parseSquare reads. Here the expert advises.
  const shot = bots.expert(viewOf(match, 0), random);
  match = playBots(unwrap(play(match, 0, shot)), opponent, random);
}

// An empty phrase leaves its events out of the story.
const phrases = { deployed: () => "", miss: () => "", hit: () => "" };
const story = battleship.narrate(eventsSince(match, 0, 0), { setup: game.setup, names, phrases });
console.log(story.join("\n"));
console.log(`\n${formatView(viewOf(match, 0))}`);
