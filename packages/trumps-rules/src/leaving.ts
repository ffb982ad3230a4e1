// The two ways out of a game: one player resigns, or all agree to stop.
import { refuse, type Failure, type Refusal, type Seat } from "game-rules-core";
import { range, replaceAt } from "game-rules-core/kit";
import type { TrumpsEvent } from "./events.js";
import { cardsOf, pileOf } from "./pile.js";
import type { Played, TrumpsState } from "./state.js";
import { finish, leadersOf, turnFrom } from "./turns.js";

export const seatsStillIn = ({ opening, piles }: TrumpsState) =>
  range(piles.length).filter((seat) =>
    opening ? !opening.resigned.includes(seat) : piles[seat].size > 0,
  );

export function resign(state: TrumpsState, seat: Seat): Played {
  const events: TrumpsEvent[] = [{ type: "resigned", seat }];
  const others = seatsStillIn(state).filter((other) => other !== seat);
  const piles = replaceAt(state.piles, seat, pileOf([]));
  const pot = [...state.pot, ...cardsOf(state.piles[seat])];
  const opening = state.opening && {
    ...state.opening,
    resigned: [...state.opening.resigned, seat],
  };

  let { turn } = state;
  if (others.length === 1) turn = finish(others, "resignation", state.scores, events);
  else if (turn.kind === "players") turn = turnFrom(piles, turn.seats[0]);
  return { state: { ...state, turn, piles, pot, stopOffers: [], opening }, events };
}

export function offerToStop(
  state: TrumpsState,
  seat: Seat,
): Played | Failure<Refusal<"cannot-stop">> {
  if (state.opening || state.stopOffers.includes(seat)) {
    return refuse("cannot-stop", "You cannot offer to stop now.");
  }
  const events: TrumpsEvent[] = [{ type: "offered-to-stop", seat }];
  const stopOffers = [...state.stopOffers, seat];
  const turn =
    stopOffers.length === seatsStillIn(state).length
      ? finish(leadersOf(state.piles), "agreement", state.scores, events)
      : state.turn;
  return { state: { ...state, turn, stopOffers }, events };
}
