// The search bot needs only `sampleState`. The rest shows how a game's author makes it much stronger.
import type { AskingBot } from "game-rules-core";
import { searchBot, type SampleState } from "game-rules-core/bots";
import { createLiarsDice, rollHand, type LiarsDiceGame } from "./game.js";
import { diceInPlay, FACES } from "./rounds.js";

/** Keeps the viewer's hand and rolls the others. Two times in three, a bidder has what they named. */
export const sampleState: SampleState<LiarsDiceGame> = (view, random) => {
  const { viewer, dice, hand, bid, seat } = view;
  const guess = (count: number, owner: number) => {
    const rolled = rollHand(count, random);
    return owner === bid?.seat && random.int(1, 3) > 1 ? rolled.with(0, bid.face) : rolled;
  };
  const hands = hand && dice.map((count, owner) => (owner === viewer ? hand : guess(count, owner)));
  return { dice, hands, bid, seat };
};

/** A smaller game to search: this round alone, for the most dice, with no leaps in the bidding. */
function oneRoundOf(game: LiarsDiceGame): LiarsDiceGame {
  return {
    ...game,
    turn: (state) =>
      state.hands
        ? game.turn(state)
        : { kind: "over", winners: [], reason: "last-with-dice", scores: state.dice },
    legalActions(state, seat) {
      const most = 1 + (state.bid?.count ?? Math.floor(diceInPlay(state) / FACES.length));
      return game
        .legalActions(state, seat)
        .filter((action) => action.type !== "bid" || action.count <= most);
    },
  };
}

/** It plays under any set-up, as a rulebook's bot must, by making its game from the one in its view. */
export const liarsDiceBot =
  (iterations: number): AskingBot<LiarsDiceGame> =>
  (view, random, turn) => {
    const game = oneRoundOf(createLiarsDice(view.setup));
    return searchBot(game, { sampleState, iterations })(view, random, turn);
  };
