import { refuse, type Seat } from "game-rules-core";
import { range } from "game-rules-core/kit";

export const FACES = [1, 2, 3, 4, 5, 6];

/** A claim that at least `count` of all the dice on the table show `face`. */
export interface Bid {
  readonly seat: Seat;
  readonly count: number;
  readonly face: number;
}

export type Hand = readonly number[];

export interface LiarsDiceState {
  /** How many dice each seat has left. */
  readonly dice: readonly number[];
  /** By seat, or `null` until chance has rolled. */
  readonly hands: readonly Hand[] | null;
  /** The bid to beat. */
  readonly bid: Bid | null;
  /** Who is to speak, once the dice are rolled. */
  readonly seat: Seat;
}

export type LiarsDiceEvent =
  | { readonly type: "rolled"; readonly seat: Seat; readonly hand: Hand }
  | ({ readonly type: "bid" } & Bid)
  | { readonly type: "challenged"; readonly seat: Seat; readonly bid: Bid }
  | { readonly type: "shown"; readonly seat: Seat; readonly hand: Hand }
  | { readonly type: "counted"; readonly count: number; readonly face: number }
  | { readonly type: "lost"; readonly seat: Seat; readonly left: number }
  | { readonly type: "resigned" | "won"; readonly seat: Seat };

const step = (state: LiarsDiceState, events: readonly LiarsDiceEvent[]) => ({ state, events });

export const seatsIn = (dice: readonly number[]) =>
  range(dice.length).filter((seat) => dice[seat] > 0);

/** The first seat with dice, from this one on round the table. */
function firstIn(dice: readonly number[], from: Seat): Seat {
  const seat = from % dice.length;
  return dice[seat] > 0 ? seat : firstIn(dice, seat + 1);
}

export const diceInPlay = ({ dice }: LiarsDiceState) => dice.reduce((sum, count) => sum + count);

export const beats = (count: number, face: number, bid: Bid | null) =>
  !bid || count > bid.count || (count === bid.count && face > bid.face);

export function roll(state: LiarsDiceState, hands: readonly Hand[]) {
  const { dice } = state;
  if (hands.length !== dice.length || hands.some((hand, seat) => hand.length !== dice[seat])) {
    return refuse("impossible-roll", `The hands must have ${dice.join(", ")} dice.`);
  }
  return step(
    { ...state, hands },
    seatsIn(dice).map((seat) => ({ type: "rolled", seat, hand: hands[seat] })),
  );
}

export function raise(state: LiarsDiceState, bid: Bid) {
  const { seat, count, face } = bid;
  if (count < 1 || count > diceInPlay(state)) {
    return refuse("impossible-bid", `A bid is of 1 to ${diceInPlay(state)} dice, not ${count}.`);
  }
  if (!beats(count, face, state.bid)) {
    return refuse("bid-too-low", "Bid more dice, or as many of a higher face.");
  }
  return step({ ...state, bid, seat: firstIn(state.dice, seat + 1) }, [{ type: "bid", ...bid }]);
}

export function challenge({ dice, hands, bid }: LiarsDiceState, seat: Seat) {
  if (!hands || !bid) return refuse("no-bid", "There is no bid to challenge.");
  const count = hands.flat().filter((face) => face === bid.face).length;
  const loser = count >= bid.count ? seat : bid.seat;
  const left = dice[loser] - 1;
  return endRound(dice.with(loser, left), loser, [
    { type: "challenged", seat, bid },
    ...seatsIn(dice).map((seat) => ({ type: "shown", seat, hand: hands[seat] }) as const),
    { type: "counted", count, face: bid.face },
    { type: "lost", seat: loser, left },
  ]);
}

export function resign(state: LiarsDiceState, seat: Seat) {
  if (state.dice[seat] === 0) return refuse("already-out", "You are already out of the game.");
  return endRound(state.dice.with(seat, 0), state.seat, [{ type: "resigned", seat }]);
}

function endRound(dice: readonly number[], opener: Seat, events: readonly LiarsDiceEvent[]) {
  const seat = firstIn(dice, opener);
  const isWon = seatsIn(dice).length === 1;
  return step(
    { dice, hands: null, bid: null, seat },
    isWon ? [...events, { type: "won", seat }] : events,
  );
}
