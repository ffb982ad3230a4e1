// A board is data, so Chutes and Ladders is a game of Goose with no geese, and a house rule is one more key.
import {
  boards,
  createGoose,
  startMatch,
  unwrap,
  viewOf,
  type Board,
  type HouseRules,
} from "goose-rules";
import { estimateOdds, expectedTurns, solveGoose, winOdds } from "goose-rules/analysis";

const board = boards.snakesAndLadders;
const alone = createGoose({ players: ["Ann"], minPlayers: 1, board });
const turns = expectedTurns(unwrap(solveGoose(alone)), alone.initial);
console.log(`Alone, a game takes ${turns.toFixed(4)} turns on average.`);

const percent = (share: number) => `${(100 * share).toFixed(2)}%`;

function tellOdds(rules: string, board: Board & HouseRules): void {
  const game = createGoose({ players: ["Ann", "Bo", "Cy", "Di"], board });
  const view = viewOf(startMatch(game, { seed: 1 }), "spectator");
  const table = solveGoose(game);
  if (table.ok) {
    console.log(`${rules}: ${winOdds(table.value, view).wins.map(percent).join(", ")}.`);
  } else {
    const { wins, error } = estimateOdds(view);
    console.log(`${rules}: about ${wins.map(percent).join(", ")}, each ± ${percent(error)}.`);
  }
}

console.log("The chances of four players, by seat:");
tellOdds("As in the box", board);
tellOdds("A six to start, and another throw for a six", {
  ...board,
  startOn: [6],
  again: "highest",
});
// Once tokens affect each other, four have too many positions to solve.
tellOdds("Landing on a token swaps places with it", { ...board, occupied: "swap" });
