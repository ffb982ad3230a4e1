import { searchBot } from "../src/bots/index.js";
import { seededRandom, unwrap } from "../src/index.js";
import { noughtsAndCrosses as game } from "./small-games.js";

/** Who wins, with "" for a draw, when every possible opponent plays the search bot from a state. */
export function winnersOfEveryLine(start, seat) {
  const bot = searchBot(game, { sampleState: (view) => view, iterations: 5000 });
  const random = seededRandom(1);
  const [seen, winners] = [new Set(), new Set()];
  function explore(state) {
    if (seen.has(JSON.stringify(state))) return;
    seen.add(JSON.stringify(state));
    const turn = game.turn(state);
    if (turn.kind === "over") return void winners.add(turn.winners.join());
    const actions =
      state.seat === seat ? [bot(state, random)] : game.legalActions(state, state.seat);
    for (const action of actions) explore(unwrap(game.apply(state, state.seat, action)).state);
  }
  explore(start);
  return [...winners].sort();
}
