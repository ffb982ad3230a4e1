import type { Seat } from "game-rules-core";
import { range } from "game-rules-core/kit";
import type { TrumpsEvent } from "./events.js";
import type { Played, TrumpsState } from "./state.js";
import { finish, firstWithCards } from "./turns.js";

export function resign(state: TrumpsState, seat: Seat): Played {
  const events: TrumpsEvent[] = [{ type: "resigned", seat }];
  const resigned = [...new Set([...state.resigned, seat])];
  const piles = state.piles.with(seat, []);
  const pot = [...state.pot, ...state.piles[seat]];

  let { turn } = state;
  const playing = range(piles.length).filter((other) =>
    turn.kind === "chance" ? !resigned.includes(other) : piles[other].length > 0,
  );
  if (playing.length === 1) {
    turn = finish(playing, "resignation", state.scores, events);
  } else if (turn.kind === "players") {
    turn = { kind: "players", seats: [firstWithCards(piles, turn.seats[0])] };
  }
  return { state: { ...state, turn, piles, pot, resigned }, events };
}
