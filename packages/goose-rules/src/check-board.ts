import {
  checkChoice,
  checkInteger,
  checkList,
  checkRecord,
  checkText,
  SetupError,
  within,
} from "game-rules-core/kit";
import type { CheckedBoard, HouseRules, Jump, Opening, Trap } from "./board.js";
import { MAX_DICE, throwKey, type Dice } from "./dice.js";

export const MAX_GOAL = 1000;
export const MAX_INN_TURNS = 5;
const MAX_THROWS = 10_000;

export const BOARD_KEYS = [
  "goal",
  "dice",
  "overshoot",
  "occupied",
  "geese",
  "jumps",
  "inns",
  "traps",
  "shared",
  "openings",
  "again",
  "startOn",
  "innTurns",
] as const;

/** Checks a board's form. Whether it can be played to the end is for `chartCourse`. */
export function checkBoard(input: unknown, field: string): CheckedBoard {
  const board = checkRecord(input, field, BOARD_KEYS);
  const goal = checkInteger(board.goal, within(field, "goal"), 1, MAX_GOAL);
  const dice = checkDice(board.dice, within(field, "dice"));

  const list = <Item>(key: keyof CheckedBoard, check: (item: unknown, field: string) => Item) =>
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
    claim(throwKey(faces), `the throw ${faces.join(", ")}`, `${field}.dice`);
    return { dice: faces, to: square(opening.to, `${field}.to`) };
  };

  const checked: { -readonly [Key in keyof CheckedBoard]: CheckedBoard[Key] } = {
    goal,
    dice,
    overshoot: checkChoice(board.overshoot, within(field, "overshoot"), ["bounce", "stay", "win"]),
    occupied: checkChoice(board.occupied, within(field, "occupied"), ["share", "swap", "block"]),
    geese: list("geese", special),
    jumps: list("jumps", jump),
    inns: list("inns", special),
    traps: list("traps", trap),
    shared: list("shared", square),
    openings: list("openings", opening),
  };

  // A house rule that is not in force is left out, so that a save names only those that it needs.
  const cannotApply = (key: keyof HouseRules, cause: string) =>
    new SetupError(within(field, key), `${within(field, key)} cannot apply: ${cause}.`);
  if (board.again !== undefined) {
    checked.again = checkChoice(board.again, within(field, "again"), ["doubles", "highest"]);
    if (checked.again === "doubles" && dice.count < 2)
      throw cannotApply("again", "one die throws no doubles");
  }
  if (board.startOn !== undefined) {
    checked.startOn = list("startOn", (total, field) =>
      checkInteger(total, field, dice.count, dice.count * dice.sides),
    );
    if (checked.startOn.length === 0) throw cannotApply("startOn", "it has no totals");
  }
  if (board.innTurns !== undefined && board.innTurns !== 1) {
    checked.innTurns = checkInteger(board.innTurns, within(field, "innTurns"), 1, MAX_INN_TURNS);
    if (checked.inns.length === 0) throw cannotApply("innTurns", "the board has no inns");
  }
  return checked;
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
