import type { PlayersTurn } from "game-rules-core";
import { range, seatTurns, SetupError } from "game-rules-core/kit";
import type { CheckedBoard } from "./board.js";
import { findExits } from "./exits.js";
import { layTrack, type Track } from "./track.js";

/** A track, with what is known about playing on it. It is plain data, which a worker can post. */
export interface Course extends Track {
  /** Each seat's turn, made once and shared by every state. */
  readonly turns: readonly PlayersTurn[];
  /** What an occupied square does, by square. */
  readonly occupied: readonly CheckedBoard["occupied"][];
  /** The squares from which no throws lead to the goal, such as the last but one with two dice. */
  readonly hopeless: readonly boolean[];
  /** Whether every token could get stuck. */
  readonly canDraw: boolean;
  /** Whether play goes on for places, once a token has won. */
  readonly playsOn: boolean;
}

/** Throws unless play from these squares is sure to end. `field` is what an error blames. */
export function chartCourse(
  board: CheckedBoard,
  starts: readonly number[],
  field: string,
  playsOn = false,
): Course {
  const track = layTrack(board);
  const squares = range(board.goal + 1);
  const occupied = squares.map(() => board.occupied);
  for (const at of [board.goal, ...board.shared, ...board.traps.map(({ at }) => at)]) {
    occupied[at] = "share";
  }
  const refusal = (cause: string) => new SetupError(field, `${field}: ${cause}.`);

  const exits = findExits(track, false);
  const hopeless = squares.map((square) => square !== board.goal);
  for (let changed = true; changed;) {
    changed = false;
    for (let from = board.goal; from >= 0; from--) {
      if (!hopeless[from] || !exits.some(from, (to) => !hopeless[to])) continue;
      hopeless[from] = false;
      changed = true;
    }
  }
  if (hopeless[0]) throw refusal(`no throws lead from the start to ${board.goal}`);

  // Two tokens with one way to end a turn would send each other back for ever.
  const lastExits = board.again ? findExits(track, true) : exits;
  const isEndless = (from: number) => {
    const [to] = lastExits.from(from);
    const escapes = (at: number) => lastExits.some(at, (exit) => exit !== to);
    const extraThrows = (at: number) =>
      escapes(at) ? [] : exits.from(at).filter((exit) => exit !== to);
    if (to === from || occupied[to] !== "swap" || escapes(from)) return false;
    return !reachable([from], extraThrows).some(escapes);
  };
  const from =
    starts.length > 1 && squares.some(isEndless)
      ? reachable(starts, exits.from).find(isEndless)
      : undefined;
  if (from !== undefined) {
    const [to] = lastExits.from(from);
    throw refusal(`every turn from ${from} ends on ${to}, so tokens could swap there for ever`);
  }

  const canDraw = board.traps.length > 0 || hopeless.includes(true);
  return { ...track, turns: seatTurns(starts.length), occupied, hopeless, canDraw, playsOn };
}

export function reachable(
  starts: readonly number[],
  neighbours: (square: number) => readonly number[],
): number[] {
  const found = new Set(starts);
  for (const square of found) for (const next of neighbours(square)) found.add(next);
  return [...found];
}
