import { deepFreeze } from "game-rules-core/kit";
import type { CheckedBoard } from "./board.js";

// Each board stands alone, so that an app that names none ships only the default.
export const kata: CheckedBoard = {
  goal: 63,
  dice: { count: 2, sides: 6 },
  overshoot: "bounce",
  occupied: "swap",
  geese: [5, 9, 14, 18, 23, 27],
  jumps: [{ from: 6, to: 12, name: "The Bridge" }],
  inns: [],
  traps: [],
  shared: [0],
  openings: [],
};

const traditional: CheckedBoard = {
  goal: 63,
  dice: { count: 2, sides: 6 },
  overshoot: "bounce",
  occupied: "block",
  geese: [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59],
  jumps: [
    { from: 6, to: 12, name: "The Bridge" },
    { from: 42, to: 30, name: "The Maze" },
    { from: 58, to: 0, name: "Death" },
  ],
  inns: [19],
  traps: [
    { at: 31, name: "The Well" },
    { at: 52, name: "The Prison" },
  ],
  shared: [],
  openings: [
    { dice: [4, 5], to: 53 },
    { dice: [3, 6], to: 26 },
  ],
};

const snakesAndLadders: CheckedBoard = {
  goal: 100,
  dice: { count: 1, sides: 6 },
  overshoot: "stay",
  occupied: "share",
  geese: [],
  // prettier-ignore
  jumps: /* @__PURE__ */ [
      [1, 38], [4, 14], [9, 31], [16, 6], [21, 42], [28, 84], [36, 44], [47, 26], [49, 11], [51, 67],
      [56, 53], [62, 19], [64, 60], [71, 91], [80, 100], [87, 24], [93, 73], [95, 75], [98, 78],
    ].map(([from, to]) => ({ from, to, name: to > from ? "a ladder" : "a snake" })),
  inns: [],
  traps: [],
  shared: [],
  openings: [],
};

/**
 * The boards that come with the package. Spread one to vary it.
 *
 * @example
 * ```ts
 * import { boards, createGoose } from "goose-rules";
 *
 * createGoose({ players: ["Ann", "Bo"], board: { ...boards.traditional, occupied: "swap" } });
 * ```
 */
export const boards: {
  /** Six geese, a bridge, and the prank: landing on a token sends it to where you came from. */
  readonly kata: CheckedBoard;
  /** Thirteen geese, the bridge, inn, well, maze, prison and death. It can end in a draw. */
  readonly traditional: CheckedBoard;
  /** A hundred squares, one die, nine ladders and ten snakes, placed as in Chutes and Ladders. */
  readonly snakesAndLadders: CheckedBoard;
} = /* @__PURE__ */ deepFreeze({ kata, traditional, snakesAndLadders });
