import type { Seat } from "game-rules-core";
import { deepFreeze, range } from "game-rules-core/kit";
import type { CheckedBoard } from "./board.js";
import { throwKey, total } from "./dice.js";
import type { GooseEvent, SpecialSquare, Walked } from "./events.js";

/** A board laid out by square, for quick look-up. */
export interface Track {
  readonly board: CheckedBoard;
  readonly goal: number;
  readonly specials: readonly (SpecialSquare | null)[];
  /** Where each square leads: to itself, unless it is a jump. */
  readonly leadsTo: readonly number[];
  /** Where each opening throw leads, by its sorted faces. */
  readonly openings: ReadonlyMap<string, number>;
}

export function layTrack(board: CheckedBoard): Track {
  const leadsTo = range(board.goal + 1);
  const specials = leadsTo.map((): SpecialSquare | null => null);
  for (const at of board.geese) specials[at] = { kind: "goose" };
  for (const at of board.inns) specials[at] = { kind: "inn" };
  for (const { at, name } of board.traps) specials[at] = { kind: "trap", name };
  for (const { from, to, ...name } of board.jumps) {
    specials[from] = { kind: "jump", ...name };
    leadsTo[from] = to;
  }
  specials.forEach(deepFreeze);
  const openings = new Map(board.openings.map(({ dice, to }) => [throwKey(dice), to]));
  return { board, goal: board.goal, specials, leadsTo, openings };
}

/**
 * Moves a token as if it were alone on the board. It adds to `events`, and returns the last square.
 * The walk ends, since it only goes forwards until it bounces, and only backwards after that.
 */
export function travel(
  track: Track,
  seat: Seat,
  start: number,
  dice: readonly number[],
  events: GooseEvent[],
): number {
  const { goal, specials, openings } = track;
  const { startOn, overshoot } = track.board;
  const opening = start === 0 && openings.size > 0 ? openings.get(throwKey(dice)) : undefined;
  if (opening !== undefined) {
    events.push({ type: "moved", seat, from: start, to: opening, onto: null });
    return opening;
  }

  let step = total(dice);
  if (start === 0 && startOn && !startOn.includes(step)) {
    events.push({ type: "waited", seat, needs: startOn });
    return start;
  }

  let type: Walked["type"] = "moved";
  for (let from = start; ; type = "moved-again") {
    let to = from + step;
    if (to > goal) {
      if (overshoot === "stay") {
        events.push({ type: "overshot", seat, at: from });
        return from;
      }
      events.push({ type, seat, from, to: goal, onto: null });
      if (overshoot === "win") return goal;
      type = "bounced";
      from = goal;
      to = 2 * goal - to;
      step = -step;
    }
    if (to < 0) to = 0;

    const onto = specials[to];
    events.push({ type, seat, from, to, onto });
    if (onto?.kind === "jump") {
      events.push({ type: "jumped", seat, from: to, to: track.leadsTo[to] });
      return track.leadsTo[to];
    }
    if (onto?.kind !== "goose") return to;
    from = to;
  }
}

/** Whether these faces earn another throw, wherever they lead. */
export function earnsThrow({ again, dice }: CheckedBoard, faces: readonly number[]): boolean {
  if (again === undefined) return false;
  const wanted = again === "highest" ? dice.sides : faces[0];
  return faces.every((face) => face === wanted);
}
