import {
  createGoose,
  play,
  startMatch,
  stateOf,
  unwrap,
  viewOf,
  loadGooseMatch,
  saveMatch,
} from "goose-rules";
import { solveGoose, winOdds } from "goose-rules/analysis";

const game = createGoose({ players: ["Ann", "Bo"] });
export const start = startMatch(game, { seed: 1 });
let match = start;
while (match.turn.kind === "players") {
  match = unwrap(play(match, match.turn.seats[0], { type: "roll" }));
}
match = unwrap(loadGooseMatch(JSON.parse(JSON.stringify(saveMatch(match)))));

// @ts-expect-error Goose has no such action.
play(match, 0, { type: "fire" });

const { wins } = winOdds(unwrap(solveGoose(game)), stateOf(match));
console.log(match.turn.kind, viewOf(match, 0).positions[wins.indexOf(1)] === 63);
