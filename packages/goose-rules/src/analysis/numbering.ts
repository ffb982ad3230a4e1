// The rules treat all seats alike, so a position is numbered as its mover sees it, with the mover
// first: one number serves as many positions as there are seats.
import { range } from "game-rules-core/kit";
import type { Board } from "../board.js";
import type { GooseState } from "../state.js";

/** A token has a place for each square before the goal, and one more for each of `rests`. */
export interface Numbering {
  readonly seats: number;
  readonly goal: number;
  /** The squares on which a token may owe the inn a turn. */
  readonly rests: readonly number[];
}

type Tokens = Pick<GooseState, "seat" | "positions" | "resting">;

export function numberingFor({ goal, inns, occupied }: Required<Board>, seats: number): Numbering {
  // A token that is swapped out of an inn takes its debt along.
  const debtsTravel = occupied === "swap" && seats > 1 && inns.length > 0;
  return { seats, goal, rests: debtsTravel ? range(goal) : inns };
}

export const countPositions = ({ seats, goal, rests }: Numbering) => (goal + rests.length) ** seats;

export function numberOf({ seats, goal, rests }: Numbering, tokens: Tokens): number {
  let number = 0;
  for (let step = 0; step < seats; step++) {
    const seat = (tokens.seat + step) % seats;
    const at = tokens.positions[seat];
    const place = tokens.resting & (1 << seat) ? goal + rests.indexOf(at) : at;
    number = number * (goal + rests.length) + place;
  }
  return number;
}

/** The position that has a number, with seat 0 to move. */
export function tokensOf({ seats, goal, rests }: Numbering, number: number): Tokens {
  const places = goal + rests.length;
  const positions = new Array<number>(seats);
  let resting = 0;
  for (let seat = seats - 1; seat >= 0; seat--, number = Math.floor(number / places)) {
    const place = number % places;
    positions[seat] = place < goal ? place : rests[place - goal];
    if (place >= goal) resting |= 1 << seat;
  }
  return { seat: 0, positions, resting };
}
