import {
  checkChoice,
  checkInteger,
  checkList,
  checkRecord,
  checkText,
  SetupError,
  within,
} from "game-rules-core/kit";
import { MAX_DICE, type Dice } from "./dice.js";

export const MAX_GOAL = 1000;
const MAX_THROWS = 10_000;

/** A bridge, a ladder, a chute: landing on `from` ends the move on `to`. */
export interface Jump {
  /** The square to land on. */
  readonly from: number;
  /** Any other square, the start and the goal included. */
  readonly to: number;
  /** What narration calls it, in place of its number. */
  readonly name?: string;
}

/** A well or a prison: a token on it may throw only while another shares the square. */
export interface Trap {
  /** The square. */
  readonly at: number;
  /** What narration calls it. */
  readonly name: string;
}

/** A throw that, made from square 0, goes straight to a square and ends the move there. */
export interface Opening {
  /** In any order. */
  readonly dice: readonly number[];
  /** Where it goes. */
  readonly to: number;
}

/**
 * A board, as data. Tokens start on 0. A goose, jump, inn or trap lies between the start and the
 * goal, and no square is two of them. A list that is left out is empty.
 */
export interface Board {
  /** The square to reach exactly, up to 1,000. */
  readonly goal: number;
  /** What is thrown. */
  readonly dice: Dice;
  /** A move past the goal either bounces back by the excess, or is not made. */
  readonly overshoot: "bounce" | "stay";
  /**
   * When a move ends among other tokens, they share the square, or swap (they go to where the mover's
   * turn began), or block (the mover goes back there).
   */
  readonly occupied: "share" | "swap" | "block";
  /** Squares from which a token moves the same amount again, in its direction of travel. */
  readonly geese?: readonly number[];
  /** Squares that lead to other squares. */
  readonly jumps?: readonly Jump[];
  /** Squares that cost the next turn. */
  readonly inns?: readonly number[];
  /** Squares that hold a lone token. Tokens always share them. */
  readonly traps?: readonly Trap[];
  /** Squares that tokens share, whatever `occupied` says. */
  readonly shared?: readonly number[];
  /** Special throws from square 0. */
  readonly openings?: readonly Opening[];
}

const LISTS = ["geese", "jumps", "inns", "traps", "shared", "openings"] as const;

/** Checks a board's form. Whether it can be played to the end is for `chartCourse`. */
export function checkBoard(input: unknown, field: string): Required<Board> {
  const board = checkRecord(input, field, ["goal", "dice", "overshoot", "occupied", ...LISTS]);
  const goal = checkInteger(board.goal, within(field, "goal"), 1, MAX_GOAL);
  const dice = checkDice(board.dice, within(field, "dice"));

  const list = <Item>(key: (typeof LISTS)[number], check: (item: unknown, field: string) => Item) =>
    checkList(
      board[key] === undefined ? [] : board[key],
      within(field, key),
      [0, MAX_GOAL + 1],
      check,
    );
  const square = (value: unknown, field: string) => checkInteger(value, field, 0, goal);

  const claimed = new Map<number | string, string>();
  const claim = (key: number | string, what: string, field: string) => {
    const first = claimed.get(key);
    if (first) throw new SetupError(field, `${field} and ${first} are both ${what}.`);
    claimed.set(key, field);
  };
  const special = (value: unknown, field: string) => {
    const at = checkInteger(value, field, 1, goal - 1);
    claim(at, `square ${at}`, field);
    return at;
  };

  const jump = (value: unknown, field: string): Jump => {
    const jump = checkRecord(value, field, ["from", "to", "name"]);
    const [from, to] = [special(jump.from, `${field}.from`), square(jump.to, `${field}.to`)];
    if (from === to) throw new SetupError(`${field}.to`, `${field} jumps from ${from} to itself.`);
    if (jump.name === undefined) return { from, to };
    return { from, to, name: checkText(jump.name, `${field}.name`) };
  };
  const trap = (value: unknown, field: string): Trap => {
    const { at, name } = checkRecord(value, field, ["at", "name"]);
    return { at: special(at, `${field}.at`), name: checkText(name, `${field}.name`) };
  };
  const opening = (value: unknown, field: string): Opening => {
    const opening = checkRecord(value, field, ["dice", "to"]);
    const faces = checkList(
      opening.dice,
      `${field}.dice`,
      [dice.count, dice.count],
      (face, field) => checkInteger(face, field, 1, dice.sides),
    );
    claim(faces.toSorted().join(), `the throw ${faces.join(", ")}`, `${field}.dice`);
    return { dice: faces, to: square(opening.to, `${field}.to`) };
  };

  return {
    goal,
    dice,
    overshoot: checkChoice(board.overshoot, within(field, "overshoot"), ["bounce", "stay"]),
    occupied: checkChoice(board.occupied, within(field, "occupied"), ["share", "swap", "block"]),
    geese: list("geese", special),
    jumps: list("jumps", jump),
    inns: list("inns", special),
    traps: list("traps", trap),
    shared: list("shared", square),
    openings: list("openings", opening),
  };
}

function checkDice(input: unknown, field: string): Dice {
  const dice = checkRecord(input, field, ["count", "sides"]);
  const count = checkInteger(dice.count, `${field}.count`, 1, MAX_DICE);
  const sides = checkInteger(dice.sides, `${field}.sides`, 2, 100);
  if (sides ** count <= MAX_THROWS) return { count, sides };
  throw new SetupError(
    field,
    `${field} can fall in ${sides ** count} ways; the limit is ${MAX_THROWS}.`,
  );
}
