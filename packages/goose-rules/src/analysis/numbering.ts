// The rules treat all seats alike, so a position is numbered as its mover sees it, with the mover
// first: one number serves as many positions as there are seats.
import { range } from "game-rules-core/kit";
import type { GooseSetup } from "../setup.js";
import { OFF_BOARD } from "../state.js";
import type { Tokens } from "./outlook.js";

/** A token has a place for each square before the goal, and one for each debt on each of `rests`. */
export interface Numbering {
  readonly seats: number;
  readonly goal: number;
  /** The squares on which a token may owe an inn some turns. */
  readonly rests: readonly number[];
  readonly mostOwed: number;
}

export function numberingFor(setup: GooseSetup, seats: number): Numbering {
  const { board, positions, resting = [] } = setup;
  const rests = [...new Set([...board.inns, ...positions.filter((_, seat) => resting[seat] > 0)])];
  // A token that is swapped out of an inn takes its debt along.
  const debtsTravel = board.occupied === "swap" && rests.length > 0;
  const mostOwed = Math.max(board.innTurns ?? 1, ...resting);
  return { seats, goal: board.goal, rests: debtsTravel ? range(board.goal) : rests, mostOwed };
}

const countPlaces = ({ goal, rests, mostOwed }: Numbering) => goal + rests.length * mostOwed;

/** The mover owes nothing, or it would not be their turn. */
export const countPositions = (numbering: Numbering) =>
  numbering.goal * countPlaces(numbering) ** (numbering.seats - 1);

/** It is -1 if a token owes more, or elsewhere, than the numbering allows for. */
export function numberOf(numbering: Numbering, { seat, positions, owed }: Tokens): number {
  const { goal, rests, mostOwed } = numbering;
  const places = countPlaces(numbering);
  const seats = positions.length;
  let number = 0;
  for (let step = 0; step < seats; step++, seat = seat + 1 < seats ? seat + 1 : 0) {
    let place = positions[seat];
    if (place === OFF_BOARD) continue;
    if (owed[seat] > 0) {
      const rest = rests.indexOf(place);
      if (rest < 0 || owed[seat] > mostOwed) return -1;
      place = goal + (owed[seat] - 1) * rests.length + rest;
    }
    number = number * places + place;
  }
  return number;
}

/** The position that has a number, with seat 0 to move. */
export function tokensOf(numbering: Numbering, number: number): Tokens {
  const { seats, goal, rests } = numbering;
  const places = countPlaces(numbering);
  const positions: number[] = [];
  const owed: number[] = [];
  for (let unit = places ** (seats - 1); positions.length < seats; unit /= places) {
    const place = Math.floor(number / unit) % places;
    positions.push(place < goal ? place : rests[(place - goal) % rests.length]);
    owed.push(place < goal ? 0 : Math.floor((place - goal) / rests.length) + 1);
  }
  return { seat: 0, positions, owed };
}
