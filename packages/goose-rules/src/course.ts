import type { PlayersTurn } from "game-rules-core";
import { range, seatTurns, SetupError } from "game-rules-core/kit";
import type { CheckedBoard } from "./board.js";
import { allThrows, total } from "./dice.js";
import { layTrack, travel, type Track } from "./track.js";

/** A track, with what is known about playing on it. It is plain data, which a worker can post. */
export interface Course extends Track {
  readonly board: CheckedBoard;
  /** Each seat's turn, made once and shared by every state. */
  readonly turns: readonly PlayersTurn[];
  /** What an occupied square does, by square. */
  readonly occupied: readonly CheckedBoard["occupied"][];
  /** The squares from which no throws lead to the goal, such as the last but one with two dice. */
  readonly hopeless: readonly boolean[];
  /** Whether every token could get stuck. */
  readonly canDraw: boolean;
}

/** The squares on which a move from one square can end. */
interface Exits {
  readonly all: readonly number[];
  /** By a throw that earns no other. */
  readonly last: readonly number[];
}

/** Throws unless play from these squares is sure to end. `field` is what an error blames. */
export function chartCourse(board: CheckedBoard, starts: readonly number[], field: string): Course {
  const track = layTrack(board);
  const squares = range(board.goal + 1);
  const occupied = squares.map(() => board.occupied);
  for (const at of [board.goal, ...board.shared, ...board.traps.map(({ at }) => at)]) {
    occupied[at] = "share";
  }
  const refusal = (cause: string) => new SetupError(field, `${field || "board"}: ${cause}.`);

  const exits = listExits(board, track);
  const entrances = squares.map((): number[] => []);
  exits.forEach(({ all }, from) => all.forEach((to) => entrances[to].push(from)));
  const hopeful = reachable([board.goal], (square) => entrances[square]);
  if (!hopeful.has(0)) throw refusal(`no throws lead from the start to ${board.goal}`);

  // Two tokens with one way on would send each other back for ever.
  for (const from of starts.length > 1 ? reachable(starts, (square) => exits[square].all) : []) {
    const [to] = exits[from].last;
    if (to === from || occupied[to] !== "swap" || canAvoid(exits, from, to)) continue;
    const cause = `every ${board.again ? "turn" : "throw"} from ${from} ends on ${to}`;
    throw refusal(`${cause}, so tokens could swap there for ever`);
  }

  const hopeless = squares.map((square) => !hopeful.has(square));
  const canDraw = board.traps.length > 0 || hopeless.includes(true);
  return { ...track, board, turns: seatTurns(starts.length), occupied, hopeless, canDraw };
}

/** Whether these faces earn another throw, wherever they lead. */
export function earnsThrow({ again, dice }: CheckedBoard, faces: readonly number[]): boolean {
  if (again === undefined) return false;
  const wanted = again === "highest" ? dice.sides : faces[0];
  return faces.every((face) => face === wanted);
}

/** By square. A token on the goal stays there. */
function listExits(board: CheckedBoard, track: Track): Exits[] {
  const throws = allThrows(board.dice);
  // Openings aside, all that matters of a throw is its total, and whether it earns another.
  const effect = (dice: number[]) => (earnsThrow(board, dice) ? -total(dice) : total(dice));
  const byEffect = [...new Map(throws.map((dice) => [effect(dice), dice])).values()];
  return range(board.goal + 1).map((from) => {
    const tried = from === 0 ? throws : byEffect;
    const ends = tried.map((dice) =>
      from === board.goal ? from : travel(track, 0, from, dice, []),
    );
    const all = [...new Set(ends)];
    return {
      all,
      last: board.again ? ends.filter((_, index) => !earnsThrow(board, tried[index])) : all,
    };
  });
}

/** Whether a player on `from` can hand on the dice, or win, and never land on `square`. */
function canAvoid(exits: readonly Exits[], from: number, square: number): boolean {
  const others = (squares: readonly number[]) => squares.filter((at) => at !== square);
  const canStop = (at: number) => exits[at].last.some((end) => end !== square);
  return canStop(from) || [...reachable([from], (at) => others(exits[at].all))].some(canStop);
}

export function reachable(
  starts: readonly number[],
  neighbours: (square: number) => readonly number[],
): Set<number> {
  const found = new Set(starts);
  for (const square of found) for (const next of neighbours(square)) found.add(next);
  return found;
}
