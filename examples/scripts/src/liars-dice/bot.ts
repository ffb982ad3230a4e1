// The search bot can play the game as it is. This shows how a game's author makes it much stronger.
import type { AskingBot } from "game-rules-core";
import { searchBot, type SampleState } from "game-rules-core/bots";
import { createLiarsDice, FACES, table, total, type LiarsDiceGame } from "./game.js";

/** Guesses the others' dice. Two times in three, a bidder has the face that they named. */
const sampleState: SampleState<LiarsDiceGame> = (view, random) => {
  const state = table.sampleState(view, random);
  const last = view.phase.name === "bid" ? view.phase.last : null;
  if (!last || last.seat === view.viewer || random.int(1, 3) === 1) return state;
  return { ...state, cup: state.cup.with(last.seat, state.cup[last.seat].with(0, last.face)) };
};

/** A smaller game to search: this round alone, for the most dice, with no leaps in the bidding. */
const oneRoundOf = (game: LiarsDiceGame): LiarsDiceGame => ({
  ...game,
  playsFor: "score",
  turn(state) {
    const turn = game.turn(state);
    if (turn.kind !== "chance") return turn;
    return { kind: "over", winners: [], reason: "next-round", scores: state.dice };
  },
  legalActions(state, seat) {
    const last = state.phase.name === "bid" ? state.phase.last : null;
    const most = 1 + (last?.count ?? Math.floor(total(state.dice) / FACES.length));
    return game
      .legalActions(state, seat)
      .filter((action) => action.type !== "bid" || action.count <= most);
  },
});

export const liarsDiceBot =
  (iterations: number): AskingBot<LiarsDiceGame> =>
  (view, random, turn) => {
    const game = oneRoundOf(createLiarsDice({ players: view.dice.length }));
    return searchBot(game, { sampleState, iterations })(view, random, turn);
  };
