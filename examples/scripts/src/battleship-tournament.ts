// Every bot against every other. A bot is a function from its own view to an action, so one of
// your own enters on equal terms.
import {
  createBattleship,
  rulesets,
  simulate,
  type AskingBot,
  type BattleshipGame,
} from "battleship-rules";
import { bots } from "battleship-rules/bots";

/** Fires at the squares in reading order. */
const typewriter: AskingBot<BattleshipGame> = (view, random) => {
  if (view.phase === "deploy") return bots.random(view, random);
  const { width } = view.rules;
  const fired = view.shots.filter(({ seat }) => seat === view.viewer).length;
  return { type: "fire", at: { x: fired % width, y: Math.floor(fired / width) } };
};

const games = 20;
const game = createBattleship(rulesets.classic);
const entrants = Object.entries({ ...bots, typewriter }).map(([name, bot]) => ({
  name,
  bot,
  wins: 0,
}));

for (const [index, home] of entrants.entries()) {
  for (const away of entrants.slice(index + 1)) {
    const { wins } = simulate(game, [home.bot, away.bot], { games, rotateSeats: true });
    home.wins += wins[0].count;
    away.wins += wins[1].count;
    console.log(`${home.name.padStart(10)} ${wins[0].count}-${wins[1].count} ${away.name}`);
  }
}

console.log(`\nWins in ${games * (entrants.length - 1)} games:`);
for (const { name, wins } of entrants.toSorted((a, b) => b.wins - a.wins)) {
  console.log(`${name.padStart(10)} ${wins}`);
}
