import { range, SetupError } from "game-rules-core/kit";
import type { Board } from "./board.js";
import { allThrows, total } from "./dice.js";
import { layTrack, travel, type Track } from "./track.js";

/** A track, with what is known about playing on it. */
export interface Course extends Track {
  /** What an occupied square does, by square. */
  readonly occupied: readonly Board["occupied"][];
  /** The squares from which no throws lead to the goal, such as the last but one with two dice. */
  readonly hopeless: readonly boolean[];
  /** Whether every token could get stuck. */
  readonly canDraw: boolean;
}

/** Throws unless play from these squares is sure to end. `field` is what an error blames. */
export function chartCourse(
  board: Required<Board>,
  starts: readonly number[],
  field: string,
): Course {
  const track = layTrack(board);
  const squares = range(board.goal + 1);
  const occupied = squares.map(() => board.occupied);
  for (const at of [board.goal, ...board.shared, ...board.traps.map(({ at }) => at)]) {
    occupied[at] = "share";
  }

  const exits = listExits(board, track);
  const entrances = squares.map((): number[] => []);
  exits.forEach((targets, from) => targets.forEach((to) => entrances[to].push(from)));
  const hopeful = reachable([board.goal], entrances);
  if (!hopeful.has(0)) {
    throw new SetupError(field, `${field}: no throws lead from the start to ${board.goal}.`);
  }

  // Two tokens with one way on would send each other back for ever.
  for (const from of starts.length > 1 ? reachable(starts, [...exits, []]) : []) {
    const [to, other] = exits.at(from) ?? [from];
    if (other !== undefined || to === from || occupied[to] !== "swap") continue;
    const cause = `every throw from ${from} ends on ${to}`;
    throw new SetupError(field, `${field}: ${cause}, so tokens could swap there for ever.`);
  }

  const hopeless = squares.map((square) => !hopeful.has(square));
  return {
    ...track,
    occupied,
    hopeless,
    canDraw: board.traps.length > 0 || hopeless.includes(true),
  };
}

/** For each square before the goal, the different squares on which a move from it can end. */
function listExits(board: Board, track: Track): number[][] {
  const throws = allThrows(board.dice);
  // Openings aside, only a throw's total matters.
  const byTotal = [...new Map(throws.map((dice) => [total(dice), dice])).values()];
  return range(board.goal).map((from) => [
    ...new Set((from === 0 ? throws : byTotal).map((dice) => travel(track, 0, from, dice, []))),
  ]);
}

function reachable(starts: readonly number[], neighbours: readonly number[][]): Set<number> {
  const found = new Set(starts);
  for (const square of found) for (const next of neighbours[square]) found.add(next);
  return found;
}
