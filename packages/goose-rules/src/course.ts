import type { PlayersTurn } from "game-rules-core";
import { range, seatTurns, SetupError } from "game-rules-core/kit";
import type { CheckedBoard } from "./board.js";
import { allThrows, total } from "./dice.js";
import { layTrack, travel, type Track } from "./track.js";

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
}

/** Throws unless play from these squares is sure to end. `field` is what an error blames. */
export function chartCourse(board: CheckedBoard, starts: readonly number[], field: string): Course {
  const track = layTrack(board);
  const squares = range(board.goal + 1);
  const occupied = squares.map(() => board.occupied);
  for (const at of [board.goal, ...board.shared, ...board.traps.map(({ at }) => at)]) {
    occupied[at] = "share";
  }
  const refusal = (cause: string) => new SetupError(field, `${field}: ${cause}.`);

  const exits = listExits(track, false);
  const entrances = squares.map((): number[] => []);
  exits.forEach((targets, from) => targets.forEach((to) => entrances[to].push(from)));
  const hopeful = reachable([board.goal], (square) => entrances[square]);
  if (!hopeful.has(0)) throw refusal(`no throws lead from the start to ${board.goal}`);

  // Two tokens with one way to end a turn would send each other back for ever.
  const lastExits = board.again ? listExits(track, true) : exits;
  for (const from of starts.length > 1 ? reachable(starts, (square) => exits[square]) : []) {
    const [to, other] = lastExits[from];
    if (other !== undefined || to === from || occupied[to] !== "swap") continue;
    const others = (squares: number[]) => squares.filter((at) => at !== to);
    const byExtraThrows = reachable([from], (at) => others(exits[at]));
    if ([...byExtraThrows].some((at) => others(lastExits[at]).length > 0)) continue;
    throw refusal(`every turn from ${from} ends on ${to}, so tokens could swap there for ever`);
  }

  const hopeless = squares.map((square) => !hopeful.has(square));
  const canDraw = board.traps.length > 0 || hopeless.includes(true);
  return { ...track, turns: seatTurns(starts.length), occupied, hopeless, canDraw };
}

/** Whether these faces earn another throw, wherever they lead. */
export function earnsThrow({ again, dice }: CheckedBoard, faces: readonly number[]): boolean {
  if (again === undefined) return false;
  const wanted = again === "highest" ? dice.sides : faces[0];
  return faces.every((face) => face === wanted);
}

/**
 * By square, those on which a move from it can end: by any throw, or by a `last` one, which earns no
 * other. A token on the goal stays there.
 */
function listExits(track: Track, last: boolean): number[][] {
  const { board } = track;
  const throws = allThrows(board.dice).filter((dice) => !(last && earnsThrow(board, dice)));
  // Openings aside, only a throw's total matters.
  const byTotal = [...new Map(throws.map((dice) => [total(dice), dice])).values()];
  const exits = range(board.goal).map((from) => [
    ...new Set((from === 0 ? throws : byTotal).map((dice) => travel(track, 0, from, dice, []))),
  ]);
  return [...exits, [board.goal]];
}

export function reachable(
  starts: readonly number[],
  neighbours: (square: number) => readonly number[],
): Set<number> {
  const found = new Set(starts);
  for (const square of found) for (const next of neighbours(square)) found.add(next);
  return found;
}
