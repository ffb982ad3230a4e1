import {
  playBots,
  startMatch,
  stateOf,
  unwrap,
  type AskingBot,
  type Random,
  type Seat,
} from "game-rules-core";
import { defaultComputer } from "../computer.js";
import { topOf } from "../pile.js";
import { faceUp, type TrumpsState } from "../state.js";
import { bestCategory } from "../strength.js";
import type { TrumpsGame } from "../trumps.js";

/** Deals and plays one game, with this bot in every seat. */
export function playOut(
  game: TrumpsGame,
  bot: AskingBot<TrumpsGame>,
  random: Random,
): { first: Seat; end: TrumpsState } {
  const match = startMatch(game, { random });
  const first = match.turn.kind === "players" ? match.turn.seats[0] : 0;
  if (bot !== defaultComputer) {
    return {
      first,
      end: stateOf(
        playBots(
          match,
          Array.from({ length: game.seats }, () => bot),
          random,
        ),
      ),
    };
  }

  // A view lists every card. The default computer needs only the top one, so none is made.
  let state = stateOf(match);
  while (state.turn.kind === "players") {
    const [seat] = state.turn.seats;
    const category = bestCategory(game.setup, faceUp(topOf(state.piles[seat])));
    state = unwrap(game.apply(state, seat, { type: "choose", category })).state;
  }
  return { first, end: state };
}
